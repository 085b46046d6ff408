//! The public form of the fair player.

use thieves_rules::{Move, Position, View};

use crate::games::{self, AnyPlayer};

/// A move, and why.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hint {
    /// The move to make.
    pub next: Move,
    /// What it is for, as a clause: "empties pile 4 in three moves".
    pub reason: String,
    /// Whether the reason says only what the move is.
    #[doc(hidden)]
    pub restates_move: bool,
}

impl Hint {
    /// The first move of a legal line, with a reason drawn from the rest.
    pub fn along(position: &Position, line: &[Move]) -> Option<Hint> {
        let (next, (reason, restates_move)) = (*line.first()?, games::reason(position, line));
        Some(Hint { next, reason, restates_move })
    }
}

/// Gives hints. A hint depends on the view alone: what a player remembers only saves it time.
///
/// ```
/// use thieves_rules::{Replay, View};
/// use thieves_solver::Player;
///
/// let mut position = "deal: 2".parse::<Replay>()?.end()?;
/// let hint = Player::default().hint(&View::of(&position)).expect("there is a stock");
/// position.play(hint.next)?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Default)]
pub struct Player {
    player: AnyPlayer,
}

impl Player {
    /// `None` only where nothing can be drawn and no series of moves makes progress.
    ///
    /// Following hints never loops, even if each is asked of a new player.
    pub fn hint(&mut self, view: &View) -> Option<Hint> {
        Hint::along(view.stand_in(), &self.player.line(view))
    }

    /// Follows hints until they end, and returns the moves. `position` is where that leaves it.
    pub fn play_out(&mut self, position: &mut Position) -> Vec<Move> {
        let follow = || {
            let next = *self.player.line(&View::of(position)).first()?;
            Some(position.play(next).expect("a hint is legal").made())
        };
        std::iter::from_fn(follow).collect()
    }

    /// The positions searched so far. Where a quick search is deepened, its positions count in
    /// both.
    pub fn nodes(&self) -> u64 {
        self.player.nodes()
    }
}
