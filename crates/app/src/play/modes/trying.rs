//! A trial: the player moves in a position apart from the game, and the coach rules on each move.

use thieves_coach::{Answer, Outcome, Question, Topic};
use thieves_rules::{Move, Position};

use super::playback::Playback;
use super::reviewing::Reviewing;
use crate::play::coach::reason::Reason;
use crate::play::core::context::Context;
use crate::play::view::dock::{DockKind, Trial};

pub enum Task {
    WhyNot,
    /// At the cursor of a review, which goes on meanwhile and is returned to.
    Retry(Box<Reviewing>),
    /// With its id.
    Puzzle(String),
}

pub struct Trying {
    pub task: Task,
    /// The moves that were tried, and then any line that the ruling gave.
    pub playback: Playback,
    pub tried: Vec<Move>,
    pub is_waiting: bool,
    outcome: Option<Outcome>,
    text: String,
    /// A puzzle whose answer has been shown is not solved by repeating it.
    has_seen_answer: bool,
}

impl Trying {
    pub fn begin(task: Task, start: Position) -> Trying {
        let (tried, is_waiting, outcome, text, has_seen_answer) = Default::default();
        Trying {
            task,
            playback: Playback::new(start, Vec::new()),
            tried,
            is_waiting,
            outcome,
            text,
            has_seen_answer,
        }
    }

    pub fn kind(&self) -> DockKind {
        match self.task {
            Task::WhyNot => DockKind::WhyNot,
            Task::Retry(_) => DockKind::Retry,
            Task::Puzzle(_) => DockKind::Puzzle,
        }
    }

    pub fn trial(&self) -> Trial {
        let id = if let Task::Puzzle(id) = &self.task { id.clone() } else { String::new() };
        Trial {
            id,
            outcome: self.outcome,
            text: self.text.clone(),
            has_moved: !self.tried.is_empty(),
        }
    }

    pub fn takes_moves(&self) -> bool {
        !self.is_waiting && matches!(self.outcome, None | Some(Outcome::GoOn))
    }

    pub fn again(&mut self) {
        (self.tried, self.is_waiting, self.outcome, self.text) = Default::default();
        self.show(Vec::new());
    }

    pub fn ask_for_answer(&mut self, cx: &mut Context) {
        self.again();
        self.has_seen_answer = true;
        self.play(cx, Vec::new());
    }

    pub fn play(&mut self, cx: &mut Context, moves: Vec<Move>) {
        self.tried.extend(moves);
        (self.is_waiting, self.text) = (true, "Thinking…".to_owned());
        self.show(Vec::new());
        let topic = match self.task {
            Task::WhyNot => Topic::FairTrial,
            Task::Retry(_) => Topic::Retry,
            Task::Puzzle(_) => Topic::Puzzle,
        };
        cx.ask(
            Question::about(topic, self.playback.start().clone(), self.tried.clone()),
            Reason::Trial,
        );
    }

    /// `answer` is `None` if the worker failed.
    pub fn ruled(&mut self, cx: &mut Context, answer: Option<Answer>) {
        let (true, Some(Answer::Ruling(ruling))) = (self.is_waiting, answer) else {
            return self.again();
        };
        (self.is_waiting, self.outcome, self.text) = (false, Some(ruling.outcome), ruling.text);
        self.show(ruling.line);
        match (&self.task, ruling.outcome) {
            (Task::Puzzle(_), Outcome::Right) if self.has_seen_answer => {
                self.text += " Solve it another time without the answer, and it counts."
            }
            (Task::Puzzle(id), Outcome::Right) => cx.session.note_solved(id),
            _ => {}
        }
    }

    /// Outside a puzzle, the line stops short of any card that has not been seen.
    fn show(&mut self, sequel: Vec<Move>) {
        let (start, is_open) = (self.playback.start().clone(), self.kind() == DockKind::Puzzle);
        let mut position = start.clone();
        let is_shown =
            |&made: &Move| (is_open || !position.reveals(made)) && position.play(made).is_ok();
        let line = self.tried.iter().copied().chain(sequel).take_while(is_shown).collect();
        self.playback = Playback::new(start, line);
        self.playback.seek(self.tried.len());
    }

    /// The next move of an answer.
    pub fn lit(&self) -> Option<Move> {
        let next = self.playback.moves().get(self.playback.cursor()).copied();
        next.filter(|_| self.outcome == Some(Outcome::Shown))
    }
}
