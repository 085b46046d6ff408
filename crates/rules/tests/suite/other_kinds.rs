//! What is particular to Spider, Beleaguered Castle and Crescent.

use thieves_rules::{Illegal, Lift, Move, Place, Position, Replay, Suit};

use crate::{mv, position};

const SPIDER: &str = "game: spider-two-suits
foundations: KS KS KS KH KH KH
1: <9H> KS QS JS TS 9S 8S 7S 6S 5S 4S 3S
2: KH 2S AS
3: 3H 2H
stock: AH 4H 5H 6H 7H 8H TH JH QH";

const CRESCENT: &str = "game: crescent
foundations: KC KS KD 6H
falling: AC AS AD 7H
1: 6H 2H AH
2: KH 7H
3: 3H 4H 5H 8H 9H TH JH QH
redeals: 1";

fn spider() -> Position {
    position(&SPIDER.replace("3H 2H", "3H").replace("stock:", "stock: 2H"))
}

fn words(moves: &[Move]) -> String {
    moves.iter().map(Move::to_string).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_whole_suit_goes_home_by_itself_and_comes_back_on_undo() {
    let mut game = spider();
    assert_eq!(words(&game.auto_moves()), "2-1x2");
    let played = game.play(mv("2-1x2")).unwrap();
    assert_eq!((game.cards_home(), game.pile(0).len(), game.face_down(0)), (91, 1, 0));
    game.undo(played);
    assert_eq!(game, spider());
}

#[test]
fn cards_cross_where_a_suits_foundations_meet() {
    let mut game = position(CRESCENT);
    let six = Lift::at(&game, Place::Foundation(2), 5).unwrap();
    assert_eq!(words(&six.moves_to(&game, Place::Foundation(6)).unwrap()), "f3-f7");
    game.play(mv("f3-f7")).unwrap();
    assert_eq!(game.foundations(Suit::Hearts), [5, 8]);
    game.play(mv("s")).unwrap();
    assert_eq!(game.pile(0).last().unwrap().to_string(), "6H");
    game.play(mv("1-f")).unwrap();
}

#[test]
fn every_refusal_says_why() {
    let castle = position("game: beleaguered-castle\ndeal: 2");
    let spent = position(&CRESCENT.replace("redeals: 1", "redeals: 0"));
    for (game, word, why) in [
        (&spider(), "s", Illegal::GapInRow),
        (&spider(), "2-f", Illegal::WholeSuitOnly),
        (&spider(), "w-1", Illegal::NoWaste),
        (&castle, "s", Illegal::NoStock),
        (&castle, "1-f2", Illegal::FoundationNamed),
        (&spent, "s", Illegal::NoShift),
        (&spent, "1-4", Illegal::StaysEmpty),
        (&spent, "f3-2", Illegal::OnlyCrosses),
    ] {
        assert_eq!(game.check(mv(word)), Err(why), "{word}");
    }
    assert_eq!(Lift::at(&spider(), Place::Pile(1), 0), Err(Illegal::NotOneSuit));
    for (from, to, why) in [
        (Place::Stock, Place::Pile(0), Illegal::InStock),
        (Place::Pile(0), Place::Stock, Illegal::NotATarget),
        (Place::Pile(0), Place::Waste, Illegal::NotATarget),
        (Place::Pile(0), Place::Foundation(8), Illegal::NoSuchFoundation(8)),
        (Place::Foundation(255), Place::Foundation(2), Illegal::NoSuchFoundation(255)),
    ] {
        assert_eq!(spent.check(Move::single(from, to)), Err(why));
    }
}

#[test]
fn a_position_that_could_not_arise_is_refused_with_its_cause() {
    let (spider, castle) = (spider().to_string(), position("game: beleaguered-castle\ndeal: 2"));
    for (text, cause) in [
        (SPIDER.to_owned(), "it has 9 cards, and Spider deals them ten at a time"),
        (spider.replace("foundations: KS", "foundations: QS"), "sends home only whole suits"),
        (spider.replace("KH 2S", "KC 2S"), "the king of clubs is not in this game’s pack"),
        (format!("{spider}\nwaste: 2S"), "has no waste"),
        (format!("{castle}\nstock: 2S"), "has no stock"),
        (CRESCENT.replace("redeals: 1", "redeals: 4"), "are 0 to 3"),
        (CRESCENT.replace("3: ", "17: "), "has piles 1 to 16"),
    ] {
        let refusal = text.parse::<Replay>().unwrap_err().to_string();
        assert!(refusal.contains(cause), "{refusal}");
    }
}
