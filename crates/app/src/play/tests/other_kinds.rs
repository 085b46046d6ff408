//! Spider, Beleaguered Castle and Crescent at the table.

use thieves_coach::{Outcome, played_in_haste};
use thieves_rules::{Action, Lift, Move, Place, Replay, RuleSet};

use super::rig::Rig;
use crate::game::link;
use crate::play::{Command, Control, Form};
use crate::table::keys::Key;
use crate::table::marks::pinned;
use crate::table::speech::label;
use crate::testing::position_link;

fn easy(game: &str) -> Rig {
    let mut rig = Rig::open("");
    rig.submit(Form::Kind(game.to_owned()));
    assert!(rig.play.game().title().ends_with("Easy"), "{game}");
    rig
}

#[test]
fn dragging_what_each_hint_lights_wins_an_easy_deal_through_a_reload() {
    for game in ["spider", "spider-two-suits", "spider-one-suit", "beleaguered-castle", "crescent"]
    {
        let mut rig = easy(game);
        while rig.play.victory().is_none() {
            let (made, moves) = (rig.hint(), rig.moves());
            assert_eq!(rig.make(made).moves(), moves + 1, "{made} in {}", rig.shown());
        }
        assert_eq!((rig.reload().stats().won, rig.play.game().rules().name), (1, game));
    }
}

#[test]
fn the_stock_counts_rows_or_shifts_and_says_why_it_stops() {
    let mut rig = Rig::open("#game=spider&deal=2");
    assert_eq!(label(rig.click(Place::Stock).shown().into(), Place::Stock), "Stock: 4 rows");
    assert!(rig.spoken().starts_with("Dealt ") && rig.spoken().ends_with("4 rows left."));
    rig.go_to("#game=crescent&deal=2").play("s s");
    assert_eq!(label(rig.shown().into(), Place::Stock), "Shift the piles: 1 left");
    assert_eq!(
        label(rig.shown().into(), Place::Foundation(4)),
        "Foundation 5, clubs, going down: king of clubs"
    );
    assert_eq!(rig.play("s").hesitate().click(Place::Stock).line(), "No shift is left.");
    rig.go_to("#game=beleaguered-castle&deal=2").key(Key::Tap(Place::Stock), None);
    assert_eq!(rig.key(Key::Across(1), None).moves(), 0);
}

#[test]
fn an_open_game_has_no_stock_to_open_and_no_help_to_count_for_it() {
    let mut rig = Rig::open("#deal=2");
    rig.press(Command::OpenStock(true)).submit(Form::Kind("crescent".to_owned()));
    let summary = &rig.play.game().summary;
    assert!(!summary.open_stock && !summary.coached);
    assert_eq!(rig.ask(Command::Verdict).line(), "Winnable.");
}

#[test]
fn a_review_of_an_open_game_blames_the_losing_move_and_lets_it_be_tried_again() {
    let start = easy("beleaguered-castle").play.game().start().clone();
    let rules: RuleSet = *start.rules();
    let lost = |number| {
        let game = played_in_haste(thieves_rules::Start::Deal(rules, number));
        Some(game).filter(|game| !game.end().unwrap().is_won())
    };
    let deals =
        thieves_coach::deals::Grade::Medium.deals(&rules, &thieves_rules::games::fetched_deals());
    let game = deals.into_iter().find_map(lost).unwrap();
    let mut rig = Rig::open(&link::write(&game, false));
    let dock = rig.ask(Command::Review).play.dock();
    assert!(dock.can_be_tried_again() && dock.label() == "The losing move.");
    assert_eq!(dock.review.review.play(), Some(-1.0));

    let (losing, winning) =
        (game.moves[dock.cursor], dock.finding().unwrap().decision().better.moves[0]);
    let outcome = |rig: &mut Rig, made| {
        rig.control(Control::TryAgain).make(made).think().play.dock().trial.outcome
    };
    assert!(matches!(Action::of(rig.shown(), losing), Ok(Action::Carry(..))));
    assert_eq!(outcome(&mut rig, losing), Some(Outcome::Wrong));
    assert!(matches!(outcome(&mut rig, winning), Some(Outcome::Right | Outcome::GoOn)));
}

#[test]
fn a_review_of_spider_finds_fault_with_dealing_in_haste() {
    let mut rig = Rig::open("#game=spider-two-suits&deal=2&moves=s,s,s,s,s");
    let report = rig.ask(Command::Review).play.dock().review.review;
    assert!(
        report.play().unwrap() < -0.05 && report.decisions[0].made() == Move::Draw,
        "{report:?}"
    );
}

#[test]
fn spider_keeps_its_score_and_its_dead_end_counts_cards_turned() {
    let mut rig = Rig::open("#deal=5&game=spider");
    assert_eq!(rig.play("s").play.tally(), "Score 499");
    rig.get_stuck().think();
    let backs: usize = (0..10).map(|pile| rig.shown().face_down(pile)).sum();
    let result = rig.play.dead_end().unwrap();
    assert_eq!(result.score, format!("Stuck: {} cards turned up", 44 - backs));
    assert!(result.par.contains("ar is ") && result.par.ends_with(" turned up."), "{result:?}");
    assert_eq!(rig.key(Key::DealAgain, None).play.tally(), "Score 500");
}

#[test]
fn spider_shades_the_cards_that_cannot_be_picked_up() {
    let rig = Rig::open("#deal=5&game=spider&moves=s,s");
    for place in (0..10).map(Place::Pile) {
        let can_lift = |&index: &usize| Lift::at(rig.shown(), place, index).is_ok();
        assert_eq!((0..).find(can_lift), Some(pinned(rig.shown(), place)));
    }
}

#[test]
fn spider_says_when_too_few_cards_are_left_to_deal_on() {
    let stock = "AS 2S 3S 4S 5S 6S 7S 8S 9S TS";
    let text = format!(
        "game: spider-one-suit\nfoundations: KS KS KS KS KS KS KS\n1: KS QS JS\nstock: {stock}"
    );
    let position = text.parse::<Replay>().unwrap().end().unwrap();
    let mut rig = Rig::open(&position_link(position));
    assert!(rig.click(Place::Stock).line().ends_with("none can be dealt."));
}
