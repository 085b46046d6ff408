//! The player's choices.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub sequence_shortcut: bool,
    pub safe_autoplay: bool,
    pub one_tap: bool,
    pub unseen_list: bool,
    pub keep_verdict: bool,
    pub four_colours: bool,
    pub left_handed: bool,
    pub sound: bool,
    pub letter_keys: bool,
    pub theme: Theme,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            sequence_shortcut: false,
            safe_autoplay: false,
            one_tap: false,
            unseen_list: false,
            keep_verdict: false,
            four_colours: false,
            left_handed: false,
            sound: false,
            letter_keys: true,
            theme: Theme::Baize,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    Baize,
    Midnight,
    Claret,
    Linen,
}

impl Theme {
    pub const ALL: [Theme; 4] = [Theme::Baize, Theme::Midnight, Theme::Claret, Theme::Linen];

    pub fn name(self) -> &'static str {
        ["baize", "midnight", "claret", "linen"][self as usize]
    }
}
