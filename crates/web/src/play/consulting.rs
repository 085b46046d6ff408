//! Puts the player's requests to the coach, routes the worker's answers, and acts on the advice.

use thieves_coach::Answer;

use super::coaching::{self, Advice};
use super::context::Context;
use super::effect::Motion;
use super::enquiries::{Enquiry, Goal};
use super::event::Control;
use super::mode::Mode;
use super::output::Offer;
use super::playing::Situation;
use super::result;
use super::reviewing::Reviewing;
use super::stage::{Idle, Stage};
use super::watching::Watching;
use crate::game::history::Change;
use crate::table::gesture::Hand;
use crate::words::{counted, sentence};

pub fn hint(stage: &mut Stage) {
    stage.control(Control::Close);
    stage.playing.hand = Hand::default();
    stage.cx.out.draw(Motion::Move, false);
    if stage.playing.situation == Situation::Won {
        return stage.cx.out.say("");
    }
    // A search for the answer kept on screen would take the place of this hint's search.
    stage.idle.take_if(|_| stage.cx.game().summary.open_stock);
    let advice = coaching::hint(&mut stage.cx);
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

/// Leaves any show or review, and notes that the game has had help.
fn begin_coaching(stage: &mut Stage) {
    stage.refresh(Motion::None);
    stage.idle = None;
    stage.cx.session.note(|game| game.coached = true);
}

/// In a pause, asks for the answer that is kept on screen, or else readies the worker.
pub fn pause_in_play(Stage { cx, idle, .. }: &mut Stage) {
    match idle.take() {
        Some(idle) if cx.session.settings().keep_verdict && !cx.questions.has_failed => {
            coaching::keep_verdict(cx, idle.step_from);
        }
        Some(Idle { step_from: Some(_) }) => cx.questions.warm_up(&mut cx.out),
        _ => {}
    }
}

pub fn answered(stage: &mut Stage, id: u32, text: &str) {
    let Some(answer) = Answer::read(text) else {
        return worker_failed(stage, "its answer made no sense");
    };
    if let Some(enquiry) = stage.cx.questions.answered(id) {
        reply(stage, enquiry, Some(answer));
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
    // Nobody asked for par, so its failure is no news.
    if unanswered.iter().any(|&enquiry| enquiry != Enquiry::Par) {
        stage.cx.out.say("");
        stage.cx.standing = None;
        stage.cx.out.warning = format!(
            "The coach has stopped, perhaps for lack of memory ({cause}). Your game is safe, and Hint still finds a simple move."
        );
    }
    unanswered.into_iter().for_each(|enquiry| reply(stage, enquiry, None));
}

/// `answer` is `None` if the worker failed.
fn reply(stage: &mut Stage, enquiry: Enquiry, answer: Option<Answer>) {
    let cx = &mut stage.cx;
    let advice = match (enquiry, &mut stage.mode) {
        (Enquiry::Hint(preface), _) => Some(coaching::hint_answered(cx, preface, answer)),
        (Enquiry::HintForReview, Mode::Reviewing(review)) => {
            review.conclude(cx, answer);
            return stage.lay_out(Motion::Move);
        }
        (Enquiry::HintForReview, _) => None,
        (Enquiry::Par, _) => return result::par_answered(stage, answer),
        (Enquiry::Search { at, nodes, goal }, mode) => {
            let timeline = answer.map(|answer| cx.learn(at, nodes, &answer));
            if let (Goal::Review, Mode::Reviewing(review)) = (goal, mode) {
                review.searched(cx, timeline);
                return stage.lay_out(Motion::Move);
            }
            coaching::searched(cx, goal, timeline)
        }
    };
    follow(stage, advice);
}

fn follow(stage: &mut Stage, advice: Option<Advice>) {
    match advice {
        // A card that was picked up meanwhile stays in the hand.
        Some(Advice::Hint(next, text)) => {
            if !std::mem::replace(&mut stage.playing.is_hint_counted, true) {
                stage.cx.session.note(|game| game.hints += 1);
            }
            stage.playing.lit = Some(next);
            stage.cx.out.draw(Motion::Move, false);
            stage.cx.out.say(&text);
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
