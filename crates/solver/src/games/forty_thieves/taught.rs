//! A strategy that a person can follow: a few things to count, and a few steps of planning.
//!
//! A *step* moves a card, or a run that the empty piles let move. Into an empty pile goes only a
//! whole run or a card that is in none. Safe cards go home at once, and are no step. The player makes
//! the first step of the line that scores best, and looks again. Where no line scores more than the
//! table does, it turns a card.

use std::collections::HashSet;
use std::iter;

use thieves_rules::{Move, Position};

use super::board::Board;
use super::cards::{bits, only};
use super::piles::{EMPTY, Pile, PileId};
use super::state::State;
use super::step::Step;
use crate::search::game::{Game, Packing};
use crate::setup::Setup;

/// Something that a player can count. None depends on the order of the stock.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Count {
    /// Cards on the foundations.
    Home,
    /// Cards in the piles that lie on a card on which they do not build.
    Breaks,
    /// Cards in the waste.
    Waste,
    /// Empty piles.
    EmptyPiles,
    /// 1 if any pile is empty.
    AnyEmptyPile,
    /// In each pile, the cards that lie over the nearest one that could go home.
    OverNextHome,
    /// In each suit, the cards by which one foundation is ahead of the other.
    Unlevel,
    /// The different cards in the stock that would have a place, other than an empty pile.
    WaitedFor,
}

/// What each count is worth, and how far the player looks ahead.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Strategy {
    /// The points for each one of a count.
    pub points: Vec<(Count, i32)>,
    /// The longest line that it considers.
    pub steps: u8,
}

impl Strategy {
    /// The one that How to play teaches.
    pub fn taught() -> Strategy {
        use Count::{AnyEmptyPile, Breaks, EmptyPiles, Home, Waste};
        let points = vec![(Waste, -2), (EmptyPiles, 2), (AnyEmptyPile, 2), (Breaks, -1), (Home, 1)];
        Strategy { points, steps: 5 }
    }

    /// Plays a deal of the classic game until it is won, or the stock is spent and no line gains.
    pub fn play(&self, deal: &Position) -> Vec<Move> {
        let setup = Setup::shipped(deal.rules());
        let mut board = Board::new(deal, &setup).expect("a dealt game can be packed");
        let (mut state, mut steps) = (board.root(), Vec::new());
        while let Some(step) =
            self.best_step(&mut board, &state).or(state.can_draw().then_some(Step::DRAW))
        {
            state = board.after(&state, step);
            steps.push(step);
        }
        board.unpack(deal, &steps)
    }

    /// The first of the shortest line with the best score, if that is more than the table's.
    fn best_step(&self, board: &mut Board, root: &State) -> Option<Step> {
        let (mut best, mut seen) = ((self.score(board, root), None), HashSet::from([root.hash()]));
        let (mut level, mut steps) = (vec![(*root, None)], Vec::new());
        for _ in 0..self.steps {
            for (state, first) in std::mem::take(&mut level) {
                board.steps(&state, true, &mut steps);
                steps.retain(|&step| !splits_run_into_empty_pile(board, &state, step));
                for &step in &steps {
                    let (child, first) = (board.after(&state, step), first.or(Some(step)));
                    if seen.insert(child.hash()) {
                        let score = self.score(board, &child);
                        best = if score > best.0 { (score, first) } else { best };
                        level.push((child, first));
                    }
                }
            }
        }
        best.1
    }

    fn score(&self, board: &Board, state: &State) -> i32 {
        self.points.iter().map(|&(count, points)| points * count.of(board, state) as i32).sum()
    }
}

fn splits_run_into_empty_pile(board: &Board, state: &State, step: Step) -> bool {
    let pile = |index: u8| state.piles.get(usize::from(index));
    pile(step.to) == Some(&EMPTY)
        && pile(step.from).is_some_and(|&from| step.count < board.pile_table[from].run)
}

impl Count {
    fn of(self, board: &Board, state: &State) -> usize {
        let layers = |&pile: &PileId| board.pile_table.layers(pile);
        let piles = board.piles(state).iter();
        match self {
            Count::Home => state.homes.as_flattened().iter().map(|&top| usize::from(top)).sum(),
            Count::Breaks => {
                piles.flat_map(layers).filter(|layer| layer.run == 1 && layer.len > 1).count()
            }
            Count::Waste => state.waste().count_ones() as usize,
            Count::EmptyPiles => board.empty_piles(state),
            Count::AnyEmptyPile => board.empty_piles(state).min(1),
            Count::OverNextHome => {
                let is_wanted = |layer: &Pile| board.wanted_home(state) & only(layer.top) != 0;
                piles.filter_map(|pile| layers(pile).position(is_wanted)).sum()
            }
            Count::Unlevel => state.homes.iter().map(|tops| usize::from(tops[0] - tops[1])).sum(),
            Count::WaitedFor => {
                let builds =
                    piles.filter(|&&it| it != EMPTY).map(|&it| board.pile_table[it].accepts);
                let placed =
                    builds.chain(iter::once(board.wanted_home(state))).fold(0, |a, b| a | b);
                let unseen = bits(state.stock()).fold(0, |set, at| set | only(board.talon[at]));
                (placed & unseen).count_ones() as usize
            }
        }
    }
}
