//! A game that is played elsewhere, and followed here with its hidden cards unknown.

use proptest::prelude::*;
use thieves_coach::{Coach, Question, finish};
use thieves_rules::{Card, Move, Place, Position, RuleSet};

use super::rig::{Rig, assert_contains};
use crate::game::history::Change;
use crate::game::link;
use crate::play::modes::mode::Mode;
use crate::play::{Command, Control, DockKind, Form};
use crate::store::settings::Switch;
use crate::table::keys::Key;
use crate::testing::{as_seen, deal, deal_of, position_link, random_moves, seeded, win_of_deal_2};

fn entered(known: &Position) -> Rig {
    let mut rig = Rig::open("");
    rig.submit(Form::OwnCards { text: as_seen(known).to_string(), solve: false });
    rig
}

fn name(rig: &mut Rig, code: &str) {
    rig.control(Control::Name(code.parse().unwrap()));
}

/// Makes a move, and answers each question by looking at the real cards, which it plays on too.
fn follow(rig: &mut Rig, real: &mut Position, made: Move) {
    let (before, is_draw) = (rig.moves(), made == Move::Draw);
    let mut seen = real.clone();
    seen.play(made).unwrap();
    let row: Vec<Card> = real.stock().iter().rev().copied().collect();
    rig.make(made);
    while let Mode::Naming(naming) = &rig.play.stage.mode {
        let card = match naming.place {
            Place::Stock => row[0],
            Place::Pile(pile) if is_draw && naming.step.answers.len() == usize::from(pile) => {
                row[usize::from(pile)]
            }
            place => *place.cards(&seen).last().unwrap(),
        };
        assert!(naming.possible.contains(&card) && rig.moves() == before);
        rig.control(Control::Name(card));
    }
    assert_eq!(rig.moves(), before + 1);
    *real = seen;
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 2, ..seeded() })]

    #[test]
    fn hints_and_review_are_the_same_as_with_the_cards_known(number in 1..1000u128, picks in prop::collection::vec(any::<u16>(), 24)) {
        let mut coaches = [Coach::default(), Coach::default()];
        for &rules in RuleSet::ALL {
            let mut real = deal_of(rules, number);
            let mut rigs = [entered(&real), Rig::open(&position_link(real.clone()))];
            for (nth, made) in random_moves(&real, &picks).into_iter().enumerate() {
                follow(&mut rigs[0], &mut real, made);
                rigs[1].make(made);
                if nth % 8 == 7 && rules.hides_cards() {
                    let [unknown, known] = rigs.each_mut().map(|rig| (rig.ask(Command::Hint).lit(), rig.line()));
                    prop_assert_eq!(unknown, known, "{}", rules.name);
                }
            }
            prop_assert_eq!(rigs[0].reload().shown(), &as_seen(&real));
            let [unknown, known] = [0, 1].map(|nth| {
                // As the worker gets it.
                let sent = serde_json::to_string(&Question::Review(rigs[nth].play.stage.cx.played())).unwrap();
                let question = serde_json::from_str(&sent).unwrap();
                finish(|| coaches[nth].work(&question)).pack()
            });
            prop_assert_eq!(unknown, known, "{}", rules.name);
        }
    }
}

#[test]
fn a_followed_game_is_kept_has_a_verdict_only_at_last_and_counts_for_nothing() {
    let (mut real, mut rig) = (deal(2), entered(&deal(2)));
    assert_eq!(rig.ask(Command::Verdict).line(), "With 64 unknown cards, there is no verdict.");
    assert!(!rig.press(Command::OpenStock(true)).play.table().unwrap().0.open_stock);
    for made in win_of_deal_2() {
        follow(&mut rig, &mut real, made);
        if real.stock().len() == 30 && made == Move::Draw {
            assert_contains(
                &rig.ask(Command::Review).control(Control::Seek(999)).play.dock().caption(),
                "no verdict",
            );
            let shared = link::write(&rig.control(Control::Close).play.game().transcript(), false);
            assert!(shared.contains(",s=") && Rig::open(&shared).shown() == rig.shown());
        } else if real.stock().is_empty() && made == Move::Draw {
            assert_contains(&rig.ask(Command::Verdict).line(), "Winnable");
        }
    }
    assert!(
        rig.play.victory().is_some()
            && rig.play.session().played(RuleSet::FORTY_THIEVES).len() == 1
    );
    assert_eq!(rig.stats(), Default::default());
    let mut elsewhere = Rig::open("");
    assert_eq!(
        elsewhere.import(&rig.export()).dialog().unwrap().sheet.latest[0].moves,
        rig.moves()
    );
}

#[test]
fn undo_takes_back_a_wrong_answer_and_a_restart_keeps_what_was_seen() {
    let mut rig = entered(&deal(2));
    name(rig.play("s"), "KS");
    assert_eq!(rig.press(Command::Undo).shown(), &as_seen(&deal(2)));
    assert_contains(&rig.press(Command::Redo).shown().to_string(), "waste: KS");
    name(rig.press(Command::Undo).play("s"), "KH");
    assert_contains(
        &rig.press(Command::Restart).reload().play("s").shown().to_string(),
        "waste: KH",
    );
    assert_eq!(rig.play("s").key(Key::Hint, None).play.dock_kind(), Some(DockKind::Naming));
    assert_eq!((rig.key(Key::PutDown, None).play.dock_kind(), rig.moves()), (None, 1));
    assert!(!rig.apply(&Change::play(vec![Move::Draw])));
}

#[test]
fn spiders_row_is_named_pile_by_pile_and_shows_no_stand_in() {
    let mut rig = entered(&deal_of("spider".parse().unwrap(), 2));
    let before = rig.shown().clone();
    name(rig.play("s"), "KD");
    name(&mut rig, "KS");
    assert_eq!(
        rig.press(Command::Undo).play.dock().asking.question(),
        "Which card came up in pile 2?"
    );
    assert_eq!(
        (rig.shown().pile(0).last().unwrap().to_string(), rig.shown().pile(1).len()),
        ("KD".to_owned(), before.pile(1).len())
    );
    assert_eq!(rig.press(Command::Undo).press(Command::Undo).shown(), &before);
}

#[test]
fn a_row_that_is_half_named_outlasts_a_reload_until_it_is_taken_back() {
    let mut rig = entered(&deal_of("spider".parse().unwrap(), 2));
    name(rig.play("s"), "KD");
    name(&mut rig, "KS");
    let half_dealt = rig.shown().clone();
    assert_eq!(rig.reload().shown(), &half_dealt);
    assert_eq!(rig.reload().play.dock().asking.question(), "Which card came up in pile 3?");
    (0..3).for_each(|_| _ = rig.press(Command::Undo));
    assert_eq!((rig.reload().play.dock_kind(), rig.moves()), (None, 0));
    name(rig.play("s"), "KD");
    assert_eq!(Rig::in_browser(&rig.browser, "#deal=2").play.dock_kind(), None);
}

#[test]
fn safe_autoplay_waits_for_the_name() {
    let mut rig = entered(&deal(2));
    rig.turn_on(Switch::SafeAutoplay).play("s");
    let home = rig.shown().cards_home();
    name(&mut rig, "AH");
    assert!(rig.shown().cards_home() > home && rig.shown().waste().is_empty());
    assert_eq!(rig.press(Command::Undo).shown(), &as_seen(&deal(2)));
}
