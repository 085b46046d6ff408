//! The questions that a table asks: what lifts, where it goes, and what is safe to send home.

use proptest::prelude::*;
use thieves_rules::games::{Fan, GAMES, GameRecord};
use thieves_rules::{Action, Card, DealNumber, Illegal, Lift, Move, Place, Position, RuleSet};

use crate::{mv, position, random_game, seeded, with_piles};

fn words(moves: &[Move]) -> String {
    moves.iter().map(Move::to_string).collect::<Vec<_>>().join(" ")
}

/// The last cards of a pile, which counts from 1.
fn lift(position: &Position, pile: u8, count: usize) -> Lift {
    Lift::at(position, Place::Pile(pile - 1), position.pile(pile - 1).len() - count).unwrap()
}

#[test]
fn a_line_that_begins_by_moving_a_run_card_by_card_is_known_for_that() {
    let position = with_piles(&["2D 9S 8S 7S", "TS", "9S", "", "", "4C", "5C"]);
    let run = |line| position.opening_run(thieves_rules::parse_moves(line).unwrap());
    let carry = |to, count| Move::Carry { from: Place::Pile(0), to: Some(Place::Pile(to)), count };
    assert_eq!(run("1-4 1-3 4-3 1-2 s"), Some((carry(2, 2), 3)));
    assert_eq!(run("1-4 1-5 1-2 5-2 4-2 6-7"), Some((carry(1, 3), 5)));
    assert_eq!(run("1-4 1-5 4-5 1-2 5-4 5-2 4-2"), Some((carry(1, 3), 7)));
    for other in ["1-4 1-3", "1-4 6-7 1-3 4-3", "1-4 1-5 1-2 1-6", "6-7 1-4 1-3 4-3", "s", ""] {
        assert_eq!(run(other), None, "{other}");
    }
    assert!(Action::of(&position, carry(1, 3)).is_err());
    let lifted = Action::Carry(lift(&position, 1, 3), Place::Pile(1));
    assert_eq!(Action::of_step(&position, carry(1, 3)), Ok(lifted));
    assert!(Action::of_step(&position, carry(2, 3)).is_err());
}

#[test]
fn even_a_two_waits_for_both_aces() {
    let mut position = with_piles(&["2H AH", "AH KS"]);
    assert_eq!(words(&position.moves_home()), "1-f 1-f");
    assert_eq!(words(&position.safe_moves_home()), "1-f");
    position.play(mv("2-3")).unwrap();
    assert_eq!(words(&position.safe_moves_home()), "1-f 2-f 1-f");
}

#[test]
fn a_card_waits_for_every_card_that_could_lie_on_it() {
    let is_safe_in = |game: &str, aces: &str| {
        let decks = game.parse::<RuleSet>().unwrap().decks;
        let home = format!("AH AH {aces}");
        let mut rest: Vec<String> =
            (0..decks).flat_map(|_| Card::deck()).map(|card| card.to_string()).collect();
        for ace in home.split_whitespace() {
            rest.remove(rest.iter().position(|card| card == ace).unwrap());
        }
        let position =
            position(&format!("game: {game}\nfoundations: {home}\nstock: {}", rest.join(" ")));
        position.is_safe_to_send_home("2H".parse().unwrap())
    };
    assert!(is_safe_in("josephine", ""));
    assert!(!is_safe_in("streets", "AC AC AS") && is_safe_in("streets", "AC AC AS AS"));
    assert!(!is_safe_in("indian", "AC AC AS AS AD") && is_safe_in("indian", "AC AC AS AS AD AD"));
    assert!(!is_safe_in("sixty-thieves", "") && is_safe_in("sixty-thieves", "AH"));
}

#[test]
fn each_empty_pile_doubles_the_run_that_moves() {
    let run = ["QS", "JS", "TS", "9S", "8S", "7S", "6S", "5S", "4S", "3S", "2S", "AS"];
    let fillers = ["2D", "3D", "4D", "5D", "6D", "7D", "8D", "9D"];
    for (count, spare) in (2..=12).flat_map(|count| (0..=8).map(move |spare| (count, spare))) {
        let first = format!("KH {}", run[..count].join(" "));
        let mut position = with_piles(&[&[first.as_str(), "KS"], &fillers[spare..]].concat());
        let planned = lift(&position, 1, count).moves_to(&position, Place::Pile(1));
        assert_eq!(planned.is_ok(), count <= 1 << spare, "{count} cards, {spare} spare");
        match planned {
            Ok(moves) => {
                moves.iter().for_each(|&made| _ = position.play(made).unwrap());
                assert_eq!(position.pile(1).len(), count + 1);
                assert!(count > spare + 1 || moves.len() == 2 * count - 1);
            }
            Err(why) => assert!(why.to_string().ends_with(&format!("you have {spare}")), "{why}"),
        }
    }
}

#[test]
fn the_best_place_is_home_then_a_tidy_build_then_an_empty_pile() {
    let position = with_piles(&["2H AH", "3C 9S", "9S", "KD 8S", "4C KH", "KC", "2H"]);
    let best = |pile| lift(&position, pile, 1).best_moves(&position).map(|moves| words(&moves));
    assert_eq!([1, 4, 5].map(|pile| best(pile).unwrap()), ["1-f", "4-3", "5-8"]);
    assert_eq!(best(6), None);
}

