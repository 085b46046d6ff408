//! Puts the player's requests to the coach, routes the worker's answers, and acts on the advice.

use thieves_coach::{Answer, Question};
use thieves_words::say;

use super::advice::{self, Advice};
use super::reason::{Goal, Reason};
use super::{background_review, hints};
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

/// Asks for help that looks at the hidden cards.
pub fn consult(stage: &mut Stage, ask: fn(&mut Context) -> Option<Advice>) {
    if let unknown @ 1.. = stage.cx.position().unknown_cards() {
        stage.undock();

        return stage.cx.out.offer(&say!(no_verdict_yet, unknown), Offer::Review);
    }
    begin_coaching(stage);
    keep_chance(&mut stage.cx);
    let advice = ask(&mut stage.cx);
    follow(stage, advice);
}

pub fn review(stage: &mut Stage) {
    begin_coaching(stage);
    let review = Reviewing::begin(&mut stage.cx);
    stage.dock(Mode::Reviewing(Box::new(review)));
}

/// It counts as a hint.
pub fn why_not(stage: &mut Stage) {
    stage.undock();
    if stage.playing.situation != Situation::Won {
        hints::count(stage);
        controls::begin_trial(stage, Task::WhyNot, stage.cx.turn());
    }
}

/// Leaves any show or review, and notes that the game has had help.
fn begin_coaching(stage: &mut Stage) {
    stage.refresh(Motion::None);
    stage.idle = None;
    stage.cx.session.note(|game| game.coached = true);
}

/// In a pause, asks for what is kept on screen, and has the worker think ahead.
pub fn pause_in_play(Stage { cx, idle, .. }: &mut Stage) {
    let Some(Idle { step_from }) = idle.take().filter(|_| !cx.questions.has_failed) else { return };
    keep_chance(cx);
    if cx.session.settings().keep_verdict {
        advice::keep_verdict(cx, step_from);
    }
    cx.ask(Question::ThinkAhead(cx.played()), Reason::ThinkAhead);
}

/// Where the player has asked for it on the table.
fn keep_chance(cx: &mut Context) {
    if cx.session.settings().show_chance && cx.game().record().calibration.is_some() {
        cx.session.note(|game| game.coached = true);
        cx.ask_for_chance();
    }
}

pub fn answered(stage: &mut Stage, id: u32, packed: &[u8]) {
    let Some(answer) = Answer::unpack(packed) else {
        return worker_failed(stage, say!(answer_made_no_sense));
    };
    if let Some(reason) = stage.cx.questions.answered(id) {
        if stage.cx.out.warning == std::mem::take(&mut stage.cx.questions.warning) {
            stage.cx.out.warning.clear();
        }
        reply(stage, reason, Some(answer));
    }
    stage.cx.questions.await_sign_of_life(&mut stage.cx.out);
}

/// A hidden page may be frozen together with its worker, so its silence means nothing.
pub fn worker_is_silent(stage: &mut Stage) {
    match stage.cx.session.is_visible() && stage.cx.questions.is_waiting() {
        true => worker_failed(stage, say!(no_longer_answers)),
        false => stage.cx.questions.await_sign_of_life(&mut stage.cx.out),
    }
}

pub fn worker_failed(stage: &mut Stage, cause: &str) {
    let unanswered = stage.cx.questions.fail(&mut stage.cx.out);
    if unanswered.iter().any(|reason| reason.was_asked_by_the_player()) {
        stage.cx.out.say("");
        stage.cx.standing = None;
        stage.cx.out.warning = say!(coach_has_stopped, cause);
        stage.cx.questions.warning.clone_from(&stage.cx.out.warning);
    }
    unanswered.into_iter().for_each(|reason| reply(stage, reason, None));
}

/// `answer` is `None` if the worker failed.
fn reply(stage: &mut Stage, reason: Reason, answer: Option<Answer>) {
    let Stage { cx, mode, .. } = stage;
    let (was_at, review) = (mode.playback().map(Playback::cursor), mode.review());
    let mut advice = None;
    match (reason, answer, review) {
        (Reason::Hint, answer, _) => return hints::answered(stage, answer),
        (Reason::NextPlan, answer, _) => return hints::next_plan(stage, answer),
        (Reason::Chance, Some(Answer::Plans(plans)), _) => {
            cx.chance = plans.first().map(|best| best.chance)
        }
        (Reason::Par, answer, _) => result::par_answered(cx, answer),
        (Reason::Debrief, answer, _) => background_review::answered(cx, answer),
        (Reason::Review, answer, Some(review)) => review.weighed(cx, answer),
        (Reason::Narrow, answer, Some(review)) => review.narrowed(cx, answer),
        (Reason::LosingMove, answer, Some(review)) => review.blamed(cx, answer),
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
        (
            Reason::Chance
            | Reason::Review
            | Reason::Narrow
            | Reason::LosingMove
            | Reason::ThinkAhead,
            ..,
        ) => {}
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
        Some(Advice::GoBackTo(at)) => {
            let news = say!(rescued, moves = stage.cx.game().summary.moves - at);
            stage.apply(&Change::Rewind(at));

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
