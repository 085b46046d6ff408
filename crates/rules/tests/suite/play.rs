use proptest::prelude::*;
use thieves_rules::{Build, Card, Draw, Illegal, Move, Place, Position, Replay, RuleSet, Suit};

use crate::{DEAL_2, mv, position, random_game, seeded, with_piles};

fn any_rules() -> impl Strategy<Value = RuleSet> {
    let builds = prop::sample::select(&[Build::Suit, Build::AlternateColours, Build::OtherSuit]);
    (2..=3u8, 8..=13u8, 3..=5u8, 0..=2u8, builds, any::<[bool; 3]>()).prop_map(
        |(decks, piles, depth, face_down, build, [groups, aces_home, redeal])| {
            let mut rules = RuleSet::FORTY_THIEVES;
            (rules.decks, rules.piles, rules.depth) = (decks, piles, depth);
            (rules.face_down, rules.build, rules.groups) = (face_down, build, groups);
            (rules.aces_home, rules.redeals) = (aces_home, u8::from(redeal));
            rules
        },
    )
}

fn copies(position: &Position, card: Card) -> usize {
    let piles = (0..position.rules().piles).flat_map(|pile| position.pile(pile));
    let in_play = piles.chain(position.waste()).chain(position.stock());
    let homes = position.foundations(card.suit()).iter();
    in_play.filter(|&&other| other == card).count()
        + homes.filter(|&&height| height >= card.rank().number()).count()
}

#[test]
fn deal_numbers_keep_their_cards() {
    for line in include_str!("../../../../testdata/deals.txt").lines() {
        let (number, pack) = line.split_once(": ").unwrap();
        let dealt = position(&format!("deal: {number}"));
        let rows = (0..40).map(|index| &dealt.pile(index % 10)[usize::from(index / 10)]);
        let cards: Vec<_> = rows.chain(dealt.stock().iter().rev()).map(Card::to_string).collect();
        assert_eq!(cards.join(" "), pack, "deal {number}");
    }
}

#[test]
fn the_other_games_keep_their_cards() {
    let layouts = include_str!("../../../../testdata/relatives.txt").trim_end().split("\n\n");
    for rules in &RuleSet::ALL[1..] {
        let line = format!("game: {}\n", rules.name);
        assert!(layouts.clone().any(|layout| layout.contains(&line)), "{}", rules.name);
    }
    for layout in layouts {
        let (number, cards) = layout.strip_prefix("# deal ").unwrap().split_once('\n').unwrap();
        let rules = *position(cards).rules();
        assert_eq!(Position::deal(rules, number.parse().unwrap()).to_string(), cards);
        assert_eq!(rules.title().parse(), Ok(rules));
    }
}

#[test]
fn known_lines_win_on_their_last_move() {
    for line in include_str!("../../../../testdata/wins.txt").lines() {
        let (number, moves) = line.split_once(": ").unwrap();
        let mut game = position(&format!("deal: {number}"));
        for word in moves.split(' ') {
            assert!(!game.is_won());
            game.play(mv(word)).unwrap();
        }
        assert!(game.is_won() && game.legal_moves().is_empty());
    }
}

/// How many sequences of exactly `length` legal moves there are: what chess programs call perft.
fn count_sequences(game: &mut Position, length: usize) -> usize {
    let moves = game.legal_moves();
    if length == 1 {
        return moves.len();
    }
    let count_after = |next: Move| {
        let played = game.play(next).unwrap();
        let count = count_sequences(game, length - 1);
        game.undo(played);
        count
    };
    moves.into_iter().map(count_after).sum()
}

/// The counts, for one move, two moves and so on, come from a separate implementation of the rules.
/// Never replace them with what this one prints.
#[test]
fn counts_of_move_sequences_match_an_independent_implementation() {
    let mut unchecked = RuleSet::ALL.to_vec();
    for case in include_str!("../../../../testdata/perft.txt").split("\n\n") {
        let (cards, counts) = case.split_once("sequences:").unwrap();
        let expected: Vec<usize> = counts.split_whitespace().map(|n| n.parse().unwrap()).collect();
        let mut game = position(cards);
        let found: Vec<usize> =
            (1..=expected.len()).map(|length| count_sequences(&mut game, length)).collect();
        assert_eq!(found, expected, "{cards}");
        assert!(found.len() > 1 && found[1] > 0, "too little is counted: {cards}");
        unchecked.retain(|rules| rules != game.rules());
    }
    assert!(unchecked.is_empty(), "{} has no counts", unchecked[0].name);
}

