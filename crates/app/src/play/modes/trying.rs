//! A trial: the player moves in a position apart from the game, and the coach rules on each move.

use thieves_coach::{Answer, Chance, Outcome, Question, Ruling, words};
use thieves_rules::{Move, Turn};

use super::playback::Playback;
use super::reviewing::Reviewing;
use crate::play::coach::reason::Reason;
use crate::play::core::context::Context;
use crate::play::view::dock::{DockKind, Trial};
use crate::store::exercise::Exercise;

pub enum Task {
    WhyNot,
    /// At the cursor of a review, which goes on meanwhile and is returned to.
    Retry(Box<Reviewing>),
    /// With its id.
    Puzzle(String),
}

/// What the player has asked of the coach.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Wish {
    Ruling,
    /// Which card to think about.
    Nudge,
    /// Whether a win is left.
    Verdict,
}

pub struct Trying {
    pub task: Task,
    turn: Box<Turn>,
    /// The moves that were tried, and then any line that the ruling gave.
    pub playback: Playback,
    /// Each is one of the player's actions, which Undo takes back.
    steps: Vec<Vec<Move>>,
    /// What the coach is working on.
    wish: Option<Wish>,
    outcome: Option<Outcome>,
    text: String,
    is_nudged: bool,
    /// A puzzle whose answer has been shown is not solved by repeating it.
    has_seen_answer: bool,
    /// In a puzzle that is solved, the player is going on to the win.
    is_playing_on: bool,
}

impl Trying {
    pub fn begin(task: Task, turn: Turn) -> Trying {
        Trying {
            task,
            playback: Playback::new(turn.position().clone(), Vec::new()),
            turn: Box::new(turn),
            steps: Vec::new(),
            wish: None,
            outcome: None,
            text: String::new(),
            is_nudged: false,
            has_seen_answer: false,
            is_playing_on: false,
        }
    }

    /// A puzzle as it was left. `None` if its moves are not legal.
    pub fn resume(cx: &mut Context, exercise: Exercise) -> Option<Trying> {
        let Exercise { id, cards, steps, has_seen_answer, is_playing_on } = exercise;
        let start = crate::game::typed::read(&cards, cx.game().rules()).ok()?.start.position();
        let mut end = start.clone();
        steps.iter().flatten().try_for_each(|&made| end.play(made).map(drop)).ok()?;
        let begun = Trying::begin(Task::Puzzle(id), Turn::at(&start, true));
        let mut trying = Trying { steps, has_seen_answer, is_playing_on, ..begun };
        trying.rule_if_moved(cx);
        Some(trying)
    }

    /// What it takes to resume it, if it is a puzzle.
    pub fn exercise(&self) -> Option<Exercise> {
        let Task::Puzzle(id) = &self.task else { return None };
        Some(Exercise {
            id: id.clone(),
            cards: self.playback.start().to_string(),
            steps: self.steps.clone(),
            has_seen_answer: self.has_seen_answer,
            is_playing_on: self.is_playing_on,
        })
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
        let can_play_on = match self.task {
            Task::Puzzle(_) => {
                self.outcome == Some(Outcome::Right) && !self.playback.shown().is_won()
            }
            Task::WhyNot | Task::Retry(_) => !self.steps.is_empty(),
        };
        let can_undo = !self.steps.is_empty();
        Trial { id, outcome: self.outcome, text: self.text.clone(), can_play_on, can_undo }
    }

    pub fn tried(&self) -> Vec<Move> {
        self.steps.concat()
    }

    pub fn is_waiting(&self) -> bool {
        self.wish.is_some()
    }

    pub fn takes_moves(&self) -> bool {
        !self.is_waiting() && matches!(self.outcome, None | Some(Outcome::GoOn))
    }

    pub fn again(&mut self) {
        (self.steps, self.wish, self.outcome, self.text, self.is_playing_on) = Default::default();
        self.show(Vec::new());
    }

    pub fn undo(&mut self, cx: &mut Context) {
        self.steps.pop();
        self.rule_if_moved(cx);
    }

    fn rule_if_moved(&mut self, cx: &mut Context) {
        if self.steps.is_empty() { self.again() } else { self.ask(cx, Wish::Ruling) }
    }

    pub fn play_on(&mut self) {
        (self.is_playing_on, self.outcome) = (true, Some(Outcome::GoOn));
        self.text = "Go on to the win. It counts as no game.".to_owned();
    }

    /// In a puzzle the first press only nudges.
    pub fn hint(&mut self, cx: &mut Context) {
        match matches!(self.task, Task::Puzzle(_)) && !std::mem::replace(&mut self.is_nudged, true)
        {
            true => self.ask(cx, Wish::Nudge),
            false => self.ask_for_answer(cx),
        }
    }

