//! The player behind the hints. What it plays depends on the game so far, and on nothing else.
//!
//! It keeps to a line for as long as the game does, and plans afresh where the game has left it. So
//! it finds the line in force by going through the turn again. Its caches only save time.

mod estimates;
mod lookahead;
mod wins;

use std::collections::HashMap;
use std::task::{Poll, ready};

use thieves_rules::{Move, Position, RuleSet, Turn, View};

use crate::games::Planners;
use crate::setup::Setup;
use crate::solver::Verdict;
pub use lookahead::is_dead_end;
use wins::Wins;

/// The solver's budget where nothing is hidden by the rules or by now.
const SOLVER_NODES: u64 = 100_000;
/// The same where the stock is open, since a whole deal then lies ahead.
const OPEN_STOCK_NODES: u64 = 400_000;
/// Just after a position that the solver could not settle, it is unlikely to settle the next.
const SECOND_TRY_NODES: u64 = 2000;
/// With every card known a turn is the rest of the game, so it is gone through in stages of so many
/// moves that cannot be taken back. That bounds the solving for one hint.
const STAGE: usize = 12;

/// What a line is known to lead to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prospect {
    /// It has been replayed to a win.
    Win,
    /// Proved: no moves win. The line is the best try.
    Loss,
    /// Neither.
    Open,
}

/// The moves that the hints will give, up to and including the next that shows an unknown card.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    /// Empty where the game is won, or no way on is in sight.
    pub moves: Vec<Move>,
    /// What is proved about it.
    pub prospect: Prospect,
}

/// Plays from what a player can see. Following it always ends the game.
///
/// ```
/// use thieves_rules::{Replay, Turn};
/// use thieves_solver::{Player, finish};
///
/// let turn = Turn::of(&"deal: 2".parse::<Replay>()?, false);
/// let mut player = Player::default();
/// assert!(!finish(|| player.line(&turn)).moves.is_empty());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Default)]
pub struct Player {
    planners: Planners,
    /// `None` for each game's shipped one.
    setup: Option<Setup>,
    lines: HashMap<View, Line>,
    wins: Wins,
}

/// Does all the slices of a piece of work.
pub fn finish<T>(mut work: impl FnMut() -> Poll<T>) -> T {
    loop {
        if let Poll::Ready(result) = work() {
            return result;
        }
    }
}

impl Player {
    /// A player with other networks or settings. It panics if it is asked about another game.
    pub fn with(setup: Setup) -> Player {
        Player { setup: Some(setup), ..Player::default() }
    }

    fn setup_for(&self, rules: &RuleSet) -> Setup {
        let setup = self.setup.clone().unwrap_or_else(|| Setup::shipped(rules));
        assert_eq!(setup.rules(), rules, "the player is set up for another game");
        setup
    }

    /// Does a slice of the work. Ask the same again until it is ready.
    pub fn line(&mut self, turn: &Turn) -> Poll<Line> {
        let game = turn.replay();
        let (start, moves) = (game.start.position(), &game.moves[..]);
        let line = match turn.is_all_known() {
            _ if turn.position().is_won() => Line { moves: Vec::new(), prospect: Prospect::Win },
            false => ready!(self.line_in_force(start, moves, None)),
            true => {
                let nodes = if turn.is_open() { OPEN_STOCK_NODES } else { SOLVER_NODES };
                ready!(self.line_by_stages(start, moves, nodes))
            }
        };
        self.wins.trim();
        Poll::Ready(line)
    }

    /// A win from the start holds while the game keeps to it. Otherwise the last stage decides, or
    /// the one before it, so that a win is not dropped because a fresh search misses it.
    fn line_by_stages(&mut self, start: Position, moves: &[Move], nodes: u64) -> Poll<Line> {
        let setup = self.setup_for(start.rules());
        if let Verdict::Winnable(win) = ready!(self.wins.verdict(&setup, &start, nodes))
            && let Some(rest) = win.strip_prefix(moves)
        {
            return Poll::Ready(Line { moves: rest.to_vec(), prospect: Prospect::Win });
        }
        let mut stages = stages(start, moves).into_iter().rev();
        let (position, at) = stages.next().expect("the first stage begins at the start");
        let latest = ready!(self.line_in_force(position, &moves[at..], Some(nodes)));
        let Some((position, at)) = stages.next().filter(|_| latest.prospect == Prospect::Open)
        else {
            return Poll::Ready(latest);
        };
        let earlier = ready!(self.line_in_force(position, &moves[at..], Some(nodes)));
        Poll::Ready(if earlier.prospect == Prospect::Open { latest } else { earlier })
    }

