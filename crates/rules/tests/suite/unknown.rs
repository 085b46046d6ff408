//! Cards that nobody knows, and the moves that name them.

use proptest::prelude::*;
use thieves_rules::{Hidden, Place, Position, Replay, RuleSet, Start, Transcript};

use crate::{DEAL_2, position, random_game, seeded};

fn as_seen(known: &Position) -> Position {
    let mut seen = known.clone();
    for place in (0..known.rules().piles).map(Place::Pile).chain([Place::Stock]) {
        (0..place.face_down(known)).for_each(|index| seen.forget(Hidden { place, index }));
    }
    seen
}

fn unknown(game: &str) -> String {
    as_seen(&position(&format!("game: {game}\ndeal: 2"))).to_string()
}

fn refusal(text: &str) -> String {
    text.parse::<Replay>().unwrap_err().to_string()
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn naming_each_card_as_it_comes_gives_the_same_table(game in random_game(prop::sample::select(RuleSet::ALL))) {
        let mut known = game.start.position();
        let (start, mut seen, mut moves) = (Start::Position(as_seen(&known)), as_seen(&known), Vec::new());
        for &made in &game.moves {
            moves.push(seen.named_by(made, &known));
            seen.play_named(moves.last().unwrap()).unwrap();
            known.play(made).unwrap();
        }
        let written = Transcript { start, moves };
        prop_assert_eq!(Transcript::guess(&written.to_string(), RuleSet::FORTY_THIEVES), Ok(written.clone()));
        prop_assert_eq!(&written.resolved().unwrap().end().unwrap(), &seen);
        prop_assert_eq!(Start::read_as_written(&seen.to_string()), Some(Start::Position(seen.clone())));
        prop_assert_eq!(seen, if known.is_redealt() { known } else { as_seen(&known) });
    }
}

#[test]
fn any_usual_sign_is_an_unknown_card() {
    for sign in ["?", "??", "(?)", "xx", "X", "**", "__", "[]", "|XX", "unknown"] {
        let text = unknown("rank-and-file");
        assert_eq!(position(&text.replace("<??>", sign)).to_string(), text, "{sign}");
    }
}

#[test]
fn a_stock_that_is_left_out_or_only_counted_is_unknown() {
    let whole = unknown("forty-thieves");
    let piles = whole.split("stock:").next().unwrap();
    for stock in ["", "stock: ?", "Talon: ?", "stock: 64 cards", "stock (64 cards): ??"] {
        assert_eq!(position(&format!("{piles}{stock}")).to_string(), whole, "{stock}");
    }
    assert!(refusal(&format!("{piles}stock: 63 cards")).contains("there are 103 cards here"));
}

#[test]
fn a_slip_is_never_taken_for_an_unknown_card() {
    let (classic, spider) = (unknown("forty-thieves"), unknown("spider"));
    let without_stock = |text: &str| text.split("stock:").next().unwrap().to_owned();
    for (text, cause) in [
        (DEAL_2.replacen(" 7D", "", 1), "one seven of diamonds is missing"),
        (classic.replacen(" 7D", "", 1), "there are 103 cards here"),
        (without_stock(&classic).replacen(" 7D", "", 1), "That leaves 65 for the stock"),
        (without_stock(&spider).replacen(" <??>", "", 1), "deals them ten at a time"),
        (classic.replacen("7D", "??", 1), "must be named"),
        (classic.replacen("7D", "7?", 1), "is half a card"),
    ] {
        assert!(refusal(&text).contains(cause), "{}", refusal(&text));
    }
}

#[test]
fn a_move_must_name_what_it_turns_and_only_a_card_that_is_left() {
    let after = |moves: &str| format!("{}\nmoves: {moves}", unknown("forty-thieves"));
    assert!(position(&after("s=KS s=10♦")).to_string().contains("waste: KS TD"));
    for (moves, cause) in [
        ("s", "move 1 (s)"),
        ("s=7D s=7D", "seven of diamonds"),
        ("2-1=7H", "move 1"),
        ("s=7", "does not name"),
    ] {
        assert!(refusal(&after(moves)).contains(cause), "{}", refusal(&after(moves)));
    }
}
