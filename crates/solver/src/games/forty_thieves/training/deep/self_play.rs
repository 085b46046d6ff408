//! Plays a deal with the deep network, and makes samples of the states that it stops in.

use thieves_rules::games::Search;
use thieves_rules::{DealNumber, Position, RuleSet};

use crate::games::forty_thieves::board::Board;
use crate::games::forty_thieves::deep_evaluator::DeepEvaluator;
use crate::games::forty_thieves::state::State;
use crate::games::forty_thieves::step::Step;
use crate::games::forty_thieves::{features, neighbours};
use crate::search::deep_network::DeepNetwork;
use crate::search::evaluation::{LOGIT, Score};
use crate::search::fair::game::ChanceGame;
use crate::search::fair::lookahead::{Lookahead, Reached};
use crate::search::game::Game;
use crate::search::hash::mix;
use crate::search::learner::{Sample, sigmoid};

/// A loss is worth up to this much, by the cards that it sent home, so that a lost game is still
/// played well.
const BEST_LOSS: f32 = 0.02;
/// Most games end early at these odds, since a sure win is slow to play and teaches little.
const SURE: Score = 4 * LOGIT;
const PLAYED_OUT: u64 = 8;
/// Rivals are no further behind than this.
const MARGIN: Score = 3 * LOGIT / 2;
const LAMBDA: f32 = 0.7;
const LOOKAHEAD: usize = 150;
/// The turns for which a rival is played on.
const HORIZON: usize = 3;

fn chance(odds: Score) -> f32 {
    sigmoid(odds as f32 / LOGIT as f32)
}

fn sample(board: &Board, state: &State, target: f32) -> Sample {
    let mut facts = Vec::with_capacity(448);
    let mut emit = |suit: usize, row: usize| facts.push((4 * row + suit) as u16);
    features::of_state(board, state, &mut emit);
    features::of_waste_in_detail(board, state, &mut emit);
    neighbours::of_state(board, state, &mut emit);
    facts.shrink_to_fit();
    Sample { facts, target }
}

fn worth_of_loss(state: &State) -> f32 {
    BEST_LOSS * state.homes.as_flattened().iter().map(|&top| f32::from(top)).sum::<f32>() / 104.0
}

struct Greedy<'a> {
    board: Board,
    evaluator: DeepEvaluator<'a>,
    lookahead: Lookahead<Board>,
}

/// Where a turn ends, unless the game does, and the chance of a win from there.
#[derive(Clone, Copy)]
struct Turn {
    stop: Option<State>,
    chance: f32,
}

impl Greedy<'_> {
    fn turn_from(&mut self, state: &State) -> Turn {
        let budget = LOOKAHEAD << u8::from(!state.can_draw());
        match self.lookahead.best(&mut self.board, &mut self.evaluator, state, budget) {
            None => Turn { stop: None, chance: worth_of_loss(state) },
            Some(best) => Turn {
                stop: Some(best.state).filter(|stop| !stop.is_won()),
                chance: chance(best.value.odds),
            },
        }
    }

    fn turn_after(&mut self, stop: &State) -> Turn {
        let drawn = if stop.can_draw() { self.board.after(stop, Step::DRAW) } else { *stop };
        self.turn_from(&drawn)
    }

    /// The best stop of the last search that is unlike the chosen one, and another at random.
    fn rivals(&self, chosen: &State, seed: u64) -> Vec<State> {
        let best = self.lookahead.stops().map(|stop| stop.score).max().unwrap_or(0);
        let close = || {
            self.lookahead
                .stops()
                .filter(|stop| stop.score > best - MARGIN && stop.state != *chosen)
        };
        let unlike = close()
            .filter(|stop| !self.board.are_alike(&stop.state, chosen))
            .max_by_key(|stop| stop.score)
            .map(|stop| stop.state);
        let noise = |stop: &Reached<Board>| (mix(seed ^ stop.state.hash()) % 4096) as Score;
        let other = close()
            .filter(|stop| Some(stop.state) != unlike)
            .max_by_key(|stop| stop.score + noise(stop) / 2);
        unlike.into_iter().chain(other.map(|stop| stop.state)).collect()
    }

    /// How much better a rival does than the line that was played, with the same cards.
    fn gain(&mut self, rival: State, line: &[Turn]) -> f32 {
        let (mut turn, mut gain, mut weight) = (Turn { stop: Some(rival), chance: 0.0 }, 0.0, 1.0);
        let horizon = HORIZON.min(line.len());
        for (nth, played) in line[..horizon].iter().enumerate() {
            turn = turn.stop.map_or(turn, |stop| self.turn_after(&stop));
            if turn.stop.is_some()
                && turn.stop.map(|stop| stop.hash()) == played.stop.map(|stop| stop.hash())
            {
                break;
            }
            let share = if nth + 1 == horizon { weight } else { weight * (1.0 - LAMBDA) };
            gain += share * (turn.chance - played.chance);
            weight -= share;
        }
        gain
    }
}

/// Returns groups of samples that were choices in one turn, and the result.
pub fn play(network: &DeepNetwork, deal: u64) -> (Vec<Vec<Sample>>, f32) {
    let rules = RuleSet::FORTY_THIEVES;
    let Some(Search::FortyThieves(tuning)) = Search::of(&rules) else { panic!("not a relative") };
    let position = Position::deal(rules, DealNumber::new(deal.into()).expect("in range"));
    let mut board = Board::new(&position, tuning).expect("a dealt game");
    let root = board.root();
    let mut greedy =
        Greedy { board, evaluator: DeepEvaluator::new(network), lookahead: Lookahead::default() };
    let (mut line, mut rivals) = (vec![greedy.turn_from(&root)], Vec::new());
    let sure = if mix(deal).is_multiple_of(PLAYED_OUT) { 1.0 } else { chance(SURE) };
    while let Some(&Turn { stop: Some(stop), chance }) =
        line.last().filter(|turn| turn.chance <= sure)
    {
        // Rivals are played in every turn of a close game, and in few of one that is decided.
        let is_in_doubt = stop.can_draw()
            && (mix(deal ^ stop.hash()) % 100) as f32 <= 4.0 + 1000.0 * chance * (1.0 - chance);
        rivals.push((stop, if is_in_doubt { greedy.rivals(&stop, deal) } else { Vec::new() }));
        line.push(greedy.turn_after(&stop));
    }
    let result = line[line.len() - 1].chance;
    let (mut later, mut groups) = (result, Vec::new());
    for (nth, (stop, rivals)) in rivals.into_iter().enumerate().rev() {
        let mut group = vec![sample(&greedy.board, &stop, later)];
        for rival in rivals {
            let gain = greedy.gain(rival, &line[nth + 1..]);
            group.push(sample(&greedy.board, &rival, later + gain));
        }
        if group.len() > 1 || mix(stop.hash()).is_multiple_of(2) {
            groups.push(group);
        }
        later = (1.0 - LAMBDA) * line[nth].chance + LAMBDA * later;
    }
    (groups, if result > 0.5 { result } else { 0.0 })
}
