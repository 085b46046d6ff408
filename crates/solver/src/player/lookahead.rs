//! The line that the player finds without the solver, by looking ahead with its network.

use thieves_rules::{Move, View};

use super::Player;
use crate::setup::Setup;

const MOST_CACHED: usize = 2000;

impl Player {
    /// Up to the next unknown card. Where there is none, up to a move that cannot be taken back.
    pub(super) fn look_ahead(&mut self, setup: &Setup, view: View) -> Vec<Move> {
        if let Some(line) = self.lines.get(&view) {
            return line.clone();
        }
        let (mut position, mut line) = (view.stand_in().clone(), Vec::new());
        let (has_unknown_cards, mut is_whole) = (position.has_unknown_cards(), false);
        let mut passed = vec![position.clone()];
        while !is_whole {
            let part = self.planners.of(setup.rules()).next_moves(&View::of(&position), setup);
            is_whole = part.is_empty();
            for made in part {
                let reveals = has_unknown_cards && position.reveals(made);
                is_whole |= reveals || !has_unknown_cards && !position.can_be_taken_back(made);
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
        self.lines.insert(view, line.clone());
        line
    }
}
