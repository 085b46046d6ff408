//! What the bars and dialogs show, as signals that the app sets.

use sycamore::prelude::*;
use thieves_rules::{Card, RuleSet};

use super::dialogs::Dialog;
use super::reel::Purpose;
use crate::game::knowledge::{Standing, Timeline};
use crate::store::settings::Settings;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Situation {
    #[default]
    Playing,
    CanFinish,
    Stuck,
    Won,
}

/// A button beside a message.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offer {
    ThinkLonger,
    Rescue,
    ShowMe,
    Review,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Message {
    pub text: String,
    pub is_refusal: bool,
    pub offer: Option<Offer>,
}

#[derive(Clone, Copy, Default)]
pub struct Status {
    /// The index of the game's rules among them all.
    pub game: Signal<usize>,
    pub title: Signal<String>,
    pub moves: Signal<usize>,
    pub clock: Signal<String>,
    pub can_undo: Signal<bool>,
    pub can_redo: Signal<bool>,
    pub situation: Signal<Situation>,
    pub unseen: Signal<Vec<Card>>,
    pub settings: Signal<Settings>,
    pub not_saving: Signal<bool>,
    /// One line about the last thing done.
    pub message: Signal<Message>,
    /// What only a screen reader is told, since others can see it.
    pub spoken: Signal<String>,
    /// News that stays until it is dismissed or the game moves on.
    pub warning: Signal<String>,
    /// The title of a game just left, to which one press returns.
    pub way_back: Signal<Option<String>>,
    pub dialog: Signal<Option<Dialog>>,
    pub own_cards: Signal<String>,
    pub open_stock: Signal<bool>,
    /// The answer that is kept on screen, once it has come.
    pub standing: Signal<Option<Standing>>,
    pub reel: Signal<Option<Purpose>>,
    pub reel_length: Signal<usize>,
    pub cursor: Signal<usize>,
    pub is_playing: Signal<bool>,
    pub speed: Signal<usize>,
    /// A review moves the cursor to what it finds, unless the player has moved it first.
    pub is_wound_by_hand: Signal<bool>,
    pub timeline: Signal<Timeline>,
    pub review_nodes: Signal<u64>,
    /// `None` while the review is thinking.
    pub finding: Signal<Option<String>>,
}

impl Status {
    pub fn rules(self) -> &'static RuleSet {
        &RuleSet::ALL[self.game.get()]
    }
}

/// Sets a signal only if that changes it, so that nothing is redrawn or announced twice.
pub fn put<T: PartialEq>(signal: Signal<T>, value: T) {
    if signal.with_untracked(|old| *old != value) {
        signal.set(value);
    }
}
