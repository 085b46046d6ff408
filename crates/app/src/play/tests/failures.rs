//! A worker that fails, falls silent or talks nonsense.

use super::rig::{Rig, assert_contains, packed};
use crate::play::{Command, Effect, Event, Lane};
use crate::store::settings::Switch;

fn failure() -> Event {
    Event::WorkerFailed("it could not be loaded".to_owned())
}

#[test]
fn the_page_says_so_hint_still_works_and_a_later_try_recovers() {
    let mut rig = Rig::open("#deal=2");
    let next = rig.press(Command::Hint).send(failure()).lit().unwrap();
    assert_contains(&rig.play.warning(), "The coach has stopped");
    assert!(rig.effects.contains(&Effect::StopWorker));
    assert_contains(&rig.make(next).ask(Command::Verdict).line(), "Winnable");
}

#[test]
fn a_failure_with_no_question_asked_troubles_nobody() {
    assert_eq!(Rig::open("#deal=2").play("s").wait(300).send(failure()).play.warning(), "");
}

#[test]
fn the_answer_kept_on_screen_is_not_asked_for_again_and_again() {
    let mut rig = Rig::open("#deal=2");
    rig.turn_on(Switch::KeepVerdict).wait(300).send(failure()).play("s").wait(300);
    assert_eq!((rig.is_asking(), rig.play.warning().as_str()), (false, ""));
}

#[test]
fn silence_is_a_failure_only_while_the_page_is_in_view() {
    let mut rig = Rig::open("#deal=1");
    rig.press(Command::Verdict).wait(10_000).send(Event::WorkerAlive).wait(10_000);
    assert_eq!(rig.send(Event::Visible(false)).wait(60_000).play.warning(), "");
    assert_contains(
        &rig.send(Event::Visible(true)).wait(15_000).play.warning(),
        "no longer answers",
    );
    assert_eq!(rig.line(), "");
}

#[test]
fn a_wrong_answer_is_not_believed() {
    for (command, lane, text) in [
        (Command::Verdict, Lane::Searches, r#"{"Winnable":["s","s"]}"#),
        (Command::Verdict, Lane::Searches, "maybe"),
        (Command::Hint, Lane::Hints, r#"{"Plans":[{"moves":["1-f"],"chance":"Won"}]}"#),
    ] {
        let mut rig = Rig::open("#deal=2");
        let (id, _) = rig.press(command).lanes[lane as usize].take().unwrap();
        rig.send(Event::Answered { id, packed: packed(text) });
        assert!(!rig.line().contains("Winnable"), "{}", rig.line());
        assert!(rig.lit().is_none_or(|next| rig.shown().check(next).is_ok()));
    }
}
