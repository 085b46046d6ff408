//! Puts the player's requests to the coach, routes the worker's answers, and acts on the advice.

use thieves_coach::{Answer, Question};
use thieves_rules::View;

use super::advice::{self, Advice};
use super::background_review;
use super::reason::{Goal, Reason};
use crate::game::history::Change;
use crate::play::core::context::Context;
use crate::play::core::effect::Motion;
use crate::play::core::output::Offer;
use crate::play::core::stage::{Idle, Stage};
use crate::play::modes::controls;
use crate::play::modes::mode::Mode;
use crate::play::modes::playback::Playback;
use crate::play::modes::playing::Situation;
use crate::play::modes::reviewing::Reviewing;
use crate::play::modes::trying::Task;
use crate::play::modes::watching::Watching;
use crate::play::view::result;
use crate::table::gesture::Hand;
use crate::words::{counted, sentence};

const STOPPED: &str = "The coach has stopped";

/// While a hint is lit, a second press tells the whole plan.
pub fn hint(stage: &mut Stage) {
    stage.undock();
    stage.playing.hand = Hand::default();
    stage.cx.out.draw(Motion::Move, false);
    if stage.playing.situation == Situation::Won {
        return stage.cx.out.say("");
    }
    if stage.playing.lit.is_some() && !advice::follows_a_win(&stage.cx) {
        return stage.cx.ask(Question::Plan(View::of(stage.cx.position())), Reason::Plan);
    }
    // A search for the answer kept on screen would take the place of this hint's search.
    stage.idle.take_if(|_| stage.cx.game().summary.open_stock);
    let advice = advice::hint(&mut stage.cx);
    follow(stage, advice);
}

/// Asks for help that looks at the hidden cards.
pub fn consult(stage: &mut Stage, ask: fn(&mut Context) -> Option<Advice>) {
    begin_coaching(stage);
    let advice = ask(&mut stage.cx);
    follow(stage, advice);
}

pub fn review(stage: &mut Stage) {
    begin_coaching(stage);
    let review = Reviewing::begin(&mut stage.cx);
    stage.dock(Mode::Reviewing(review));
}

/// It counts as a hint.
pub fn why_not(stage: &mut Stage) {
    stage.undock();
    if stage.playing.situation != Situation::Won {
        count_hint(stage);
        controls::begin_trial(stage, Task::WhyNot, stage.cx.position().clone());
    }
}

/// Asking again in the same position is not another hint.
fn count_hint(stage: &mut Stage) {
    if !std::mem::replace(&mut stage.playing.is_hint_counted, true) {
        stage.cx.session.note(|game| game.hints += 1);
    }
}

/// Leaves any show or review, and notes that the game has had help.
fn begin_coaching(stage: &mut Stage) {
    stage.refresh(Motion::None);
    stage.idle = None;
    stage.cx.session.note(|game| game.coached = true);
}

/// In a pause, asks for what is kept on screen, or else readies the worker.
pub fn pause_in_play(Stage { cx, idle, .. }: &mut Stage) {
    if idle.is_some() && cx.session.settings().show_chance && !cx.questions.has_failed {
        let has_chance = cx.game().record().calibration.is_some();
        cx.session.note(|game| game.coached |= has_chance);
        cx.ask_for_chance();
    }
    match idle.take() {
        Some(idle) if cx.session.settings().keep_verdict && !cx.questions.has_failed => {
            advice::keep_verdict(cx, idle.step_from);
        }
        Some(Idle { step_from: Some(_) }) => cx.questions.warm_up(&mut cx.out),
        _ => {}
    }
}

pub fn answered(stage: &mut Stage, id: u32, text: &str) {
    let Ok(answer) = serde_json::from_str(text) else {
        return worker_failed(stage, "its answer made no sense");
    };
    if let Some(reason) = stage.cx.questions.answered(id) {
        if stage.cx.out.warning.starts_with(STOPPED) {
            stage.cx.out.warning.clear();
        }
        reply(stage, reason, Some(answer));
    }
    stage.cx.questions.await_sign_of_life(&mut stage.cx.out);
}

