//! Chooses the position in which to turn the next card, and the moves that lead there.

use std::ops::Range;

use thieves_rules::{Move, Position, View};

use super::outlook::Outlooks;
use super::route::route;
use crate::board::Board;
use crate::lookahead::{Lookahead, Reached};
use crate::network::{Evaluator, Score};
use crate::state::State;
use crate::step::Step;

/// Expansions in a first look, and in a second where the first leaves the game in doubt.
const GLANCE: usize = 300;
const LOOK: usize = 3000;
/// Where suits mix, a card has several places to go: each expansion costs more, few looks run
/// dry, and weighing rivals would take several times as long as all the rest.
const MIXED_LOOK: usize = 1000;
/// Outside these odds the game is as good as decided, and the network's choice stands.
const IN_DOUBT: Range<Score> = -4 * 4096..4 * 4096;
const SURE: Score = 5 * 4096;
const MOST_RIVALS: usize = 8;
/// How far a rival may lie behind the best.
const MARGIN: Score = 3000;
/// What doing nothing is worth, so that no card is moved for a trifle.
const IDLENESS: Score = 40;

#[derive(Default)]
pub struct Planner {
    lookahead: Lookahead,
    outlooks: Outlooks,
}

impl Planner {
    pub fn nodes(&self) -> u64 {
        self.lookahead.expansions
    }

    /// The moves up to and with the next draw. It is empty where none were found that make progress.
    pub fn plan(&mut self, view: &View) -> Vec<Move> {
        let position = view.stand_in();
        let Some((mut board, start)) = Board::blind(position) else { return Vec::new() };
        let mut root = start;
        board.send_safe_cards(&mut root, |_| {});
        if root != start {
            return board.line(position, start, &[]);
        }
        let mut evaluator = Evaluator::new(board.family.network());
        let glanced = self.lookahead.best(&mut board, &mut evaluator, &root, GLANCE);
        if glanced.is_none_or(|best| best.value.odds < SURE) && !self.lookahead.is_exhausted() {
            let look = if board.family.mixes_suits() { MIXED_LOOK } else { LOOK };
            self.lookahead.best(&mut board, &mut evaluator, &root, look);
        }
        let rivals = self.rivals(&board);
        let ways: Vec<Vec<Step>> =
            rivals.iter().map(|rival| self.lookahead.steps_to(rival)).collect();
        let chosen = match rivals.len() {
            0 => return Vec::new(),
            1 => 0,
            _ => self.outlooks.best(&mut board, &mut evaluator, &mut self.lookahead, &rivals),
        };
        let goal = &rivals[chosen];
        let steps = route(&mut board, &root, &ways[chosen]);
        let mut line = without_circles(position, &board.line(position, root, &steps));
        line.extend((goal.state.can_draw() && !goal.turns_up).then_some(Move::Draw));
        line
    }

    /// The few best places to stop that really differ, best first.
    fn rivals(&self, board: &Board) -> Vec<Reached> {
        let appeal = |(nth, stop): (usize, &Reached)| -> (Score, usize) {
            (stop.appeal() + if nth == 0 && stop.state.can_draw() { IDLENESS } else { 0 }, nth)
        };
        let stops: Vec<&Reached> = self.lookahead.stops().collect();
        let mut ranked: Vec<(Score, usize)> =
            stops.iter().copied().enumerate().map(appeal).collect();
        let Some(most) = ranked.iter().map(|&(appeal, _)| appeal).max() else { return Vec::new() };
        ranked.retain(|&(appeal, _)| appeal > most - MARGIN);
        ranked.sort_unstable_by_key(|&(appeal, nth)| (-appeal, nth));
        let best = stops[ranked[0].1];
        let has_more = best.state.stock() != 0 || best.state.redeals > 0;
        let is_open = has_more && IN_DOUBT.contains(&best.value.odds);
        let wanted = if is_open && !board.family.mixes_suits() { MOST_RIVALS } else { 1 };
        let kind = |state: &State| (state.talon, state.homes, board.empty_piles(state));
        let mut rivals: Vec<Reached> = Vec::new();
        for (_, nth) in ranked {
            if rivals.len() < wanted
                && rivals.iter().all(|rival| kind(&rival.state) != kind(&stops[nth].state))
            {
                rivals.push(*stops[nth]);
            }
        }
        rivals
    }
}

/// From halfway through a run's move, a search may go back and then make the whole move.
fn without_circles(start: &Position, line: &[Move]) -> Vec<Move> {
    let (mut position, mut kept): (_, Vec<(Position, Move)>) = (start.clone(), Vec::new());
    for &made in line {
        kept.push((position.clone(), made));
        position.play(made).expect("a legal line");
        kept.truncate(
            kept.iter().position(|(before, _)| *before == position).unwrap_or(kept.len()),
        );
    }
    kept.into_iter().map(|(_, made)| made).collect()
}
