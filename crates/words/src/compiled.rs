//! The compiled catalogues, for the command line, the tests and the build of the page.

use crate::catalogue::{Catalogue, Piece};

/// By code. One is a pseudo-language: English, accented and 40% longer, to show what would not fit.
pub const ALL: &[(&str, &[u8])] = &include!(concat!(env!("OUT_DIR"), "/compiled.rs"));

/// Each message's id and the names of its parts, in the order of their numbers.
pub const MESSAGES: &[(&str, &[&str])] = &include!(concat!(env!("OUT_DIR"), "/ids.rs"));

/// Panics unless the language is one of [`ALL`].
pub fn catalogue(code: &str) -> &'static [u8] {
    ALL.iter().find(|(known, _)| *known == code).expect("a language that was built").1
}

/// A catalogue with only some messages, and the terms that they use. The rest say nothing.
pub fn subset(compiled: &[u8], is_wanted: impl Fn(&str) -> bool) -> Vec<u8> {
    let whole: Catalogue = postcard::from_bytes(compiled).expect("a compiled catalogue");
    let mut entries = vec![Vec::new(); whole.entries.len()];
    let mut wanted = Vec::from_iter((0..MESSAGES.len()).filter(|&nth| is_wanted(MESSAGES[nth].0)));
    while let Some(nth) = wanted.pop() {
        entries[nth] = whole.entries[nth].clone();
        add_terms(&entries[nth], &mut wanted);
    }
    postcard::to_allocvec(&Catalogue { entries, ..whole }).expect("plain data")
}

fn add_terms(pattern: &[Piece], terms: &mut Vec<usize>) {
    for piece in pattern {
        match piece {
            Piece::Text(_) | Piece::Part(_) => {}
            Piece::Term(term, it, _) => {
                terms.push(*term);
                add_terms(it, terms);
            }
            Piece::Builtin(_, it) => add_terms(it, terms),
            Piece::Select(selector, variants) => {
                add_terms(selector, terms);
                variants.iter().for_each(|(_, variant)| add_terms(variant, terms));
            }
        }
    }
}

/// A message's text for parts in the order of [`MESSAGES`], in the language in use.
pub fn text(id: &str, parts: &[&dyn crate::Part]) -> String {
    crate::speaker::filled(number(id).expect("a message's id"), parts)
}

pub fn number(id: &str) -> Option<usize> {
    MESSAGES.iter().position(|(known, _)| *known == id)
}
