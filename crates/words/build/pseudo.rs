//! The pseudo-language. Any plain letter on the page is then English that no catalogue has.

use crate::catalogue::{Catalogue, Pattern, Piece};

pub const CODE: &str = "en-XA";
/// These are read by the program.
const KEPT: [&str; 3] = ["court_letters", "suit_keys", "typed_words"];
const PLAIN: &str = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const ACCENTED: &str = "åƀçđéƒĝĥîĵķĺḿñöṕǫŕšţûṽŵẋýžÅƁÇĐÉƑĜĤÎĴĶĹḾÑÖṔǪŔŠŢÛṼŴẊÝŽ";

pub fn of(english: &Catalogue, ids: &[&str]) -> Catalogue {
    let mut pseudo = english.clone();
    for (nth, entry) in pseudo.entries.iter_mut().enumerate() {
        if ids.get(nth).is_none_or(|id| !KEPT.contains(id)) {
            disguise(entry);
        }
    }
    pseudo
}

fn disguise(pattern: &mut Pattern) {
    for piece in pattern {
        match piece {
            Piece::Text(text) => *text = lengthened(text),
            Piece::Select(_, variants) => {
                variants.iter_mut().for_each(|(_, variant)| disguise(variant))
            }
            Piece::Part(_) | Piece::Term(..) | Piece::Builtin(..) => {}
        }
    }
}

/// Each word grows by two fifths of itself and its space. Markup stays.
fn lengthened(text: &str) -> String {
    let (mut longer, mut is_in_tag) = (String::new(), false);
    for word in text.split_inclusive(|it: char| !it.is_ascii_alphabetic()) {
        let letters = if is_in_tag {
            ""
        } else {
            word.trim_end_matches(|it: char| !it.is_ascii_alphabetic())
        };
        let added = if letters.is_empty() { 0 } else { (2 * word.len() + 2) / 5 };
        let grown = letters
            .chars()
            .chain(letters.to_lowercase().chars().cycle().take(added).collect::<Vec<_>>());
        longer.extend(grown.filter_map(|letter| ACCENTED.chars().nth(PLAIN.find(letter)?)));
        longer += &word[letters.len()..];
        is_in_tag = word.ends_with('<') || is_in_tag && !word.ends_with('>');
    }
    longer
}
