use super::*;
use crate::game::history::comma_separated;
use crate::table::frame::Screen;
use crate::table::geometry::Size;
use crate::table::needs::Needs;
use crate::table::plans::frame_for;
use crate::testing::{after, deal, laid_out};

struct Player {
    position: Position,
    settings: Settings,
    hand: Hand,
    time: f64,
    moves: Vec<Move>,
    said: String,
}

impl Player {
    fn at(position: Position) -> Player {
        let (settings, hand) = Default::default();
        Player { position, settings, hand, time: 0.0, moves: Vec::new(), said: String::new() }
    }

    fn layout(&self) -> Layout {
        let screen = Screen {
            size: Size { width: 390.0, height: 700.0 },
            one_row: true,
            ..Screen::default()
        };
        Layout::new(frame_for(screen, Needs::of((&self.position).into())), (&self.position).into())
    }

    fn point(&self, place: Place, buried_by: usize) -> Point {
        let index = Spot::free_end(place, &self.position).index.map(|index| index - buried_by);
        self.layout().rect(Spot { place, index }).corner() + Point { x: 8.0, y: 8.0 }
    }

    fn act(&mut self, act: impl FnOnce(&mut Hand, Scene, f64) -> Outcome) {
        let scene = Scene {
            position: &self.position,
            layout: &self.layout(),
            settings: self.settings,
            lit: None,
        };
        match act(&mut self.hand, scene, self.time) {
            Outcome::Play(moves) => {
                self.position = after(&self.position, &moves);
                self.moves.extend(moves);
                self.hand = Hand::default();
            }
            Outcome::Say(text) | Outcome::Refuse(text) => self.said = text,
            Outcome::Nothing => {}
        }
    }

    fn stroke(&mut self, from: Point, to: Point) -> &mut Player {
        self.time += 100.0;
        self.act(|hand, scene, time| hand.press(scene, from, time));
        self.act(|hand, scene, _| hand.drag(scene, to));
        self.act(|hand, scene, time| hand.release(scene, time));
        self
    }

    fn tap(&mut self, place: Place) -> &mut Player {
        self.stroke(self.point(place, 0), self.point(place, 0))
    }

    fn line(&self) -> String {
        comma_separated(&self.moves)
    }
}

const fn pile(number: u8) -> Place {
    Place::Pile(number - 1)
}

#[test]
fn one_tap_only_selects_and_lights_the_legal_places() {
    let mut player = Player::at(deal(2));
    assert_eq!(player.tap(pile(2)).line(), "");
    assert_eq!(player.hand.legal_places(&player.position), [pile(1)]);
    assert_eq!(player.tap(pile(1)).line(), "2-1");
    assert_eq!(player.tap(pile(2)).tap(Place::Foundation(0)).line(), "2-1,2-f");
}

#[test]
fn a_tap_that_finished_a_move_does_not_begin_a_double_tap() {
    let mut player = Player::at(laid_out("1: 2H\n2: KS AH"));
    assert_eq!(player.tap(pile(2)).tap(pile(1)).tap(pile(1)).line(), "2-1");
}

#[test]
fn a_triple_tap_moves_one_card() {
    let mut player = Player::at(laid_out("1: AS AH"));
    assert_eq!(player.tap(pile(1)).tap(pile(1)).tap(pile(1)).line(), "1-f");
}

#[test]
fn a_slow_second_tap_puts_the_card_down() {
    let mut player = Player::at(laid_out("1: AH"));
    player.tap(pile(1)).time += 1000.0;
    assert_eq!((player.tap(pile(1)).line(), player.hand.held), (String::new(), None));
}

#[test]
fn unsteady_taps_are_still_taps() {
    let mut player = Player::at(deal(2));
    let slide = Point { x: -7.0, y: 0.0 };
    let (nine, ten) = (player.point(pile(2), 0), player.point(pile(1), 0));
    assert_eq!(player.stroke(nine, nine + slide).line(), "");
    assert_eq!(player.stroke(ten, ten + slide).line(), "2-1");
    let ace = player.point(pile(2), 0);
    assert_eq!(player.stroke(ace, ace + slide).stroke(ace, ace + slide).line(), "2-1,2-f");
}

#[test]
fn one_tap_moves_when_asked_to() {
    let mut player = Player::at(deal(2));
    player.settings.one_tap = true;
    assert_eq!(player.tap(pile(2)).tap(pile(2)).tap(Place::Stock).line(), "2-1,2-f,s");
}

