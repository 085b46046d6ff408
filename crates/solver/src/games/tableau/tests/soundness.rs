//! The provers, against the plain rules.

use std::collections::HashSet;

use rand_mt::Mt;
use thieves_rules::games::SpiderSuits;
use thieves_rules::{Action, Card, Place, Position, Rank, Suit};

use super::{astray, board, for_each_variant, on_winning_lines};
use crate::games::forty_thieves::tests::positions::position;
use crate::games::tableau::board::Board;
use crate::games::tableau::variant::Variant;
use crate::games::{Castle, Crescent, Spider};
use crate::search::engine::{Engine, Finding};
use crate::search::game::{Game, Packing};
use crate::search::prover::{ProofGame, Prover};

const MOST_STATES: usize = 3000;

/// Trying the tidiest position first finds wins sooner, and leaves nothing out.
fn cards_in_runs(position: &Position) -> usize {
    let joins = |pair: &&[Card]| position.rules().joins(pair[1], pair[0]);
    (0..position.rules().piles)
        .flat_map(|pile| position.pile(pile).windows(2))
        .filter(joins)
        .count()
}

/// By the plain rules, with nothing left out but repeats. `None` where there are too many positions.
fn is_winnable(start: &Position) -> Option<bool> {
    let (mut seen, mut stack) = (HashSet::from([start.clone()]), vec![start.clone()]);
    while let Some(position) = stack.pop() {
        if position.is_won() || seen.len() > MOST_STATES {
            return position.is_won().then_some(true);
        }
        let after = |made| {
            let mut next = position.clone();
            next.play(made).unwrap();
            next
        };
        let mut next: Vec<Position> = position.legal_moves().into_iter().map(after).collect();
        next.sort_by_key(|next| (next.stock().is_empty(), next.cards_home(), cards_in_runs(next)));
        stack.extend(next.into_iter().filter(|next| seen.insert(next.clone())));
    }
    Some(false)
}

/// By the prover alone.
fn proved<V: Variant>(position: &Position, variant: V) -> Option<bool> {
    let mut board = board(variant, position, false);
    let mut prover = Prover::new(board.root(), 32 << 20);
    match (0..MOST_STATES).find_map(|_| prover.advance(&mut board))? {
        Finding::Win(steps) => {
            assert!(position.is_won_by(&board.unpack(position, &steps)), "{position}");
            Some(true)
        }
        Finding::NoWin => Some(false),
        Finding::GaveUp => None,
    }
}

/// By the prover's steps and keys, but with the tidiest state first. In its own order the prover
/// seldom comes to the end of a Spider that can be won.
fn proved_tidiest_first<V: Variant>(position: &Position, variant: V) -> Option<bool> {
    let mut board = board(variant, position, false);
    let (mut seen, mut stack) = (HashSet::new(), vec![board.root()]);
    while let Some(table) = stack.pop() {
        if Board::<V>::is_won(&table) || seen.len() > MOST_STATES {
            return Board::<V>::is_won(&table).then_some(true);
        }
        let mut next = Vec::new();
        board.successors(&table, &mut Vec::new(), &mut next);
        next.sort_by_key(|(next, _)| {
            let pairs = (0..V::PILES).flat_map(|pile| next.pile(pile).windows(2));
            (
                next.draws == 0,
                next.homes.iter().sum::<u8>(),
                pairs.filter(|pair| pair[0] == pair[1] + 1).count(),
            )
        });
        let next = next.into_iter().map(|(next, _)| next);
        stack.extend(next.filter(|next| seen.insert(board.proof_key(next))));
    }
    Some(false)
}

/// Returns how many both searches found to be lost, and how many won.
fn compare<V: Variant>(
    positions: impl Iterator<Item = Position>,
    variant: V,
    prove: fn(&Position, V) -> Option<bool>,
) -> [usize; 2] {
    let mut agreed = [0; 2];
    for position in positions {
        if let Some(pruned) = prove(&position, variant)
            && let Some(plain) = is_winnable(&position)
        {
            assert_eq!(pruned, plain, "{position}");
            agreed[usize::from(plain)] += 1;
        }
    }
    agreed
}

fn below(dice: &mut Mt, bound: u8) -> u8 {
    (dice.next_u32() % u32::from(bound)) as u8
}

fn card(number: u8, suit: Suit) -> Card {
    Card::new(Rank::new(number).unwrap(), suit)
}

/// Shuffles the cards, and deals all but so many for the stock round so many piles.
fn dealt(heading: &str, cards: Vec<Card>, piles: usize, stock: usize, dice: &mut Mt) -> Position {
    let mut shuffled = Vec::new();
    cards.iter().for_each(|card| {
        shuffled.insert(below(dice, shuffled.len() as u8 + 1).into(), card.to_string())
    });
    let mut text =
        format!("{heading}\nstock: {}", shuffled.split_off(cards.len() - stock).join(" "));
    for pile in 0..piles {
        let cards: Vec<&str> =
            shuffled.iter().skip(pile).step_by(piles).map(String::as_str).collect();
        text += &format!("\n{}: {}", pile + 1, cards.join(" "));
    }
    position(&text)
}

