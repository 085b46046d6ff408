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

    /// The same, but a run that the line begins by moving card by card is one move.
    #[doc(hidden)]
    pub fn along_by_runs(position: &Position, line: &[Move]) -> Option<Hint> {
        match position.opening_run(line.iter().copied()) {
            Some((run, length)) => Hint::of_run(position, run, &line[length..]),
            None => Hint::along(position, line),
        }
    }

    fn of_run(position: &Position, run: Move, rest: &[Move]) -> Option<Hint> {
        Hint::along(&position.with_whole_runs(), &[&[run], rest].concat())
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

    /// The same, but a run that the next hints would move card by card is one move. It goes by
    /// those hints and not by one plan, so that both kinds lead through the same game.
    #[doc(hidden)]
    pub fn hint_by_runs(&mut self, view: &View) -> Option<Hint> {
        let (start, mut position) = (view.stand_in(), view.stand_in().clone());
        let Some((run, length)) = start.opening_run(self.follow(&mut position)) else {
            return self.hint(view);
        };
        position.clone_from(start);
        self.follow(&mut position).take(length).for_each(drop);
        Hint::of_run(start, run, &self.player.line(&View::of(&position)))
    }

    /// Follows hints until they end, and returns the moves. `position` is where that leaves it.
    pub fn play_out(&mut self, position: &mut Position) -> Vec<Move> {
        self.follow(position).collect()
    }

    fn follow(&mut self, position: &mut Position) -> impl Iterator<Item = Move> {
        std::iter::from_fn(|| {
            let next = *self.player.line(&View::of(position)).first()?;
            Some(position.play(next).expect("a hint is legal").made())
        })
    }

    /// The positions searched so far. Where a quick search is deepened, its positions count in
    /// both.
    pub fn nodes(&self) -> u64 {
        self.player.nodes()
    }
}
