//! Positions as people type them.
//!
//! The grammar that forgives is no part of the first download, so there the page lends it from the
//! dialogs' module. What Thieves wrote itself is read without it.

use std::cell::Cell;

use thieves_rules::{RuleSet, Start, Transcript, parse_named_moves};
use thieves_words::say;

/// Returns a position and its moves as Thieves would write them, or a clause that says what is wrong.
pub type Tidier = fn(&str, RuleSet) -> Result<(String, String), String>;

#[cfg(target_arch = "wasm32")]
const OWN_TIDIER: Option<Tidier> = None;
#[cfg(not(target_arch = "wasm32"))]
const OWN_TIDIER: Option<Tidier> = Some(tidy);

thread_local!(pub static TIDIER: Cell<Option<Tidier>> = const { Cell::new(OWN_TIDIER) });

pub fn tidy(text: &str, rules: RuleSet) -> Result<(String, String), String> {
    let replay = Transcript::guess(&super::dialect::in_english(text), rules)
        .map_err(|error| error.to_string())?;
    Ok((replay.start.to_string(), super::history::comma_separated(&replay.moves)))
}

/// An error is a clause that says what is wrong.
pub fn read(text: &str, rules: RuleSet) -> Result<Transcript, String> {
    let as_written = |start: &str, moves: &str| {
        Some(Transcript {
            start: Start::read_as_written(start)?,
            moves: parse_named_moves(moves).ok()?,
        })
    };
    if let Some(replay) = as_written(text, "") {
        return Ok(replay);
    }
    let (start, moves) = TIDIER.get().ok_or(say!(no_grammar))?(text, rules)?;
    Ok(as_written(&start, &moves).expect("it reads what it writes"))
}