#[test]
fn the_leftmost_foundation_that_fits_takes_the_card() {
    let mut game = with_piles(&["2H AH AH"]);
    for (word, heights) in [("1-f", [1, 0]), ("1-f", [1, 1]), ("1-f", [2, 1])] {
        game.play(mv(word)).unwrap();
        assert_eq!(game.foundations(Suit::Hearts), heights);
    }
}

#[test]
fn every_refusal_says_why() {
    let opening = position(DEAL_2);
    let ending = with_piles(&["9S 8S", "TS", "KH"]);
    let josephine = position("game: josephine\ndeal: 2");
    for (game, word, why) in [
        (&opening, "w-f", "the waste is empty"),
        (&opening, "1-11", "there is no pile 11"),
        (&opening, "11-1", "there is no pile 11"),
        (&opening, "1-1", "a card cannot move to the pile that it is in"),
        (
            &opening,
            "6-f",
            "the two of hearts cannot go home yet: no foundation ends in the ace of hearts",
        ),
        (
            &opening,
            "2-5",
            "the nine of spades does not go on the ten of hearts: it needs a ten of spades",
        ),
        (
            &opening,
            "9-3",
            "the seven of hearts does not go on the eight of diamonds: it needs an eight of hearts",
        ),
        (
            &ending,
            "3-2",
            "the king of hearts does not go on the ten of spades: a king needs an empty pile",
        ),
        (&ending, "1-2x2", "only one card moves at a time"),
        (&josephine, "1-2x2", "those cards are not a face-up run"),
        (&ending, "4-1", "pile 4 is empty"),
        (&ending, "s", "the stock is empty, and there is no redeal"),
    ] {
        assert_eq!(game.check(mv(word)).unwrap_err().to_string(), why);
    }
}

#[test]
fn a_replay_names_the_move_that_is_refused() {
    let mut replay: Replay = "deal: 2\nmoves: s".parse().unwrap();
    replay.moves.push(mv("1-1"));
    assert!(replay.end().unwrap_err().to_string().starts_with("move 2 (1-1): "));
}

#[test]
fn what_the_rules_say_that_a_game_has_is_on_its_table() {
    for &rules in RuleSet::ALL {
        let mut game = Position::deal(rules, "2".parse().unwrap());
        assert_eq!(rules.has_stock(), !game.stock().is_empty(), "{}", rules.name);
        assert_eq!(rules.hides_cards(), !game.face_down_cards().is_empty(), "{}", rules.name);
        assert_eq!(rules.draw == Draw::Nothing, game.play(Move::Draw).is_err(), "{}", rules.name);
        assert_eq!(rules.has_waste(), !game.waste().is_empty(), "{}", rules.name);
    }
}

#[test]
fn a_redeal_repeats_the_stock_once() {
    let mut rules = RuleSet::FORTY_THIEVES;
    rules.redeals = 1;
    let mut game = Position::deal(rules, "2".parse().unwrap());
    let stock = game.stock().to_vec();
    for _ in 0..65 {
        game.play(Move::Draw).unwrap();
    }
    assert_eq!(game.stock(), stock);
    for _ in 0..64 {
        game.play(Move::Draw).unwrap();
    }
    assert_eq!(game.play(Move::Draw), Err(Illegal::StockEmpty));
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn no_card_is_lost_or_made(replay in random_game(any_rules())) {
        let end = replay.end().unwrap();
        for card in Card::deck() {
            prop_assert_eq!(copies(&end, card), usize::from(end.rules().decks));
        }
    }

    #[test]
    fn undo_retraces_every_position(replay in random_game(prop_oneof![any_rules(), prop::sample::select(RuleSet::ALL)])) {
        let mut game = replay.start.position();
        let trail: Vec<_> = replay.moves.iter().map(|&m| (game.clone(), game.play(m).unwrap())).collect();
        for (before, played) in trail.into_iter().rev() {
            game.undo(played);
            prop_assert_eq!(&game, &before);
        }
    }

    /// The counts of sequences pin the list of moves; this ties `play` to that list.
    #[test]
    fn an_unlisted_move_is_refused_and_changes_nothing(replay in random_game(any_rules())) {
        let end = replay.end().unwrap();
        let legal = end.legal_moves();
        let others = [Place::Stock, Place::Waste, Place::Foundation(0), Place::Foundation(200)];
        let places = (0..15).map(Place::Pile).chain(others);
        for from in places.clone() {
            for to in places.clone().map(Some).chain([None]) {
                for candidate in (0..5).map(|count| Move::Carry { from, to, count }) {
                    let mut game = end.clone();
                    let allowed = game.play(candidate).is_ok();
                    prop_assert_eq!(allowed, legal.contains(&candidate));
                    prop_assert_eq!(allowed, game != end);
                }
            }
        }
    }
}
