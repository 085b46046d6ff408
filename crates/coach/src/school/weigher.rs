//! Weighs the player's own decisions in a game. They cost what they do in its review, but no chance
//! is worked out where the move was the hint's or the game was past hope, which saves most of the time.

use std::mem;
use std::ops::Range;
use std::task::{Poll, ready};

use serde::{Deserialize, Serialize};
use thieves_rules::{Move, Position, Replay, Turn};
use thieves_solver::{Prospect, finish};

use crate::analysis::Analyst;
use crate::habit::Habit;
use crate::plan::{Plan, is_harmless};
use crate::review::Decision;

/// Below this chance, no move can cost enough to count.
const PAST_HOPE: f32 = 0.005;

/// Which of a game's moves were the player's own. They count from 0.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct OwnMoves {
    pub among: Range<usize>,
    /// Those before which the coach gave advice. It may cover the whole turn, so the rest of that
    /// is not the player's either.
    pub hinted: Vec<usize>,
}

impl OwnMoves {
    pub const ALL: OwnMoves = OwnMoves { among: 0..u32::MAX as usize, hinted: Vec::new() };
}

/// One move that could have been wrong. Chances run from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Weighing {
    pub habit: Habit,
    /// Roughly the chance before it. Where every card is known, that is 1.
    pub rough: f32,
    /// The chances of the best plan and of the best with this move, unless that is the hint.
    pub fall: Option<(f32, f32)>,
}

pub struct Weigher {
    moves: Vec<Move>,
    own: OwnMoves,
    /// The next move, and where it is made.
    at: usize,
    position: Position,
    turn: Turn,
    is_turn_hinted: bool,
    /// The chance at this turn's first decision.
    rough: Option<f32>,
    /// Whether the analyst has the next move's best plan in its caches.
    is_prepared: bool,
    pub weighings: Vec<Weighing>,
    /// Those that cost something, in the order of the game.
    pub faults: Vec<Decision>,
}

impl Weigher {
    /// Of a legal game. One that has no chances has nothing to weigh.
    pub fn new(game: &Replay, own: OwnMoves) -> Weigher {
        let position = game.start.position();
        Weigher {
            moves: if position.is_uncertain() { game.moves.clone() } else { Vec::new() },
            own,
            at: 0,
            turn: Turn::at(&position, false),
            position,
            is_turn_hinted: false,
            rough: None,
            is_prepared: false,
            weighings: Vec::new(),
            faults: Vec::new(),
        }
    }

    /// Does all of the work at once.
    pub fn finished(analyst: &mut Analyst, game: &Replay, own: OwnMoves) -> Weigher {
        let mut weigher = Weigher::new(game, own);
        finish(|| weigher.work(analyst));
        weigher
    }

    /// Does a slice of the work.
    pub fn work(&mut self, analyst: &mut Analyst) -> Poll<()> {
        let Some(&made) = self.moves.get(self.at) else { return Poll::Ready(()) };
        self.is_turn_hinted |= self.own.hinted.contains(&self.at);
        if self.own.among.contains(&self.at) && !self.is_turn_hinted && self.is_decision(made) {
            ready!(self.weigh(analyst, made));
        }
        if self.turn.is_ended_by(made) {
            (self.is_turn_hinted, self.rough) = (false, None);
        }
        self.turn.follow(&mut self.position, made);
        (self.at, self.is_prepared) = (self.at + 1, false);
        Poll::Pending
    }

    fn is_decision(&self, made: Move) -> bool {
        let position = self.turn.position();
        let is_other = |&other: &Move| !position.are_alike(made, other);
        !is_harmless(position, made) && position.legal_moves().iter().any(is_other)
    }

    fn weigh(&mut self, analyst: &mut Analyst, made: Move) -> Poll<()> {
        let (turn, position) = (&self.turn, self.turn.position());
        let rough = match turn.is_all_known() {
            true => f32::from(ready!(analyst.line(turn)).prospect == Prospect::Win),
            false => *self.rough.get_or_insert_with(|| analyst.rough_chance(turn).unwrap_or(0.0)),
        };
        if rough < PAST_HOPE {
            return Poll::Ready(());
        }
        let mut weighing = Weighing { habit: Habit::of(position, made), rough, fall: None };
        let hint = ready!(analyst.line(turn)).moves.first().copied();
        if hint.is_some_and(|hint| !position.are_alike(hint, made)) {
            let best = ready!(analyst.best(turn));
            // A hint that is asked for meanwhile should not wait for both plans.
            if !mem::replace(&mut self.is_prepared, true) {
                return Poll::Pending;
            }
            let mut played = ready!(analyst.beginning_with(turn, &[made]));
            if played.chance != best.chance
                && let Some(own) = self.rest_of_turn(analyst)
                && own.chance.figure() > played.chance.figure()
            {
                played = Plan { chance: own.chance.at_most(best.chance), ..own };
            }
            weighing.fall = best.chance.fall_to(played.chance);
            if best.chance.cost_of(played.chance) > 0.0 {
                self.faults.push(Decision::new(self.at, position, played, best));
            }
        }
        self.weighings.push(weighing);
        Poll::Ready(())
    }

    /// The way that the player went on may show a move to be better than the coach made it.
    fn rest_of_turn(&self, analyst: &mut Analyst) -> Option<Plan> {
        let (mut turn, rest) = (self.turn.clone(), &self.moves[self.at..]);
        let last = rest.iter().position(|&made| {
            turn.is_ended_by(made) || {
                turn.push(made);
                false
            }
        })?;
        Some(Plan { moves: rest[..=last].to_vec(), chance: analyst.estimate(&turn, &[rest[last]]) })
    }
}
