//! The controls under the table, for a show, a review or a trial.

use std::mem;

use thieves_rules::{Position, Replay, Start};

use super::mode::Mode;
use super::trying::{Task, Trying};
use crate::game::history::Change;
use crate::game::link;
use crate::play::core::effect::Motion;
use crate::play::core::event::Control;
use crate::play::core::stage::Stage;
use crate::store::current::Choice;

pub fn begin_trial(stage: &mut Stage, task: Task, start: Position) {
    stage.cx.out.say("");
    stage.dock(Mode::Trying(Trying::begin(task, start)));
}

/// Returns the game to go to, if the player plays on from a puzzle.
pub fn control(stage: &mut Stage, control: Control) -> Option<Choice> {
    let Stage { cx, mode, speed, .. } = stage;
    match (control, &mut *mode) {
        (_, Mode::Game) => return None,
        (Control::Close, _) => {
            match mem::take(mode) {
                Mode::Trying(Trying { task: Task::Retry(review), .. }) => {
                    stage.dock(Mode::Reviewing(*review))
                }
                _ => stage.refresh(Motion::Move),
            }
            return None;
        }
        (Control::PlayFromHere, _) => return play_from_here(stage),
        (Control::Seek(at), mode) => mode.take_control().into_iter().for_each(|it| it.seek(at)),
        (Control::Step(by), mode) => mode.take_control().into_iter().for_each(|it| it.step(by)),
        (Control::ChangeSpeed, _) => *speed = speed.next(),
        (Control::PlayOrPause, Mode::Watching(watching)) => {
            watching.play_or_pause(*speed, &mut cx.out)
        }
        (Control::ThinkLonger, Mode::Reviewing(review)) => review.think_longer(cx),
        (Control::TryAgain, Mode::Trying(trying)) => trying.again(),
        (Control::ShowAnswer, Mode::Trying(trying)) => trying.ask_for_answer(cx),
        (Control::TryAgain, Mode::Reviewing(_)) => {
            if let Mode::Reviewing(mut review) = mem::take(mode) {
                review.is_moved_by_hand = true;
                let start = review.playback.shown().clone();
                begin_trial(stage, Task::Retry(Box::new(review)), start);
            }
        }
        (
            Control::PlayOrPause | Control::ThinkLonger | Control::TryAgain | Control::ShowAnswer,
            _,
        ) => {}
    }
    stage.cx.out.say("");
    stage.lay_out(Motion::Move);
    None
}

fn play_from_here(stage: &mut Stage) -> Option<Choice> {
    let (rewind, moves) = match &stage.mode {
        Mode::Game => return None,
        Mode::Watching(_) => {
            stage.take_over();
            return None;
        }
        Mode::Reviewing(review) => (Some(review.playback.cursor()), Vec::new()),
        Mode::Trying(Trying { task, tried, playback, .. }) => match task {
            Task::WhyNot => (None, tried.clone()),
            Task::Retry(review) => (Some(review.playback.cursor()), tried.clone()),
            // As a link, it gives up no game.
            Task::Puzzle(_) => {
                let game = Replay {
                    start: Start::Position(playback.start().clone()),
                    moves: tried.clone(),
                };
                return Some(Choice::Link(link::write(&game, true)));
            }
        },
    };
    let has_left_a_line = rewind.is_some_and(|at| stage.apply(&Change::Rewind(at)));
    stage.apply(&Change::Play(moves));
    if has_left_a_line {
        stage.cx.out.say("Undo returns to the line that you left.");
    }
    None
}
