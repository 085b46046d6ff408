//! The line that the player finds without the solver, by looking ahead with its network.

use thieves_rules::{Position, ProgressSearch, View};

use super::{Line, Player, Prospect};
use crate::setup::Setup;

const MOST_CACHED: usize = 2000;
/// The positions that a search for any way on may meet, once the lookahead has found no plan.
const MOST_SEARCHED_FOR_PROGRESS: usize = 20_000;

impl Player {
    /// Up to the next unknown card. Where there is none, up to a move that cannot be taken back.
    pub(super) fn look_ahead(&mut self, setup: &Setup, view: View) -> Line {
        if let Some(line) = self.lines.get(&view) {
            return line.clone();
        }
        let (mut position, mut line) = (view.stand_in().clone(), Vec::new());
        let (is_uncertain, mut is_whole) = (position.is_uncertain(), false);
        let mut passed = vec![position.clone()];
        let mut prospect = Prospect::Open;
        while !is_whole {
            let mut part = self.planners.of(setup.rules()).next_moves(&View::of(&position), setup);
            if part.is_empty() {
                match ProgressSearch::way_on(&position, MOST_SEARCHED_FOR_PROGRESS) {
                    Some(way) if way.is_empty() && line.is_empty() => prospect = Prospect::Loss,
                    way => part = way.unwrap_or_default(),
                }
            }
            is_whole = part.is_empty();
            for made in part {
                let reveals = is_uncertain && position.reveals(made);
                is_whole |= reveals || !is_uncertain && !position.can_be_taken_back(made);
                line.push(position.play(made).expect("a planned move is legal").made());
                // Where one step puts a card back that the last moved aside, neither move is needed.
                if let Some(earlier) = passed.iter().position(|it| *it == position) {
                    line.truncate(earlier);
                    passed.truncate(earlier);
                }
                passed.push(position.clone());
                if reveals {
                    break;
                }
            }
        }
        if self.lines.len() > MOST_CACHED {
            self.lines.clear();
        }
        let line = Line { moves: line, prospect };
        self.lines.insert(view, line.clone());
        line
    }
}

/// Whether a short search proves that the game is not won, and that no series of moves leads on.
pub fn is_dead_end(position: &Position) -> bool {
    let way_on = || ProgressSearch::way_on(position, MOST_SEARCHED_FOR_PROGRESS);
    !position.is_won() && way_on().is_some_and(|way| way.is_empty())
}
