//! What the table shows: the game, or a line that the player steps through in its place.

use thieves_rules::Move;

use super::playback::Playback;
use super::reviewing::Reviewing;
use super::watching::Watching;

#[derive(Default)]
pub enum Mode {
    #[default]
    Game,
    Watching(Watching),
    Reviewing(Reviewing),
}

impl Mode {
    pub fn playback(&self) -> Option<&Playback> {
        match self {
            Mode::Game => None,
            Mode::Watching(watching) => Some(&watching.playback),
            Mode::Reviewing(review) => Some(&review.playback),
        }
    }

    /// The playback, for the player to move. It then no longer moves by itself.
    pub fn take_control(&mut self) -> Option<&mut Playback> {
        match self {
            Mode::Game => None,
            Mode::Watching(watching) => {
                watching.is_playing = false;
                Some(&mut watching.playback)
            }
            Mode::Reviewing(review) => {
                review.is_moved_by_hand = true;
                Some(&mut review.playback)
            }
        }
    }

    /// The move to light up, where `hinted` is the one in the game itself.
    pub fn lit(&self, hinted: Option<Move>) -> Option<Move> {
        match self {
            Mode::Game => hinted,
            Mode::Watching(_) => None,
            Mode::Reviewing(review) => review.lit(),
        }
    }
}
