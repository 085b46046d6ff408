//! What each key means.

use thieves_rules::{Place, Position};

use super::spot::{Sight, Spot, places};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// Focus this many places on.
    Across(isize),
    /// Read this many cards nearer to the free end.
    Along(isize),
    /// Tap the card that has the focus.
    Press,
    /// Tap a place's free card.
    Tap(Place),
    Home,
    PutDown,
    Undo,
    Redo,
    Auto,
    Hint,
    Coach,
    NewGame,
    DealAgain,
    Games,
    Help,
}

impl Key {
    /// `name` is a keyboard event's `key`; `command` is Ctrl or Cmd.
    pub fn read(name: &str, command: bool, shift: bool, letter_keys: bool) -> Option<Key> {
        let name = name.to_ascii_lowercase();
        Some(match (name.as_str(), command) {
            ("z", true) if !shift => Key::Undo,
            ("z" | "y", true) => Key::Redo,
            (_, true) => return None,
            ("arrowleft", _) => Key::Across(-1),
            ("arrowright", _) => Key::Across(1),
            ("arrowup", _) => Key::Along(-1),
            ("arrowdown", _) => Key::Along(1),
            ("enter" | " ", _) => Key::Press,
            ("escape", _) => Key::PutDown,
            ("f2", _) => Key::DealAgain,
            _ if !letter_keys => return None,
            ("s" | "d", _) => Key::Tap(Place::Stock),
            ("w", _) => Key::Tap(Place::Waste),
            ("f", _) => Key::Home,
            ("u" | "z", _) => Key::Undo,
            ("r" | "y", _) => Key::Redo,
            ("a", _) => Key::Auto,
            ("h", _) => Key::Hint,
            ("c", _) => Key::Coach,
            ("n", _) => Key::NewGame,
            ("g", _) => Key::Games,
            ("?", _) => Key::Help,
            // The piles lie in the order of the keyboard's top row, and go on in the rows below.
            (name, _) if name.len() == 1 => {
                Key::Tap(Place::Pile("1234567890iopjkl".find(name)? as u8))
            }
            _ => return None,
        })
    }

    /// The name to read for a keyboard event's `key` and `code`. A layout's own Latin letters keep
    /// their meaning. The top row, and any other letter, go by their place.
    pub fn name<'a>(key: &'a str, code: &'a str) -> &'a str {
        match (code.strip_prefix("Digit"), code.strip_prefix("Key")) {
            (Some(digit), _) if key != "?" => digit,
            (_, Some(letter)) if !key.is_ascii() => letter,
            _ => key,
        }
    }

    /// Whether it acts again while held down. A held key must not run through the stock, or make a
    /// double tap.
    pub fn repeats(self) -> bool {
        matches!(self, Key::Across(_) | Key::Along(_) | Key::Undo | Key::Redo)
    }
}

/// The place so many on from another, going round.
pub fn across(position: &Position, from: Place, by: isize) -> Place {
    let places: Vec<Place> = places(position);
    let index = places.iter().position(|&place| place == from).unwrap_or(0);
    places[(index as isize + by).rem_euclid(places.len() as isize) as usize]
}

/// The face-up card so many on from another in its place, stopping at the ends.
pub fn along(sight: Sight, from: Spot, by: isize) -> Spot {
    let (first, last) =
        (sight.face_down(from.place), Spot::free_end(from.place, sight.position).index);
    let index = from
        .index
        .zip(last)
        .map(|(index, last)| index.saturating_add_signed(by).max(first).min(last));
    Spot { index, ..from }
}

#[test]
fn keys_work_on_russian_and_azerty_keyboards() {
    let read = |key, code, command| Key::read(Key::name(key, code), command, false, true);
    assert_eq!(read("р", "KeyH", false), Some(Key::Hint));
    assert_eq!(read("я", "KeyZ", true), Some(Key::Undo));
    assert_eq!(read("?", "Digit7", false), Some(Key::Help));
    assert_eq!(read("é", "Digit2", false), Some(Key::Tap(Place::Pile(1))));
    assert_eq!(read("a", "KeyQ", false), Some(Key::Auto));
}