#[test]
fn a_near_miss_lands_on_the_legal_pile_that_it_overlaps_most() {
    for (piles, line) in [("1: 9S\n2: KD\n5: 8S", "5-1"), ("1: 9S\n2: 9S\n5: 8S", "5-2")] {
        let mut player = Player::at(laid_out(piles));
        let mostly_on_second = player.point(pile(2), 0) - Point { x: 9.0, y: 0.0 };
        assert_eq!(player.stroke(player.point(pile(5), 0), mostly_on_second).line(), line);
    }
}

#[test]
fn every_refused_drag_says_why() {
    let position =
        after(&laid_out("1: 2D 9S 8S\n2: KD\n3: AH\nwaste: 5C 6C"), &["3-f".parse().unwrap()]);
    for (place, buried_by, why) in [
        (pile(1), 0, "The eight of spades does not go on the king of diamonds"),
        (pile(1), 1, "Only one card moves at a time"),
        (pile(1), 2, "only the free card of a pile"),
        (Place::Waste, 1, "only the top card of the waste"),
        (Place::Foundation(4), 0, "stays there"),
    ] {
        let mut player = Player::at(position.clone());
        player.stroke(player.point(place, buried_by), player.point(pile(2), 0));
        assert!(player.said.contains(why) && player.moves.is_empty(), "{}", player.said);
    }
}

#[test]
fn the_shortcut_is_recorded_as_single_moves() {
    let mut player = Player::at(laid_out("1: 2D 9S 8S\n2: TS"));
    player.settings.sequence_shortcut = true;
    assert_eq!(
        player.stroke(player.point(pile(1), 1), player.point(pile(2), 0)).line(),
        "1-3,1-2,3-2"
    );
}

#[test]
fn a_press_tells_where_the_twin_is() {
    let position = after(&laid_out("1: 7D AH 9S\n2: AH\nwaste: 7D"), &["2-f".parse().unwrap()]);
    for (buried_by, whereabouts) in [(2, "in the waste"), (1, "at home"), (0, "not yet seen")] {
        let mut player = Player::at(position.clone());
        let point = player.point(pile(1), buried_by);
        assert!(player.stroke(point, point).said.contains(whereabouts), "{}", player.said);
    }
}

#[test]
fn where_runs_move_a_tap_takes_as_much_of_one_as_fits() {
    let cards = "game: number-ten\n1: <JD> 9H 8S 7H\n2: TC\n3: 9D";
    assert_eq!(Player::at(laid_out(cards)).tap(pile(1)).tap(pile(2)).line(), "1-2x3");
    assert_eq!(Player::at(laid_out(cards)).tap(pile(1)).tap(pile(3)).line(), "1-3x2");
    assert_eq!(Player::at(laid_out(cards)).tap(pile(1)).tap(pile(4)).line(), "1-4");
    let mut player = Player::at(laid_out(cards));
    player.stroke(player.point(pile(1), 0), player.point(pile(2), 0));
    player.stroke(player.point(pile(1), 1), player.point(pile(4), 0));
    assert_eq!(player.line(), "1-4x2");
}

#[test]
fn a_face_down_card_stays_put_and_unnamed() {
    let mut player = Player::at(laid_out("game: number-ten\n1: <TC> 9H"));
    let back = player.point(pile(1), 1) - Point { x: 0.0, y: 6.0 };
    player.stroke(back, back);
    assert_eq!(player.said, "");
    player.stroke(back, player.point(pile(4), 0));
    assert_eq!(
        (player.line().as_str(), player.said.as_str()),
        ("", "That card is face down until it is uncovered.")
    );
}

#[test]
fn a_double_tap_moves_a_card_that_was_in_hand_already() {
    let mut player = Player::at(deal(2));
    player.tap(pile(2)).time += 1000.0;
    assert_eq!(player.tap(pile(2)).tap(pile(2)).line(), "2-1");
}

#[test]
fn an_empty_pile_that_is_only_grazed_takes_no_card() {
    for (over, said) in [(1, ""), (3, "The eight of spades does not go on the king of diamonds")] {
        let mut player = Player::at(laid_out("1: 4C 8S\n3: KD"));
        let towards_gap = if over == 1 { 6.0 } else { -6.0 };
        let drop = player.point(pile(over), 0) + Point { x: towards_gap, y: 30.0 };
        player.stroke(player.point(pile(1), 0), drop);
        assert!(player.moves.is_empty() && player.said.contains(said), "{}", player.said);
    }
}
