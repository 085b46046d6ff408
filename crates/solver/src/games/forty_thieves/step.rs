//! Packed moves, and the real ones that they stand for.

use thieves_rules::{Move, Place, Position};

use super::state::MOST_PILES;

/// A move, or a run moved card by card through empty piles. `from` and `to` are piles' indices,
/// or `WASTE` and `HOME`. A draw has a count of 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    pub from: u8,
    pub to: u8,
    pub count: u8,
}

impl Step {
    pub const WASTE: u8 = 14;
    pub const HOME: u8 = 15;
    pub const DRAW: Step = Step { from: 0, to: 0, count: 0 };

    pub fn single(from: u8, to: u8) -> Step {
        Step { from, to, count: 1 }
    }

    /// Plays it by the real rules, and adds its moves to a line.
    pub fn play(self, position: &mut Position, line: &mut Vec<Move>) {
        let from = if self.from == Step::WASTE { Place::Waste } else { Place::Pile(self.from) };
        let to = if self.to == Step::HOME { None } else { Some(Place::Pile(self.to)) };
        let moves = match self.count {
            0 => vec![Move::Draw],
            2.. if !position.rules().groups => {
                position.card_by_card(self.from, self.to, self.count).expect("the run can move")
            }
            count => vec![Move::Carry { from, to, count }],
        };
        line.extend(
            moves.into_iter().map(|made| position.play(made).expect("a legal step").made()),
        );
    }
}

/// How many single moves carry a run, by the spare empty piles and the run's length. Some cards are
/// parked in a spare pile, the rest go across, and the parked ones follow.
pub const RUN_MOVES: [[u16; 14]; MOST_PILES] = {
    let (mut moves, mut cell) = ([[1000; 14]; MOST_PILES], 0);
    while cell < 14 * 14 * MOST_PILES {
        let (spare, count, parked) = (cell / (14 * 14), cell / 14 % 14, cell % 14);
        if count == 1 {
            moves[spare][count] = 1;
        } else if spare > 0 && 0 < parked && parked < count {
            let total = 2 * moves[spare - 1][parked] + moves[spare - 1][count - parked];
            if total < moves[spare][count] {
                moves[spare][count] = total;
            }
        }
        cell += 1;
    }
    moves
};

#[test]
fn a_run_costs_the_moves_that_the_rules_make_of_it() {
    use thieves_rules::{Replay, RuleSet};

    for (spare, count) in
        (1..5).flat_map(|spare| (2..=12.min(1 << spare)).map(move |count| (spare, count)))
    {
        let mut rules = RuleSet::FORTY_THIEVES;
        rules.piles = 2 + spare as u8;
        let text =
            "foundations: KC KC KS KS KD KD KH\n1: QH JH TH 9H 8H 7H 6H 5H 4H 3H 2H AH\nwaste: KH";
        let position = Replay::read(text, rules).unwrap().end().unwrap();
        let moves = position.card_by_card(0, 1, count as u8).unwrap();
        assert_eq!(
            usize::from(RUN_MOVES[spare][count]),
            moves.len(),
            "{count} cards, {spare} spare"
        );
    }
}
