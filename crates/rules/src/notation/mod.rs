//! The text form of cards, moves and positions: strict when written, forgiving when read.

mod cards;
mod census;
mod field;
mod guess;
mod json;
mod laying;
mod layout;
mod lines;
mod listing;
mod marks;
mod names;
mod read;
mod rows;
mod serialized;
mod sketch;
mod suits;
mod unlabelled;
mod words;
mod write;
mod written;

use std::fmt;

use thieves_words::say;

use crate::RuleSet;

pub use cards::is_suit_symbol;
pub use read::MOST_POSITION_BYTES;
pub use sketch::{Sketch, Sketched};
pub use words::{parse_moves, parse_named_moves};

/// Text that does not say what it should. It prints the pile and the line, where one is to blame, and the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct NotationError {
    place: Option<String>,
    lines: Vec<usize>,
    cause: String,
    games: Vec<RuleSet>,
    /// The cards lie as the game allows, but are not its pack.
    is_about_pack: bool,
}

impl NotationError {
    /// What is wrong, without the line.
    pub fn cause(&self) -> &str {
        &self.cause
    }

    /// The games that the cards could be of, if that is what is in doubt.
    pub fn games(&self) -> &[RuleSet] {
        &self.games
    }

    fn new(cause: impl Into<String>) -> NotationError {
        NotationError {
            place: None,
            lines: Vec::new(),
            cause: cause.into(),
            games: Vec::new(),
            is_about_pack: false,
        }
    }
}

impl fmt::Display for NotationError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lines = self.lines.iter().map(|line| say!(line_number, line));
        match Vec::from_iter(self.place.clone().into_iter().chain(lines)).join(", ") {
            nowhere if nowhere.is_empty() => f.write_str(&self.cause),
            places => f.write_str(&say!(fault_at, places, cause = self.cause)),
        }
    }
}

/// Someone's text inside a message: short, and with nothing that a terminal would obey.
pub fn quoted(text: &str) -> String {
    const MOST: usize = 30;
    let harmless = |c: char| if c.is_control() { char::REPLACEMENT_CHARACTER } else { c };
    let shown: String = text.chars().take(MOST).map(harmless).collect();
    let cut = if text.chars().nth(MOST).is_some() { "…" } else { "" };
    say!(quoted, text = shown + cut)
}
