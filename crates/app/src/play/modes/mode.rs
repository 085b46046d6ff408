//! What the table shows: the game, or a line that the player steps through in its place.

use thieves_rules::Move;

use super::naming::Naming;
use super::playback::Playback;
use super::reviewing::Reviewing;
use super::trying::{Task, Trying};
use super::watching::Watching;
use crate::play::view::dock::DockKind;
use crate::store::exercise::Exercise;

#[derive(Default)]
pub enum Mode {
    #[default]
    Game,
    Watching(Watching),
    Reviewing(Box<Reviewing>),
    Trying(Trying),
    Naming(Box<Naming>),
}

impl Mode {
    pub fn playback(&self) -> Option<&Playback> {
        match self {
            Mode::Game => None,
            Mode::Watching(watching) => Some(&watching.playback),
            Mode::Reviewing(review) => Some(&review.playback),
            Mode::Trying(trying) => Some(&trying.playback),
            Mode::Naming(naming) => Some(&naming.playback),
        }
    }

    pub fn dock_kind(&self) -> Option<DockKind> {
        match self {
            Mode::Game => None,
            Mode::Watching(_) => Some(DockKind::Show),
            Mode::Reviewing(_) => Some(DockKind::Review),
            Mode::Trying(trying) => Some(trying.kind()),
            Mode::Naming(_) => Some(DockKind::Naming),
        }
    }

    /// The school's problem that is on the table.
    pub fn exercise(&self) -> Option<&Exercise> {
        match self {
            Mode::Trying(Trying { task: Task::Problem(exercise), .. }) => Some(exercise),
            _ => None,
        }
    }

    /// Whether a gesture makes a move of a trial.
    pub fn takes_trial_moves(&self) -> bool {
        matches!(self, Mode::Trying(trying) if trying.takes_moves())
    }

    /// On the table, or waiting behind a trial.
    pub fn review(&mut self) -> Option<&mut Reviewing> {
        match self {
            Mode::Reviewing(review) => Some(review),
            Mode::Trying(Trying { task: Task::Retry(review), .. }) => Some(review),
            _ => None,
        }
    }

    /// The playback, for the player to move. It then no longer moves by itself.
    pub fn take_control(&mut self) -> Option<&mut Playback> {
        match self {
            Mode::Game | Mode::Naming(_) => None,
            Mode::Watching(watching) => {
                watching.is_playing = false;
                Some(&mut watching.playback)
            }
            Mode::Reviewing(review) => {
                review.is_moved_by_hand = true;
                Some(&mut review.playback)
            }
            Mode::Trying(trying) if trying.takes_moves() || trying.is_waiting() => None,
            Mode::Trying(trying) => Some(&mut trying.playback),
        }
    }

    /// The moves to draw as arrows: a worse one and a better one.
    pub fn arrows(&self) -> [Option<Move>; 2] {
        match self {
            Mode::Reviewing(review) => review.arrows(),
            Mode::Trying(trying) => trying.arrows(),
            Mode::Game | Mode::Watching(_) | Mode::Naming(_) => [None; 2],
        }
    }

    /// The move to light up, where `hinted` is the one in the game itself.
    pub fn lit(&self, hinted: Option<Move>) -> Option<Move> {
        match self {
            Mode::Game => hinted,
            Mode::Watching(_) | Mode::Reviewing(_) | Mode::Naming(_) => None,
            Mode::Trying(trying) => trying.lit(),
        }
    }
}