    /// `nodes` is the solver's budget, where it may be asked.
    fn line_in_force(
        &mut self,
        mut position: Position,
        mut moves: &[Move],
        nodes: Option<u64>,
    ) -> Poll<Line> {
        let mut before = None;
        loop {
            let mut line = ready!(self.fresh_line(&position, nodes, before));
            let kept = line.moves.iter().zip(moves).take_while(|(ours, made)| ours == made).count();
            if moves.is_empty() || kept == moves.len() && kept < line.moves.len() {
                line.moves.drain(..kept);
                return Poll::Ready(line);
            }
            // To the end of the line, or past the move that left it.
            let (made, rest) =
                moves.split_at(if kept > 0 && kept == line.moves.len() { kept } else { kept + 1 });
            made.iter().for_each(|&made| _ = position.play(made));
            (moves, before) = (rest, Some(line.prospect));
        }
    }

    /// `before` is the prospect of the line that was last in force.
    fn fresh_line(
        &mut self,
        position: &Position,
        nodes: Option<u64>,
        before: Option<Prospect>,
    ) -> Poll<Line> {
        let setup = self.setup_for(position.rules());
        let verdict = match (nodes, before) {
            (None, _) => Verdict::Unknown,
            (_, Some(Prospect::Loss)) => Verdict::Unwinnable,
            (_, Some(Prospect::Open)) => {
                ready!(self.wins.verdict(&setup, position, SECOND_TRY_NODES))
            }
            (Some(nodes), _) => ready!(self.wins.verdict(&setup, position, nodes)),
        };
        if let Verdict::Winnable(moves) = verdict {
            return Poll::Ready(Line { moves, prospect: Prospect::Win });
        }
        let line = self.look_ahead(&setup, View::of(position));
        let prospect = if verdict == Verdict::Unwinnable { Prospect::Loss } else { line.prospect };
        Poll::Ready(Line { prospect, ..line })
    }

    /// Follows hints until they end, and returns the moves. `position` is where that leaves it.
    pub fn play_out(&mut self, position: &mut Position) -> Vec<Move> {
        self.play_while(position, |_| true).0
    }

    /// Follows hints until their result is certain. Returns the moves so far, and whether they win.
    pub fn play_until_decided(&mut self, position: &Position) -> (Vec<Move>, bool) {
        let (moves, last) = self.play_while(&mut position.clone(), |it| it == Prospect::Open);
        (moves, last == Prospect::Win)
    }

    /// With the prospect of the line at which it stopped.
    fn play_while(
        &mut self,
        position: &mut Position,
        goes_on: fn(Prospect) -> bool,
    ) -> (Vec<Move>, Prospect) {
        let (mut turn, mut moves) = (Turn::at(position, false), Vec::new());
        loop {
            let line = finish(|| self.line(&turn));
            match line.moves.first() {
                Some(&next) if goes_on(line.prospect) => {
                    turn.follow(position, next);
                    moves.push(next);
                }
                _ => return (moves, line.prospect),
            }
        }
    }

    /// The positions searched so far. Where a quick search is deepened, its positions count in
    /// both.
    pub fn nodes(&self) -> u64 {
        self.planners.nodes() + self.wins.nodes()
    }
}

/// Where each stage begins, with the number of moves before it.
fn stages(mut position: Position, moves: &[Move]) -> Vec<(Position, usize)> {
    let (mut stages, mut commitments) = (vec![(position.clone(), 0)], 0);
    for (index, &made) in moves.iter().enumerate() {
        let commits = !position.can_be_taken_back(made);
        position.play(made).expect("a legal move");
        commitments += usize::from(commits);
        if commits && commitments % STAGE == 0 {
            stages.push((position.clone(), index + 1));
        }
    }
    stages
}
