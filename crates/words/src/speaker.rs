//! The language in use, and how its messages are filled in.

use std::cell::{Cell, OnceCell};

use crate::catalogue::{Builtin, CATEGORIES, Catalogue, PLURALS_LISTED, Piece};
use crate::{Part, capitalised, say};

struct Speaker {
    catalogue: Catalogue,
    /// The text of each message without parts, once it has been asked for.
    fixed: Vec<OnceCell<String>>,
    keeps_english_courts: bool,
}

thread_local!(static SPEAKER: Cell<Option<&'static Speaker>> = const { Cell::new(None) });

/// From now on, this thread speaks a compiled catalogue. The one before stays in memory, since its
/// words may be in use.
pub fn speak(compiled: &[u8], keeps_english_courts: bool) {
    let catalogue: Catalogue = postcard::from_bytes(compiled).expect("a catalogue of this release");
    let fixed = catalogue.entries.iter().map(|_| OnceCell::new()).collect();
    SPEAKER.set(Some(Box::leak(Box::new(Speaker { catalogue, fixed, keeps_english_courts }))));
}

/// English, unless another was chosen. A module of the page has no words until it is given some.
fn speaker() -> Option<&'static Speaker> {
    #[cfg(not(target_arch = "wasm32"))]
    if SPEAKER.get().is_none() {
        speak(crate::compiled::catalogue("en"), false);
    }
    SPEAKER.get()
}

pub fn fixed(message: usize) -> &'static str {
    speaker().map_or("", |speaker| speaker.fixed[message].get_or_init(|| filled(message, &[])))
}

pub fn filled(message: usize, parts: &[&dyn Part]) -> String {
    let parts = Vec::from_iter(parts.iter().map(|part| part.text()));
    speaker()
        .map(|speaker| speaker.write(&speaker.catalogue.entries[message], &parts))
        .unwrap_or_default()
}

/// What a card shows for its rank, which is one of `A23456789TJQK`.
pub fn rank_sign(letter: char) -> String {
    let court = "JQK".find(letter).filter(|_| speaker().is_some_and(|it| !it.keeps_english_courts));
    match court.and_then(|nth| say!(court_letters).chars().nth(nth)).unwrap_or(letter) {
        'T' if letter == 'T' => "10".to_owned(),
        sign => sign.to_string(),
    }
}

impl Speaker {
    fn write(&self, pattern: &[Piece], parts: &[String]) -> String {
        let mut text = String::new();
        for piece in pattern {
            let piece: &str = match piece {
                Piece::Text(words) => words,
                Piece::Part(nth) => &parts[*nth],
                Piece::Term(term, it, form) => &self
                    .write(&self.catalogue.entries[*term], &[form.clone(), self.write(it, parts)]),
                Piece::Builtin(builtin, it) => &apply(*builtin, &self.write(it, parts)),
                Piece::Select(selector, variants) => {
                    let value = self.write(selector, parts);
                    let plural = self.plural_of(&value);
                    let found =
                        variants.iter().find(|(key, _)| *key == value || Some(&**key) == plural);
                    &self
                        .write(found.or(variants.last()).map_or(&[], |(_, variant)| variant), parts)
                }
            };
            text += piece;
        }
        text
    }

    fn plural_of(&self, value: &str) -> Option<&'static str> {
        let count: usize = value.parse().ok()?;
        let listed = count.min(PLURALS_LISTED - 100 + count % 100);
        Some(CATEGORIES[usize::from(self.catalogue.plurals[listed])])
    }
}

/// A card is its code, such as `TH`.
fn apply(builtin: Builtin, it: &str) -> String {
    match builtin {
        Builtin::Capital => capitalised(it),
        Builtin::RankOf => String::from_iter(it.chars().next()),
        Builtin::SuitOf => String::from_iter(it.chars().nth(1)),
        Builtin::Letter => it.chars().next().map(rank_sign).unwrap_or_default(),
    }
}
