//! One labelled part of a position, and the words that may label it.

use thieves_words::say;

use super::NotationError;
use super::cards::{is_punctuation, split_word};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Label {
    Version,
    Game,
    Deal,
    Foundations,
    /// Crescent's foundations that run from the king down.
    Falling,
    /// Counting from 1, as it is written.
    Pile(usize),
    /// A card of each pile, as they lie across the table.
    Row(usize),
    /// A heading over piles that have no labels of their own.
    Piles,
    Waste,
    Stock,
    Redeals,
    /// FreeCell's, which its solvers print even for games that have none.
    Cells,
    Moves,
    /// A line of cards with no label.
    Unlabelled,
    /// A line of prose before all the others.
    Title,
}

/// Each with the words that may follow it.
const NAMES: [(Label, &str, &str); 12] = [
    (Label::Version, "version", ""),
    (Label::Game, "game variant rules", "name type"),
    (Label::Deal, "deal seed", "number no"),
    (Label::Foundations, "foundations foundation founds home off f rising", "piles foundations"),
    (Label::Falling, "falling", "foundations"),
    (Label::Piles, "piles pile columns column col tableau stack play p t", "piles pile"),
    (Label::Row(0), "row", ""),
    (Label::Waste, "waste wastepile discard discards w", "pile heap"),
    (Label::Stock, "stock stockpile talon deck draw hand", "pile"),
    (Label::Redeals, "redeals redeal shifts", "left"),
    (Label::Cells, "freecells fc", ""),
    (Label::Moves, "moves move played", "played made"),
];

fn is_among(words: &str, word: &str) -> bool {
    words.split(' ').any(|known| known.eq_ignore_ascii_case(word))
}

impl Label {
    /// The label that a text begins with, and the rest.
    pub fn split_off(text: &str) -> Option<(Label, &str)> {
        // A question mark is an unknown card, and so no part of a label.
        Label::split_off_any(text)
            .filter(|(_, rest)| !text[..text.len() - rest.len()].contains('?'))
    }

    fn split_off_any(text: &str) -> Option<(Label, &str)> {
        let text = text.trim_start_matches(is_punctuation);
        let letters = text.find(|c: char| !c.is_ascii_alphabetic()).unwrap_or(text.len());
        let (name, mut rest) = text.split_at(letters);
        let mut label = Label::Piles;
        if !name.is_empty() {
            let &(named, _, sequels) = NAMES.iter().find(|(_, names, _)| is_among(names, name))?;
            let sequel = split_word(rest).filter(|(word, _)| is_among(sequels, word));
            (label, rest) = (named, sequel.map_or(rest, |(_, after)| after));
        }
        let number = split_word(rest).and_then(|(word, after)| Some((word.parse().ok()?, after)));
        match (label, number) {
            (Label::Piles, Some((number, after))) => Some((Label::Pile(number), after)),
            (Label::Row(_), number) => number.map(|(number, after)| (Label::Row(number), after)),
            _ => (!name.is_empty()).then_some((label, rest)),
        }
    }

    pub fn holds_cards(self) -> bool {
        use Label::{Falling, Foundations, Pile, Piles, Row, Stock, Unlabelled, Waste};
        matches!(
            self,
            Foundations | Falling | Pile(_) | Piles | Row(_) | Waste | Stock | Unlabelled
        )
    }

    /// What a player calls it, if it is a place on the table.
    pub fn place(self) -> Option<String> {
        match self {
            Label::Pile(number) => Some(say!(place_name, place = number)),
            Label::Foundations => Some(say!(the_foundations).to_owned()),
            Label::Falling => Some(say!(the_falling_foundations).to_owned()),
            Label::Waste => Some(say!(place_name, place = "waste")),
            Label::Stock => Some(say!(place_name, place = "stock")),
            _ => None,
        }
    }
}

#[derive(Clone)]
pub(super) struct Field {
    /// `None` inside JSON.
    pub line: Option<usize>,
    pub label: Label,
    pub value: String,
    /// It comes from a heading, such as "Maria, deal 7", and gives way to what is said outright.
    pub is_heading: bool,
    /// How many cards its label says that it has, as in "stock (64 cards)".
    pub count: Option<usize>,
    /// The characters before its value on its line, and the blank lines over it.
    pub indent: usize,
    pub blanks_above: usize,
}

impl Field {
    pub fn new(line: Option<usize>, label: Label, value: impl Into<String>) -> Field {
        Field {
            line,
            label,
            value: value.into(),
            is_heading: false,
            count: None,
            indent: 0,
            blanks_above: 0,
        }
    }

    pub fn error(&self, cause: impl Into<String>) -> NotationError {
        self.blame(NotationError::new(cause))
    }

    pub fn blame(&self, error: NotationError) -> NotationError {
        NotationError { place: self.label.place(), lines: Vec::from_iter(self.line), ..error }
    }

    pub fn read<T>(
        &self,
        parse: impl FnOnce(&str) -> Result<T, NotationError>,
    ) -> Result<T, NotationError> {
        parse(&self.value).map_err(|error| self.blame(error))
    }
}
