//! The one analysis. Hints, chances, costs, reviews and puzzles all read it.
//!
//! Each method does a slice of the work. Ask the same again until it is ready.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::task::{Poll, ready};

use thieves_rules::{Move, Position, Turn, View};
use thieves_solver::{Line, Player, Prospect};

use crate::plan::{Chance, Plan, after, is_harmless, to_thousandths};

/// The best, and so many others.
const MOST_PLANS: usize = 4;
/// Many first moves only lead to a plan that is listed already.
const MOST_FIRST_MOVES: usize = 6;
const MOST_CACHED: usize = 2000;
/// An estimate is never certain.
const LEAST_DOUBT: f32 = 0.001;

#[derive(Default)]
pub struct Analyst {
    player: Player,
    /// Of each position in which a card has been turned, with the move that turned it.
    chances: HashMap<(View, Move), Option<f32>>,
}

impl Analyst {
    /// The best plan without its chance, which takes longer.
    pub fn line(&mut self, turn: &Turn) -> Poll<Line> {
        self.player.line(turn)
    }

    /// The hint is its first move, and the position's chance is its chance.
    pub fn best(&mut self, turn: &Turn) -> Poll<Plan> {
        let Line { moves, prospect } = ready!(self.line(turn));
        let chance = match prospect {
            Prospect::Win => Chance::Won,
            Prospect::Loss => Chance::Lost,
            Prospect::Open => self.estimate(turn, &moves),
        };
        Poll::Ready(Plan { moves, chance })
    }

    /// The best plan that begins with some legal moves. Only the last may show an unknown card.
    pub fn beginning_with(&mut self, turn: &Turn, first: &[Move]) -> Poll<Plan> {
        let (best, mut turn) = (ready!(self.best(turn)), turn.clone());
        if let Some(moves) = reordered(turn.position(), &best.moves, first) {
            return Poll::Ready(Plan { moves, chance: best.chance });
        }
        for &made in first {
            if turn.is_ended_by(made) {
                let chance = self.estimate(&turn, &[made]).at_most(best.chance);
                return Poll::Ready(Plan { moves: first.to_vec(), chance });
            }
            turn.push(made);
        }
        let Plan { moves, chance } = ready!(self.best(&turn));
        Poll::Ready(Plan { moves: [first, &moves].concat(), chance: chance.at_most(best.chance) })
    }

    /// A few plans that end in different positions, the best first. Empty if there is no hint.
    pub fn ranked(&mut self, turn: &Turn) -> Poll<Vec<Plan>> {
        let (best, position) = (ready!(self.best(turn)), turn.position());
        let Some(&hinted) = best.moves.first() else { return Poll::Ready(Vec::new()) };
        let mut plans = vec![best];
        for made in self.likely_moves(turn, hinted) {
            let plan = ready!(self.beginning_with(turn, &[made]));
            if !plans.iter().any(|other| end_alike(position, &other.moves, &plan.moves)) {
                plans.push(plan);
            }
            if plans.len() == MOST_PLANS {
                break;
            }
        }
        let worth = |plan: &Plan| plan.chance.figure().unwrap_or(LEAST_DOUBT);
        plans[1..].sort_by(|one, other| worth(other).total_cmp(&worth(one)));
        Poll::Ready(plans)
    }

    /// Roughly the chance, for choosing which positions to analyse.
    pub fn rough_chance(&mut self, turn: &Turn) -> Option<f32> {
        self.player.chance(&View::of(turn.position()))
    }

    /// Roughly the chance after a move, for choosing which moves to analyse.
    pub fn glance(&mut self, turn: &Turn, made: Move) -> Option<f32> {
        match turn.position().reveals(made) {
            true => self.player.chance_at_a_glance(&View::of(turn.position())),
            false => self.player.chance(&View::of(&after(turn.position(), &[made]))),
        }
    }

    /// Those that commit the player come first, since the others mostly lead back to the best plan.
    fn likely_moves(&mut self, turn: &Turn, hinted: Move) -> Vec<Move> {
        let (position, mut moves) = (turn.position(), vec![hinted]);
        for made in position.legal_moves() {
            if !moves.iter().any(|&other| position.are_alike(other, made)) {
                moves.push(made);
            }
        }
        moves[1..].sort_by_cached_key(|&made| {
            let chance = self.glance(turn, made).map(|chance| (1000.0 * chance) as u16);
            (is_harmless(position, made), made != Move::Draw, Reverse(chance))
        });
        moves.into_iter().skip(1).take(MOST_FIRST_MOVES).collect()
    }

    /// Of moves that the hints would go on from. Where those see no way on, they never win.
    pub fn estimate(&mut self, turn: &Turn, moves: &[Move]) -> Chance {
        let Some((&last, earlier)) = moves.split_last() else { return Chance::Estimate(0.0) };
        let pause = after(turn.position(), earlier);
        let chance = match turn.is_all_known() {
            true if turn.is_open() => None,
            true => self.player.chance(&View::of(&pause)),
            false if !pause.reveals(last) => return Chance::Estimate(0.0),
            false => self.chance_before_seeing(View::of(&pause), last),
        };
        let in_doubt = |chance: f32| to_thousandths(chance.clamp(LEAST_DOUBT, 1.0 - LEAST_DOUBT));
        chance.map(in_doubt).map_or(Chance::Unknown, Chance::Estimate)
    }

    fn chance_before_seeing(&mut self, view: View, made: Move) -> Option<f32> {
        if self.chances.len() > MOST_CACHED {
            self.chances.clear();
        }
        let Analyst { player, chances } = self;
        let work_out = |(view, made): &(View, Move)| player.chance_before_seeing(view, *made);
        *chances.entry((view, made)).or_insert_with_key(work_out)
    }
}

/// A plan with some of its moves brought to the front, if it then comes to the same.
fn reordered(start: &Position, plan: &[Move], first: &[Move]) -> Option<Vec<Move>> {
    let mut rest = plan.to_vec();
    for made in first {
        rest.remove(rest.iter().position(|other| other == made)?);
    }
    let (moves, mut position) = ([first, &rest].concat(), start.clone());
    for (index, &made) in moves.iter().enumerate() {
        let reveals_early =
            index + 1 < moves.len() && position.check(made).is_ok() && position.reveals(made);
        if reveals_early && !plan.starts_with(first) {
            return None;
        }
        position.play(made).ok()?;
    }
    (position == after(start, plan)).then_some(moves)
}

/// Whether two plans leave the same piles, in any order. Two wins are alike only if they first
/// commit the player alike.
fn end_alike(start: &Position, one: &[Move], other: &[Move]) -> bool {
    let table = |moves: &[Move]| {
        let ready = crate::plan::moves_to_get_ready(start, moves);
        let wins = start.is_won_by(moves);
        let end = after(start, if wins { &moves[..moves.len().min(ready + 1)] } else { moves });
        let mut piles: Vec<_> =
            (0..end.rules().piles).map(|pile| end.pile(pile).to_vec()).collect();
        piles.sort();
        (piles, end.waste().to_vec(), end.redeals())
    };
    table(one) == table(other)
}
