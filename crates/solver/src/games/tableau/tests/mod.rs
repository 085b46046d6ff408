mod hints;
mod soundness;

use rand_mt::Mt;
use thieves_rules::games::SpiderSuits;
use thieves_rules::{Move, Position};

use super::board::Board;
use super::evaluator::{ShallowEvaluator, TableEvaluator};
use super::state::Tableau;
use super::variant::{Scope, Variant};
use crate::games::forty_thieves::tests::positions::deal_of;
use crate::games::{Castle, Crescent, Spider};
use crate::search::game::{Game, Packing};
use crate::{Setup, Solver, Verdict};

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

fn board<V: Variant>(_: V, position: &Position, is_blind: bool) -> Board<V> {
    Board::new(position, &Setup::shipped(position.rules()), is_blind)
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
    fn compare<V: Variant, E: TableEvaluator>(game: &str, variant: V, new: fn(&Setup) -> E) {
        let line = on_winning_lines(game, 1);
        let setup = Setup::shipped(line[0].rules());
        // One along the whole line, so that its caches fill.
        let mut from_parent = new(&setup);
        for position in line {
            let mut board = board(variant, &position, true);
            let (root, mut steps) = (board.root(), Vec::new());
            from_parent.set_base(&root);
            V::steps(&root, Scope::Hint, &mut steps);
            for child in steps.into_iter().map(|step| board.after(&root, step)) {
                let mut afresh = new(&setup);
                afresh.set_base(&child);
                assert_eq!(from_parent.value(&child).odds, afresh.value(&child).odds, "{position}");
            }
        }
    }
    fn check<V: Variant>(game: &str, variant: V) {
        compare(game, variant, |setup| ShallowEvaluator::<V>::new(setup.network.clone()));
        compare(game, variant, V::fair_evaluator);
    }
    for_each_variant!(check);
}

#[test]
fn each_step_of_spiders_hints_is_made_of_legal_moves_that_end_where_it_does() {
    let (mut swaps, dice) = (0, &mut Mt::new(1));
    for position in GAMES[..2].iter().flat_map(|game| on_winning_lines(game, 3)) {
        let position = astray(&position, 2, dice);
        let mut board = board(Spider(SpiderSuits::Four), &position, false);
        let (root, mut likely, mut hinted) = (board.root(), Vec::new(), Vec::new());
        Spider::steps(&root, Scope::Likely, &mut likely);
        Spider::steps(&root, Scope::Hint, &mut hinted);
        swaps += hinted.len() - likely.len();
        for step in hinted {
            let mut end = position.clone();
            board
                .unpack(&position, &[step])
                .into_iter()
                .for_each(|made| _ = end.play(made).unwrap());
            let [packed, real] = [board.after(&root, step), Spider::pack(&end, false)];
            let piles =
                |table: &Tableau| Vec::from_iter((0..10).map(|pile| table.pile(pile).to_vec()));
            assert_eq!(piles(&packed), piles(&real), "{step:?} in\n{position}");
            let gains = |table: &Tableau| (table.face_down, table.homes, table.draws);
            assert!(!step.advances || gains(&packed) != gains(&root), "{step:?} in\n{position}");
        }
    }
    assert!(swaps > 100, "{swaps}");
}