    pub fn ask_for_answer(&mut self, cx: &mut Context) {
        self.again();
        self.has_seen_answer = true;
        self.ask(cx, Wish::Ruling);
    }

    /// In place of a try: some legal moves, to step through.
    pub fn show_plan(&mut self, plan: Vec<Move>) {
        let (steps, _) = words::plan(self.turn.position(), &plan);
        (self.outcome, self.text) = (Some(Outcome::Shown), format!("The plan: {steps}."));
        self.show(plan);
    }

    /// Of moves that show an unknown card, those after it are dropped.
    pub fn play(&mut self, cx: &mut Context, mut moves: Vec<Move>) {
        let mut position = self.playback.shown().clone();
        let is_last =
            |&made: &Move| !self.may_show(&position, made) || position.play(made).is_err();
        moves.truncate(moves.iter().position(is_last).map_or(moves.len(), |last| last + 1));
        self.steps.push(moves);
        self.is_nudged = false;
        self.ask(cx, Wish::Ruling);
    }

    pub fn ask(&mut self, cx: &mut Context, wish: Wish) {
        (self.wish, self.text) = (Some(wish), "Thinking…".to_owned());
        self.show(Vec::new());
        cx.ask(Question::Trial((*self.turn).clone(), self.tried()), Reason::Trial);
    }

    /// `answer` is `None` if the worker failed.
    pub fn ruled(&mut self, cx: &mut Context, answer: Option<Answer>) {
        let (Some(wish), Some(Answer::Ruling(ruling))) = (self.wish.take(), answer) else {
            return self.again();
        };
        let rest = &ruling.tried.moves[ruling.length..];
        self.text = match (wish, ruling.tried.chance) {
            (Wish::Ruling, _) => return self.take_ruling(cx, &ruling),
            (Wish::Nudge, Chance::Won) if !rest.is_empty() => {
                let nudge = words::nudge(self.playback.shown(), rest);
                format!("{nudge} Another hint gives the answer, but then it does not count.")
            }
            (_, Chance::Won) => "It can be won from here.".to_owned(),
            (_, Chance::Lost) => "No moves win from here. Undo takes a move back.".to_owned(),
            _ => "Whether it can be won from here is not known.".to_owned(),
        };
    }

    fn take_ruling(&mut self, cx: &mut Context, ruling: &Ruling) {
        self.text = words::ruling(self.turn.position(), ruling, matches!(self.task, Task::WhyNot));
        self.outcome = Some(ruling.outcome);
        match (&self.task, ruling.outcome) {
            (_, Outcome::Shown) => self.show(ruling.best.moves.clone()),
            (_, Outcome::Wrong) => self.show(ruling.tried.moves[ruling.length..].to_vec()),
            (_, Outcome::Right | Outcome::GoOn)
                if self.is_playing_on && !self.playback.shown().is_won() =>
            {
                (self.outcome, self.text) = (Some(Outcome::GoOn), "It can still be won.".to_owned())
            }
            (Task::Puzzle(_), Outcome::Right) if self.has_seen_answer => {
                self.text += " Solve it another time without the answer, and it counts."
            }
            (Task::Puzzle(id), Outcome::Right) => cx.session.note_solved(id),
            _ => {}
        }
    }

    /// Only a puzzle shows a card that has not been seen.
    fn may_show(&self, position: &thieves_rules::Position, made: Move) -> bool {
        matches!(self.task, Task::Puzzle(_)) || !position.reveals(made)
    }

    fn show(&mut self, sequel: Vec<Move>) {
        let (start, tried) = (self.playback.start().clone(), self.tried());
        let mut position = start.clone();
        let is_shown = |&made: &Move| self.may_show(&position, made) && position.play(made).is_ok();
        let line = tried.iter().copied().chain(sequel).take_while(is_shown).collect();
        self.playback = Playback::new(start, line);
        self.playback.seek(tried.len());
    }

    /// A tried move that would show a card is not made, so it is drawn: as the worse or the better.
    pub fn arrows(&self) -> [Option<Move>; 2] {
        let unmade = self.tried().get(self.playback.moves().len()).copied();
        let unmade = unmade.filter(|_| self.playback.cursor() == self.playback.moves().len());
        if self.outcome == Some(Outcome::Wrong) { [unmade, None] } else { [None, unmade] }
    }

    /// The next move of an answer.
    pub fn lit(&self) -> Option<Move> {
        let next = self.playback.moves().get(self.playback.cursor()).copied();
        next.filter(|_| self.outcome == Some(Outcome::Shown))
    }
}
