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
    pub show_chance: bool,
    pub four_colours: bool,
    pub large_print: bool,
    pub left_handed: bool,
    pub one_row: bool,
    pub hide_clock: bool,
    pub sound: bool,
    pub letter_keys: bool,
    pub theme: Theme,
    pub back: Back,
    /// For new deals. Until it is set, they follow the game before.
    pub open_stock: Option<bool>,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            sequence_shortcut: false,
            safe_autoplay: false,
            one_tap: false,
            unseen_list: false,
            keep_verdict: false,
            show_chance: false,
            four_colours: false,
            large_print: false,
            left_handed: false,
            one_row: false,
            hide_clock: false,
            sound: false,
            letter_keys: true,
            theme: Theme::Baize,
            back: Back::Keys,
            open_stock: None,
        }
    }
}

/// One of the settings that are on or off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Switch {
    /// The next three together.
    QuickPlay,
    SequenceShortcut,
    SafeAutoplay,
    OneTap,
    UnseenList,
    KeepVerdict,
    ShowChance,
    FourColours,
    LargePrint,
    LeftHanded,
    OneRow,
    HideClock,
    Sound,
    LetterKeys,
}

impl Switch {
    pub fn is_on(self, mut settings: Settings) -> bool {
        self.flags(&mut settings).into_iter().all(|is_on| *is_on)
    }

    pub fn set(self, settings: &mut Settings, is_on: bool) {
        self.flags(settings).into_iter().for_each(|flag| *flag = is_on);
    }

    fn flags(self, settings: &mut Settings) -> Vec<&mut bool> {
        let Settings { sequence_shortcut, safe_autoplay, one_tap, .. } = settings;
        vec![match self {
            Switch::QuickPlay => return vec![sequence_shortcut, safe_autoplay, one_tap],
            Switch::SequenceShortcut => sequence_shortcut,
            Switch::SafeAutoplay => safe_autoplay,
            Switch::OneTap => one_tap,
            Switch::UnseenList => &mut settings.unseen_list,
            Switch::KeepVerdict => &mut settings.keep_verdict,
            Switch::ShowChance => &mut settings.show_chance,
            Switch::FourColours => &mut settings.four_colours,
            Switch::LargePrint => &mut settings.large_print,
            Switch::LeftHanded => &mut settings.left_handed,
            Switch::OneRow => &mut settings.one_row,
            Switch::HideClock => &mut settings.hide_clock,
            Switch::Sound => &mut settings.sound,
            Switch::LetterKeys => &mut settings.letter_keys,
        }]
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

/// The picture on the cards' backs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Back {
    Keys,
    Lantern,
    Oasis,
    Jars,
}

impl Back {
    pub const ALL: [Back; 4] = [Back::Keys, Back::Lantern, Back::Oasis, Back::Jars];

    pub fn name(self) -> &'static str {
        ["keys", "lantern", "oasis", "jars"][self as usize]
    }
}
