//! What the bars and dialogs show, as signals that the app sets.

use sycamore::prelude::*;
use thieves_rules::Card;

use super::dialogs::Dialog;
use crate::store::settings::Settings;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Situation {
    #[default]
    Playing,
    CanFinish,
    Stuck,
    Won,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Message {
    pub text: String,
    pub is_refusal: bool,
}

#[derive(Clone, Copy, Default)]
pub struct Status {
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
}

/// Sets a signal only if that changes it, so that nothing is redrawn or announced twice.
pub fn put<T: PartialEq>(signal: Signal<T>, value: T) {
    if signal.with_untracked(|old| *old != value) {
        signal.set(value);
    }
}
