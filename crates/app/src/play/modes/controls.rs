//! The controls under the table, for a show, a review or a trial.

use std::mem;

use thieves_rules::Turn;
use thieves_words::say;

use super::mode::Mode;
use super::naming::Step;
use super::trying::{Task, Trying};
use crate::game::history::Change;
use crate::play::core::effect::{Effect, Focus, Motion};
use crate::play::core::event::{Command, Control};
use crate::play::core::stage::Stage;

pub fn begin_trial(stage: &mut Stage, task: Task, turn: Turn) {
    stage.cx.out.say("");
    stage.dock(Mode::Trying(Trying::begin(task, turn)));
}

/// While moves are being tried or cards named, the table's own buttons act on those. Says whether it
/// was such a one.
pub fn command_trial(stage: &mut Stage, command: Command) -> bool {
    if let (Mode::Naming(naming), Command::Undo) = (&stage.mode, command) {
        let mut step = naming.step.clone();
        if step.answers.pop().is_some() {
            stage.take(step)
        } else {
            stage.undock()
        }
        return true;
    }
    let Stage { cx, mode: Mode::Trying(trying), .. } = stage else { return false };
    let is_problem = matches!(trying.task, Task::Problem(_));
    match command {
        Command::Undo => trying.undo(cx),
        Command::Restart => trying.again(),
        Command::Redo => {}
        Command::Auto => match trying.playback.shown().auto_moves() {
            moves if moves.is_empty() || !trying.takes_moves() => {}
            moves => trying.play(cx, moves),
        },
        Command::Hint if is_problem => trying.hint(cx),
        Command::Verdict | Command::Rescue if is_problem => trying.ask_for_verdict(cx),
        Command::ShowMe if is_problem => trying.ask_for_answer(cx),
        Command::Hint => control(stage, Control::ShowAnswer),
        _ => return false,
    }
    stage.lay_out(Motion::Move);
    true
}

pub fn control(stage: &mut Stage, control: Control) {
    let Stage { cx, mode, speed, .. } = stage;
    match (control, &mut *mode) {
        (_, Mode::Game) => return,
        (Control::ShowAnswer, Mode::Trying(Trying { task: Task::Retry(review), .. })) => {
            review.show_answer();
            return close(stage);
        }
        (Control::NextFinding, Mode::Trying(Trying { task: Task::Retry(review), .. })) => {
            review.go_on();
            return close(stage);
        }
        (Control::Name(card), Mode::Naming(naming)) if naming.possible.contains(&card) => {
            let (mut step, place) = (naming.step.clone(), naming.place);
            step.answers.push(card);
            stage.take(step);
            if stage.mode.playback().is_none() && !stage.cx.position().is_won() {
                stage.cx.out.push(Effect::Focus(Focus::Place(place)));
            }
            return;
        }
        (Control::Close, _) => return close(stage),
        (Control::PlayFromHere, Mode::Trying(trying @ Trying { task: Task::Problem(_), .. })) => {
            trying.play_on()
        }
        (Control::PlayFromHere, _) => return play_from_here(stage),
        (Control::Seek(at), mode) => mode.take_control().into_iter().for_each(|it| it.seek(at)),
        (Control::Step(by), mode) => mode.take_control().into_iter().for_each(|it| it.step(by)),
        (Control::ChangeSpeed, _) => *speed = speed.next(),
        (Control::PlayOrPause, Mode::Watching(watching)) => {
            watching.play_or_pause(*speed, &mut cx.out)
        }
        (Control::ThinkLonger, Mode::Reviewing(review)) => review.think_longer(cx),
        (Control::NextFinding, Mode::Reviewing(review)) => review.go_on(),
        (Control::ShowAnswer, Mode::Reviewing(review)) => review.show_answer(),
        (Control::TryAgain, Mode::Trying(trying)) => trying.again(),
        (Control::ShowAnswer, Mode::Trying(trying)) => trying.ask_for_answer(cx),
        (Control::TryAgain | Control::ShowPlan, Mode::Reviewing(review)) => {
            review.is_moved_by_hand = true;
            let plan = review.better_plan().filter(|_| control == Control::ShowPlan);
            let turn = review.turn(cx);
            if let Mode::Reviewing(review) = mem::take(mode) {
                let mut trying = Trying::begin(Task::Retry(review), turn);
                plan.into_iter().for_each(|plan| trying.show_plan(plan));
                stage.dock(Mode::Trying(trying));
            }
        }
        (
            Control::PlayOrPause
            | Control::Name(_)
            | Control::ThinkLonger
            | Control::NextFinding
            | Control::TryAgain
            | Control::ShowAnswer
            | Control::ShowPlan,
            _,
        ) => {}
    }
    stage.cx.out.say("");
    stage.lay_out(Motion::Move);
}

fn close(stage: &mut Stage) {
    match mem::take(&mut stage.mode) {
        Mode::Trying(Trying { task: Task::Retry(review), .. }) => {
            stage.dock(Mode::Reviewing(review))
        }
        _ => stage.refresh(Motion::Move),
    }
}

fn play_from_here(stage: &mut Stage) {
    let (rewind, moves) = match &stage.mode {
        Mode::Game | Mode::Naming(_) => return,
        Mode::Watching(_) => return stage.take_over(),
        Mode::Reviewing(review) => (Some(review.playback.cursor()), Vec::new()),
        Mode::Trying(trying) => match &trying.task {
            Task::Retry(review) => (Some(review.playback.cursor()), trying.tried()),
            Task::WhyNot | Task::Problem(_) => (None, trying.tried()),
        },
    };
    let has_left_a_line = rewind.is_some_and(|at| stage.apply(&Change::Rewind(at)));
    // The review may have shown what to play here.
    rewind.inspect(|&at| stage.cx.session.note(|game| game.note_advice_at(at)));
    stage.undock();
    stage.take(Step::new(moves, false));
    if has_left_a_line {
        stage.cx.out.say(say!(undo_returns_to_line));
    }
}
