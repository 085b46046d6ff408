//! Taps that must do no more than the player meant.

use thieves_rules::Place;

use super::rig::{Rig, assert_contains};
use crate::play::Event;
use crate::store::settings::Switch;
use crate::table::geometry::Point;
use crate::table::gesture::Gesture::{self, Drag, Pinch, Press, Release};
use crate::table::keys::Key;
use crate::table::spot::Spot;
use crate::testing::{laid_out, position_link};

const FIRST: Place = Place::Pile(0);

fn with_one_tap(lines: &str) -> Rig {
    let mut rig = Rig::open(&position_link(laid_out(lines)));
    rig.turn_on(Switch::OneTap);
    rig
}

fn on(rig: &Rig, place: Place) -> Point {
    rig.point(Spot::free_end(place, rig.shown())) + Point { x: 20.0, y: 20.0 }
}

fn moves_after(rig: &mut Rig, gestures: &[Gesture]) -> usize {
    gestures.iter().fold(rig, |rig, &gesture| rig.send(Event::Gesture(gesture))).moves()
}

#[test]
fn where_one_tap_moves_a_double_tap_moves_one_card() {
    let mut rig = with_one_tap("1: AD AC AS AH");
    let (first, apart) = (on(&rig, FIRST), Point { x: 8.0, y: 8.0 });
    let mut tap = |(at, time)| moves_after(&mut rig, &[Press(at, time), Release(at, time)]);
    assert_eq!([(first, 0.0), (first + apart, 150.0), (first, 600.0)].map(&mut tap), [1, 1, 2]);
    assert_eq!(
        rig.wait(2000).key(Key::Tap(FIRST), None).wait(150).key(Key::Tap(FIRST), None).moves(),
        3
    );
}

#[test]
fn a_card_that_is_held_or_carried_away_and_back_stays() {
    let mut rig = with_one_tap("1: KD AH");
    let at = on(&rig, FIRST);
    let away = at + Point { x: 200.0, y: 0.0 };
    assert_eq!(moves_after(&mut rig, &[Press(at, 0.0), Drag(away), Release(at, 300.0)]), 0);
    assert_eq!(moves_after(&mut rig, &[Press(at, 1000.0), Release(at, 1700.0)]), 0);
    assert_contains(&rig.line(), "Its twin");
}

#[test]
fn where_one_tap_moves_keys_can_choose_between_two_places() {
    let mut rig =
        with_one_tap("1: 8S\n2: 9S\n3: 9S\n4: KC\n5: KC\n6: KD\n7: KD\n8: KH\n9: KH\n10: AD");
    assert_contains(rig.key(Key::Tap(FIRST), None).spoken(), "pile 3");
    rig.key(Key::Tap(Place::Pile(2)), None).hesitate().key(Key::Tap(Place::Pile(9)), None);
    assert_eq!(rig.play.game().journal(), "1-3 10-f ");
}

#[test]
fn a_double_click_deals_one_row_or_makes_one_shift_but_turns_two_cards() {
    for (game, moves) in [("spider", 1), ("crescent", 1), ("forty-thieves", 2)] {
        let mut rig = Rig::open(&format!("#deal=2&game={game}"));
        assert_eq!(rig.click(Place::Stock).wait(150).click(Place::Stock).moves(), moves, "{game}");
        assert_eq!(rig.wait(500).click(Place::Stock).moves(), moves + 1, "{game}");
    }
}

#[test]
fn a_pinch_that_starts_on_the_stock_turns_no_card_and_a_sliding_tap_turns_one() {
    let mut rig = Rig::open("#deal=2");
    let at = on(&rig, Place::Stock);
    let away = at + Point { x: 150.0, y: 40.0 };
    assert_eq!(moves_after(&mut rig, &[Press(at, 0.0), Pinch, Release(at, 90.0)]), 0);
    assert_eq!(moves_after(&mut rig, &[Press(at, 200.0), Drag(away), Release(away, 290.0)]), 1);
}