/// A hidden page may be frozen together with its worker, so its silence means nothing.
pub fn worker_is_silent(stage: &mut Stage) {
    match stage.cx.session.is_visible() && stage.cx.questions.is_waiting() {
        true => worker_failed(stage, "it no longer answers"),
        false => stage.cx.questions.await_sign_of_life(&mut stage.cx.out),
    }
}

pub fn worker_failed(stage: &mut Stage, cause: &str) {
    let unanswered = stage.cx.questions.fail(&mut stage.cx.out);
    if unanswered.iter().any(|reason| reason.was_asked_by_the_player()) {
        stage.cx.out.say("");
        stage.cx.standing = None;
        stage.cx.out.warning =
            format!("{STOPPED}: {cause}. Your game is safe, and Hint still finds a simple move.");
    }
    unanswered.into_iter().for_each(|reason| reply(stage, reason, None));
}

/// `answer` is `None` if the worker failed.
fn reply(stage: &mut Stage, reason: Reason, answer: Option<Answer>) {
    let Stage { cx, mode, .. } = stage;
    let (was_at, review) = (mode.playback().map(Playback::cursor), mode.review());
    let mut advice = None;
    match (reason, answer, review) {
        (Reason::Hint(preface), answer, _) => {
            advice = Some(advice::hint_answered(cx, preface, answer))
        }
        (Reason::Plan, Some(Answer::Plan { text, has_more }), _) => {
            cx.out.offer(&text, if has_more { Offer::WholePlan } else { Offer::WhyNot })
        }
        (Reason::Chance, Some(Answer::Chance(chance)), _) => cx.chance = Some(chance),
        (Reason::Par, answer, _) => result::par_answered(cx, answer),
        (Reason::Debrief, answer, _) => background_review::answered(cx, answer),
        (Reason::Review(topic), answer, Some(review)) => review.weighed(cx, topic, answer),
        (Reason::LosingMove, answer, Some(review)) => review.conclude(answer),
        (Reason::Search { at, nodes, goal }, answer, review) => {
            let timeline = answer.map(|answer| cx.learn(at, nodes, &answer));
            match review.filter(|_| goal == Goal::Review) {
                Some(review) => review.searched(cx, timeline),
                None => advice = advice::searched(cx, goal, timeline),
            }
        }
        (Reason::Trial, answer, _) => {
            if let Mode::Trying(trying) = mode {
                trying.ruled(cx, answer);
            }
        }
        (Reason::Plan | Reason::Chance | Reason::Review(_) | Reason::LosingMove, ..) => {}
    }
    // A review that goes on behind a trial must not take the cards out of the player's hand.
    if mode.playback().map(Playback::cursor) != was_at || reason == Reason::Trial {
        stage.lay_out(Motion::Move);
    } else if was_at.is_some() {
        stage.cx.out.draw(Motion::Move, false);
    }
    follow(stage, advice);
}

fn follow(stage: &mut Stage, advice: Option<Advice>) {
    match advice {
        // A card that was picked up meanwhile stays in the hand.
        Some(Advice::Hint(next, text)) => {
            count_hint(stage);
            stage.playing.lit = Some(next);
            stage.cx.out.draw(Motion::Move, false);
            stage.cx.out.offer(&text, Offer::WhyNot);
        }
        Some(Advice::NoHint) => match stage.playing.situation {
            Situation::Open => stage.cx.out.say("No move makes progress."),
            _ => stage.cx.out.say(""),
        },
        Some(Advice::GoBackTo(at)) => {
            let back = counted(stage.cx.game().summary.moves - at, "move");
            stage.apply(&Change::Rewind(at));
            let news = sentence(format!("{back} back, it can be won. Undo returns"));
            stage.cx.out.offer(&news, Offer::ShowMe);
        }
        Some(Advice::Show(line)) => {
            stage.cx.questions.withdraw_all(&mut stage.cx.out);
            stage.cx.out.say("");
            let start = stage.cx.position().clone();
            let watching = Watching::begin(start, line, stage.speed, &mut stage.cx.out);
            stage.dock(Mode::Watching(watching));
        }
        None => {}
    }
}
