mod hints;
mod soundness;

use rand_mt::Mt;
use thieves_rules::games::SpiderSuits;
use thieves_rules::{Move, Position};

use super::board::Board;
use super::variant::{Scope, Variant};
use crate::games::forty_thieves::tests::positions::deal_of;
use crate::games::kind::GameKind;
use crate::games::{Castle, Crescent, Spider};
use crate::search::evaluation::Evaluated;
use crate::search::game::Game;
use crate::{Solver, Verdict};

const GAMES: [&str; 5] =
    ["spider", "spider-two-suits", "spider-one-suit", "beleaguered-castle", "crescent"];

/// Calls a function with each game's name and variant.
macro_rules! for_each_variant {
    ($check:ident) => {
        $check("spider", Spider(SpiderSuits::Four));
        $check("spider-two-suits", Spider(SpiderSuits::Two));
        $check("spider-one-suit", Spider(SpiderSuits::One));
        $check("beleaguered-castle", Castle);
        $check("crescent", Crescent);
    };
}
use for_each_variant;

fn board<V: Variant>(variant: V, position: &Position, is_blind: bool) -> Board<V> {
    Board::new(position, &variant.setup(position.rules()), is_blind)
}

/// Every position on the lines that win the first few deals that are won quickly.
fn on_winning_lines(game: &str, lines: usize) -> Vec<Position> {
    let win = |number| {
        let (mut position, mut line) = (deal_of(game, number), Vec::new());
        let Verdict::Winnable(moves) = Solver::new(&position, 32 << 20).advance(10_000).clone()
        else {
            return None;
        };
        for made in moves {
            line.push(position.clone());
            position.play(made).unwrap();
        }
        Some(line)
    };
    (100_000..).filter_map(win).take(lines).flatten().collect()
}

/// After up to so many moves at random.
fn astray(position: &Position, moves: usize, dice: &mut Mt) -> Position {
    let mut position = position.clone();
    for _ in 0..moves {
        let legal: Vec<Move> = position.legal_moves();
        if let Some(pick) = (dice.next_u32() as usize).checked_rem(legal.len()) {
            position.play(legal[pick]).unwrap();
        }
    }
    position
}

#[test]
fn each_network_values_a_child_as_it_would_afresh() {
    fn check<V: Variant>(game: &str, variant: V) {
        for position in on_winning_lines(game, 1) {
            let mut board = board(variant, &position, true);
            let (root, mut steps) = (board.root(), Vec::new());
            let (mut from_parent, mut afresh) = (board.evaluator(), board.evaluator());
            from_parent.set_base::<V>(&root);
            V::steps(&root, Scope::Likely, &mut steps);
            for child in steps.into_iter().map(|step| board.after(&root, step)) {
                afresh.set_base::<V>(&child);
                assert_eq!(
                    from_parent.value_of::<V>(&child).odds,
                    afresh.value_of::<V>(&child).odds,
                    "{position}"
                );
            }
        }
    }
    for_each_variant!(check);
}