#[test]
fn a_card_that_is_still_needed_builds_sooner_than_go_home() {
    let best = |homes: &str, cards: &str| {
        let position = position(&format!("foundations: KC KC KS KS KD KD {homes}\n{cards}"));
        words(&lift(&position, 1, 1).best_moves(&position).unwrap())
    };
    assert_eq!(best("TH 9H", "1: KH JH\n2: QH\n3: TH JH QH KH"), "1-2");
    assert_eq!(best("TH 9H", "1: KH JH\n3: QH TH JH QH KH"), "1-f");
    assert_eq!(best("TH 9H", "1: QH JH\n2: QH\n3: TH JH KH KH"), "1-f");
    assert_eq!(best("TH TH", "1: KH JH\n2: QH\n3: JH QH KH"), "1-f");
}

#[test]
fn a_finish_digs_out_cards_but_needs_every_card_known_and_no_planning() {
    let finish = |cards: &str| {
        let position = position(&format!("foundations: KC KC KS KS KD KD KH 7H\n{cards}"));
        position.routine_finish().map(|line| line.len())
    };
    assert_eq!(finish("1: KH QH JH\n2: TH 9H 8H"), Some(6));
    assert_eq!(finish("1: 8H KH QH\nwaste: 9H JH TH"), Some(10));
    assert_eq!(finish("1: KH QH JH TH 9H\nstock: 8H"), Some(7));
    assert_eq!(finish("1: KH QH JH TH\nstock: 8H 9H"), None);
    assert_eq!(
        with_piles(&["KH", "KH", "KS", "KS", "KC", "KC", "KD", "KD", "5D", "5D"]).routine_finish(),
        None
    );
}

#[test]
fn each_card_that_cannot_be_lifted_has_its_own_reason() {
    let classic = position("deal: 2\nmoves: 2-1 2-f s s");
    let hidden = position("game: number-ten\ndeal: 2");
    for (position, place, index, why) in [
        (&classic, Place::Pile(1), 2, Illegal::NoCard),
        (&classic, Place::Pile(1), 0, Illegal::CoveredInPile),
        (&classic, Place::Waste, 0, Illegal::CoveredInWaste),
        (&classic, Place::Stock, 0, Illegal::InStock),
        (&classic, Place::Foundation(6), 0, Illegal::AtHome),
        (&hidden, Place::Pile(1), 1, Illegal::FaceDown),
        (&hidden, Place::Pile(1), 2, Illegal::CoveredByNoRun),
    ] {
        assert_eq!(Lift::at(position, place, index), Err(why));
    }
}

#[test]
fn no_two_games_are_named_or_described_alike() {
    for (nth, game) in GAMES.iter().enumerate() {
        for other in &GAMES[..nth] {
            assert_ne!(game.rules.name, other.rules.name);
            assert_ne!(game.help().in_a_line, other.help().in_a_line);
        }
        let deal = Position::deal(game.rules, DealNumber::MAX);
        let deck = game.slots().into_iter().find(|slot| slot.fan == Fan::Deck);
        assert_eq!(deck.map_or(0, |deck| deck.capacity), deal.stock().len());
    }
}

#[test]
fn the_rates_are_those_of_the_manual() {
    let manual = include_str!("../../../../docs/winnability.md");
    for game in GAMES {
        let start = format!("| {} |", game.rules.title());
        let row = manual.lines().find(|row| row.starts_with(&start)).expect(game.rules.name);
        let cells: Vec<&str> = row.split('|').collect();
        let share =
            |cell: &str| cell.split('%').next().unwrap().trim().parse::<f32>().unwrap() as u8;
        assert_eq!(
            [game.rates.hints_win, game.rates.winnable, game.rates.unwinnable],
            [share(cells[4]), share(cells[2]), share(cells[3])],
            "{row}"
        );
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn the_slots_hold_every_card_and_their_lifts_make_every_legal_move(
        game in random_game(prop::sample::select(RuleSet::ALL)),
    ) {
        let position = game.end().unwrap();
        let (mut cards, mut found) = (0, Vec::from_iter(position.stock_move()));
        for slot in GameRecord::of(position.rules()).slots() {
            let held = slot.place.cards(&position).len();
            prop_assert!(held <= slot.capacity);
            cards += held;
            let lifts = (0..held).filter_map(|index| Lift::at(&position, slot.place, index).ok());
            for lift in lifts.filter(|lift| !lift.moves_card_by_card(&position)) {
                for to in lift.destinations(&position) {
                    let [made] = lift.moves_to(&position, to).unwrap()[..] else { panic!("not one move") };
                    prop_assert_eq!(Action::of(&position, made), Ok(Action::Carry(lift, to)));
                    found.push(made);
                }
            }
        }
        prop_assert_eq!(cards, 52 * usize::from(position.rules().decks));
        let sorted = |moves: &[Move]| moves.iter().map(Move::to_string).collect::<std::collections::BTreeSet<_>>();
        prop_assert_eq!(sorted(&found), sorted(&position.legal_moves()));
    }
}
