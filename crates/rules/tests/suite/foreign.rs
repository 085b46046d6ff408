//! Positions as other programs print them.

use thieves_rules::{Place, Position, Replay, RuleSet, Transcript};

use crate::position;

fn dealt(game: &str) -> Position {
    position(&format!("game: {game}\ndeal: 2"))
}

/// Each pile's cards, with a mark before those that lie face down.
fn piles(table: &Position, mark: &str) -> Vec<Vec<String>> {
    let pile = |pile| {
        let cards = table.pile(pile).iter().enumerate();
        cards
            .map(|(index, card)| {
                format!("{}{card}", if index < table.face_down(pile) { mark } else { "" })
            })
            .collect()
    };
    (0..table.rules().piles).map(pile).collect()
}

fn with_bars(table: &Position) -> String {
    let stock =
        Vec::from_iter(Place::Stock.cards(table).iter().rev().map(|card| format!("|{card}")));
    let lines = |name: &str, lists: Vec<Vec<String>>| {
        String::from_iter(
            lists
                .iter()
                .enumerate()
                .map(|(nth, cards)| format!("{name}{nth}: {}\n", cards.join(" "))),
        )
    };
    lines("Play", piles(table, "|"))
        + &lines("Deal", stock.chunks(10).map(Vec::from).collect())
        + "Off:"
}

#[test]
fn spider_is_known_by_its_cards_with_piles_and_rows_counted_from_0() {
    for game in ["spider", "spider-two-suits", "spider-one-suit"] {
        assert_eq!(position(&with_bars(&dealt(game))), dealt(game), "{game}");
    }
    let slip = with_bars(&dealt("spider-two-suits"))
        .replacen("|KS", "|QS", 1)
        .parse::<Replay>()
        .unwrap_err();
    assert!(
        slip.to_string().contains("read as Spider, Two Suits, five queens of spades"),
        "{slip}"
    );
}

#[test]
fn spiders_suits_may_be_any_and_a_single_one_may_be_left_out() {
    let (one, two) = (dealt("spider-one-suit"), dealt("spider-two-suits"));
    assert_eq!(position(&one.to_string().replace('S', "")), one);
    assert_eq!(position(&two.to_string().replace('S', "C").replace('H', "D")), two);
}

#[test]
fn a_range_stands_for_its_run() {
    let table =
        |run: &str| position(&format!("game: forty-thieves\nfoundations: KC KC KH KH\n1: {run}"));
    assert_eq!(table("9S..7S"), table("9S 8S 7S"));
}

#[test]
fn castle_is_read_as_freecell_solver_prints_it() {
    let castle = dealt("beleaguered-castle");
    let piles = piles(&castle, "");
    let listed = String::from_iter(piles.iter().map(|pile| format!(": {}\n", pile.join(" "))));
    assert_eq!(position(&format!("Foundations: H-A C-A D-A S-A\nFreecells:\n{listed}")), castle);
    let row =
        |row: usize| String::from_iter(piles.iter().map(|pile| format!(" {} ", pile[row]))) + "\n";
    let rows = String::from_iter((0..6).map(row));
    assert_eq!(position(&format!("    H-A C-A D-A S-A\n\n{}\n{rows}", " -- ".repeat(8))), castle);
}

#[test]
fn crescents_foundations_may_share_a_line() {
    let crescent = dealt("crescent");
    assert_eq!(position(&crescent.to_string().replace("\nfalling:", "")), crescent);
}

#[test]
fn cards_that_fit_several_games_are_asked_about() {
    let text = dealt("forty-thieves").to_string().replace("game: forty-thieves", "");
    let doubt = Transcript::guess(&text, "spider".parse().unwrap()).unwrap_err();
    assert!(
        doubt.games().contains(&RuleSet::FORTY_THIEVES)
            && doubt.games().contains(&"josephine".parse().unwrap())
    );
    assert_eq!(position(&text), dealt("forty-thieves"));
}
