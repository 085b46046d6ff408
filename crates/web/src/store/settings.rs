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

/// One of the settings that are on or off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Switch {
    SequenceShortcut,
    SafeAutoplay,
    OneTap,
    UnseenList,
    KeepVerdict,
    FourColours,
    LeftHanded,
    Sound,
    LetterKeys,
}

impl Switch {
    pub fn of(self, settings: &mut Settings) -> &mut bool {
        match self {
            Switch::SequenceShortcut => &mut settings.sequence_shortcut,
            Switch::SafeAutoplay => &mut settings.safe_autoplay,
            Switch::OneTap => &mut settings.one_tap,
            Switch::UnseenList => &mut settings.unseen_list,
            Switch::KeepVerdict => &mut settings.keep_verdict,
            Switch::FourColours => &mut settings.four_colours,
            Switch::LeftHanded => &mut settings.left_handed,
            Switch::Sound => &mut settings.sound,
            Switch::LetterKeys => &mut settings.letter_keys,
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