#[test]
fn small_castles_get_the_verdict_of_an_unpruned_search() {
    let dice = &mut Mt::new(1);
    let small = |_| {
        let tops = Suit::ALL.map(|suit| card(1 + below(dice, 7), suit));
        let rest = Card::deck().filter(|card| card.rank() > tops[card.suit() as usize].rank());
        let heading = format!(
            "game: beleaguered-castle\nfoundations: {}",
            tops.map(|top| top.to_string()).join(" ")
        );
        astray(&dealt(&heading, rest.collect(), 8, 0, dice), 6, dice)
    };
    let [lost, won] = compare((0..400).map(small), Castle, proved);
    assert!(lost > 30 && won > 25, "{lost} {won}");
}

#[test]
fn small_crescents_get_the_verdict_of_an_unpruned_search() {
    let dice = &mut Mt::new(2);
    let small = |_| {
        let (mut rising, mut falling, mut rest) =
            ("KC KS".to_owned(), "AC AS".to_owned(), Vec::new());
        for suit in [Suit::Hearts, Suit::Diamonds] {
            // Often the two have met, or are about to.
            let (up, down) = (5 + below(dice, 8), 2 + below(dice, 8));
            rising += &format!(" {}", card(up, suit));
            falling += &format!(" {}", card(down, suit));
            rest.extend((up + 1..=13).chain(1..down).map(|number| card(number, suit)));
        }
        let heading = format!(
            "game: crescent\nfoundations: {rising}\nfalling: {falling}\nredeals: {}",
            below(dice, 3)
        );
        dealt(&heading, rest, 4 + usize::from(below(dice, 4)), 0, dice)
    };
    let [lost, won] = compare((0..600).map(small), Crescent, proved);
    assert!(lost > 50 && won > 50, "{lost} {won}");
}

#[test]
fn spiders_gone_astray_get_the_verdict_of_an_unpruned_search() {
    let (dice, line) = (&mut Mt::new(3), on_winning_lines("spider-two-suits", 3));
    let strays = line.iter().enumerate().map(|(nth, position)| astray(position, nth % 4 * 8, dice));
    let [lost, won] = compare(strays, Spider(SpiderSuits::Two), proved_tidiest_first);
    assert!(lost > 15 && won > 30, "{lost} {won}");
}

#[test]
fn small_spiders_with_a_row_to_deal_get_the_verdict_of_an_unpruned_search() {
    let dice = &mut Mt::new(4);
    let small = |_| {
        let cards = Card::deck().filter(|card| matches!(card.suit(), Suit::Spades | Suit::Hearts));
        let heading = "game: spider-two-suits\nfoundations: KS KS KS KH KH KH";
        // Some piles start empty, and must be filled before the row is dealt.
        dealt(heading, cards.collect(), 8 + usize::from(below(dice, 3)), 10, dice)
    };
    let [_, won] = compare((0..60).map(small), Spider(SpiderSuits::Two), proved_tidiest_first);
    assert!(won > 15, "{won}");
}

#[test]
fn the_order_of_spiders_piles_counts_until_the_stock_is_spent() {
    let key = |piles: &str, rest: &str| {
        let text = format!(
            "game: spider-one-suit\nfoundations: KS KS KS KS KS KS KS\n{piles}\n{rest}: 3S 4S 5S 6S 7S 8S 9S TS JS QS"
        );
        let board = board(Spider(SpiderSuits::One), &position(&text), false);
        board.proof_key(&board.root())
    };
    let (one, other) = ("1: AS KS\n2: 2S", "1: 2S\n2: AS KS");
    assert_ne!(key(one, "stock"), key(other, "stock"));
    assert_eq!(key(one, "3"), key(other, "3"));
}

#[test]
fn no_position_on_a_winning_line_is_proved_lost_and_each_move_from_it_is_a_step() {
    fn check<V: Variant>(game: &str, variant: V) {
        let key = |position: &Position| {
            let board = board(variant, position, false);
            board.proof_key(&board.root())
        };
        for (nth, position) in on_winning_lines(game, 1).iter().enumerate() {
            assert!(nth % 4 > 0 || proved(position, variant) != Some(false), "{position}");
            let (mut board, mut found) = (board(variant, position, false), Vec::new());
            let root = board.root();
            board.successors(&root, &mut Vec::new(), &mut found);
            let keys: Vec<u128> = found
                .iter()
                .map(|(table, _)| table)
                .chain([&root])
                .map(|table| board.proof_key(table))
                .collect();
            let has_safe_step = V::safe_step(&V::pack(position, false)).is_some();
            for made in position.legal_moves().into_iter().filter(|_| !has_safe_step) {
                let mut after = position.clone();
                after.play(made).unwrap();
                let crosses = matches!(Action::of(position, made), Ok(Action::Carry(lift, _)) if matches!(lift.place(), Place::Foundation(_)));
                assert!(crosses || keys.contains(&key(&after)), "{made} in {position}");
                assert_eq!(Board::<V>::is_won(&V::pack(&after, false)), after.is_won());
            }
        }
    }
    for_each_variant!(check);
}
