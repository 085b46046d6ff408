//! A trial: the player moves in a position apart from the game, and the coach rules on each move.

use std::slice;

use thieves_coach::school::drill;
use thieves_coach::{Answer, Chance, Outcome, Question, Ruling, words};
use thieves_rules::{Move, Turn};
use thieves_words::say;

use super::playback::Playback;
use super::reviewing::Reviewing;
use super::solving;
use crate::play::coach::reason::Reason;
use crate::play::core::context::Context;
use crate::play::core::effect::Effect;
use crate::play::view::dock::{DockKind, Trial};
use crate::store::exercise::Exercise;
use crate::table::speech;
use crate::words::sentence;

pub enum Task {
    WhyNot,
    /// At the cursor of a review, which goes on meanwhile and is returned to.
    Retry(Box<Reviewing>),
    /// One of the school's. Its `steps` are those that it was resumed with.
    Problem(Box<Exercise>),
}

/// What the player has asked of the coach.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Wish {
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
    /// In a drill that went wrong, the move that cost most, after so many others.
    fault: Option<(usize, Move)>,
    /// The move with which the line on the table would go on to show a card.
    unmade: Option<Move>,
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
            fault: None,
            unmade: None,
            is_playing_on: false,
        }
    }

    /// A problem as it was left. `None` if its cards or its moves are not legal.
    pub fn resume(cx: &mut Context, mut exercise: Exercise) -> Option<Trying> {
        let start =
            crate::game::typed::read(&exercise.cards, cx.game().rules()).ok()?.start.position();
        let (steps, mut end) = (std::mem::take(&mut exercise.steps), start.clone());
        steps.iter().flatten().try_for_each(|&made| end.play(made).map(drop)).ok()?;
        exercise.setting.tempting.map_or(Ok(()), |made| start.check(made)).ok()?;
        let turn = Turn::at(&start, exercise.setting.tempting.is_none());
        let is_playing_on = exercise.is_playing_on;
        let begun = Trying::begin(Task::Problem(Box::new(exercise)), turn);
        let mut trying = Trying { steps, is_playing_on, ..begun };
        trying.go_on(cx);
        Some(trying)
    }

    /// What it takes to resume it, if it is one of the school's problems.
    pub fn exercise(&self) -> Option<Exercise> {
        let Task::Problem(exercise) = &self.task else { return None };
        let (steps, is_playing_on) = (self.steps.clone(), self.is_playing_on);
        Some(Exercise { steps, is_playing_on, ..(**exercise).clone() })
    }

    /// The move that tempts, if this is a drill.
    fn tempting(&self) -> Option<Move> {
        let Task::Problem(exercise) = &self.task else { return None };
        exercise.setting.tempting
    }

    fn is_drill(&self) -> bool {
        self.tempting().is_some()
    }

    pub fn kind(&self) -> DockKind {
        match self.task {
            Task::WhyNot => DockKind::WhyNot,
            Task::Retry(_) => DockKind::Retry,
            Task::Problem(_) => DockKind::Puzzle,
        }
    }

    pub fn trial(&self) -> Trial {
        let (outcome, text, can_undo) = (self.outcome, self.text.clone(), !self.steps.is_empty());
        let trial = Trial { outcome, text, can_undo, can_play_on: can_undo, ..Trial::default() };
        let Task::Problem(exercise) = &self.task else { return trial };
        let is_unfinished = !self.is_drill() && !self.playback.shown().is_won();
        let can_play_on = outcome == Some(Outcome::Right) && is_unfinished;
        Trial { id: exercise.id.clone(), setting: exercise.setting.clone(), can_play_on, ..trial }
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
        (self.steps, self.is_playing_on) = Default::default();
        self.await_moves();
    }

    fn await_moves(&mut self) {
        (self.wish, self.outcome, self.text, self.fault) = Default::default();
        self.show(Vec::new());
    }

    pub fn undo(&mut self, cx: &mut Context) {
        self.steps.pop();
        self.go_on(cx);
    }

    /// After the moves have changed. A drill is ruled on only once its turn is whole.
    fn go_on(&mut self, cx: &mut Context) {
        self.await_moves();
        match self.steps.is_empty() {
            true => self.again(),
            false if self.is_drill() && self.unmade.is_none() => {}
            false => self.ask(cx, Wish::Ruling),
        }
    }

    pub fn play_on(&mut self) {
        (self.is_playing_on, self.outcome) = (true, Some(Outcome::GoOn));
        self.text = say!(go_on_to_win).to_owned();
    }

    /// In one of the school's problems the first press only nudges.
    pub fn hint(&mut self, cx: &mut Context) {
        let is_first = !std::mem::replace(&mut self.is_nudged, true);
        let Task::Problem(exercise) = &mut self.task else { return self.ask_for_answer(cx) };
        if !is_first {
            return self.ask_for_answer(cx);
        }
        exercise.was_nudged = true;
        if self.is_drill() && !self.takes_moves() {
            self.again();
        }
        self.ask(cx, Wish::Nudge);
    }

    pub fn ask_for_answer(&mut self, cx: &mut Context) {
        self.again();
        if let Task::Problem(exercise) = &mut self.task {
            exercise.has_seen_answer = true;
        }
        self.ask(cx, Wish::Ruling);
    }

    /// In place of a try: some legal moves, to step through.
    pub fn show_plan(&mut self, plan: Vec<Move>) {
        let (steps, _) = words::plan(self.turn.position(), &plan);
        (self.outcome, self.text) = (Some(Outcome::Shown), say!(plan_unweighed, rank = 0, steps));
        self.show(plan);
    }

    /// Of moves that show an unknown card, those after it are dropped.
    pub fn play(&mut self, cx: &mut Context, mut moves: Vec<Move>) {
        let before = self.playback.shown().clone();
        let mut position = before.clone();
        let is_last =
            |&made: &Move| !self.may_show(&position, made) || position.play(made).is_err();
        moves.truncate(moves.iter().position(is_last).map_or(moves.len(), |last| last + 1));
        self.steps.push(moves);
        self.is_nudged = false;
        self.go_on(cx);
        // A ruling is read out by itself.
        let spoken = self.steps.last().and_then(|moves| speech::step(&before, moves));
        if let Some(moved) = spoken.filter(|_| !self.is_waiting()) {
            cx.out.push(Effect::Speak(sentence(moved)));
        }
    }

    pub fn ask_for_verdict(&mut self, cx: &mut Context) {
        match self.is_drill() {
            true => self.text = say!(no_verdict_in_drill).to_owned(),
            false => self.ask(cx, Wish::Verdict),
        }
    }

    fn ask(&mut self, cx: &mut Context, wish: Wish) {
        (self.wish, self.text) = (Some(wish), say!(thinking).to_owned());
        self.show(Vec::new());
        let (turn, tried) = ((*self.turn).clone(), self.tried());
        let question = match self.tempting().filter(|_| wish == Wish::Ruling) {
            Some(tempting) => Question::Drill(turn, tried, tempting),
            None => Question::Trial(turn, tried),
        };
        cx.ask(question, Reason::Trial);
    }

    /// `answer` is `None` if the worker failed.
    pub fn ruled(&mut self, cx: &mut Context, answer: Option<Answer>) {
        // The player may have taken back the moves that it is about.
        let Some(wish) = self.wish.take() else { return };
        let Some(Answer::Ruling(ruling)) = answer else { return self.again() };
        let rest = &ruling.tried.moves[ruling.length..];
        self.text = match (wish, ruling.tried.chance) {
            (Wish::Ruling, _) => return self.take_ruling(cx, &ruling),
            _ if self.is_drill() && drill::is_too_costly(&ruling.best, &ruling.tried) => {
                say!(cost_too_much).to_owned()
            }
            (Wish::Nudge, chance)
                if (chance == Chance::Won || self.is_drill()) && !rest.is_empty() =>
            {
                // To name no card would give away that none should move.
                let decoy = self.tempting().filter(|_| ruling.tried.moves == [Move::Draw]);
                let nudge = words::nudge(
                    self.playback.shown(),
                    decoy.as_ref().map_or(rest, slice::from_ref),
                );
                say!(nudge_with_warning, nudge)
            }
            (_, Chance::Won) => say!(winnable_from_here).to_owned(),
            (_, Chance::Lost) => say!(lost_from_here).to_owned(),
            _ => say!(not_known_from_here).to_owned(),
        };
    }

    fn take_ruling(&mut self, cx: &mut Context, ruling: &Ruling) {
        let start = self.turn.position();
        self.text = match self.is_drill() {
            true => words::drills::ruling(start, ruling),
            false => words::ruling(start, ruling, matches!(self.task, Task::WhyNot)),
        };
        if let Task::Problem(exercise) = &self.task
            && matches!(ruling.outcome, Outcome::Right | Outcome::Wrong | Outcome::Shown)
            && !self.is_playing_on
        {
            let losing = exercise.setting.losing.filter(|_| ruling.outcome == Outcome::Right);
            let trap = losing.map(|made| words::trap(start, made));
            let progress =
                solving::record(&mut cx.session, start.rules(), exercise, ruling.outcome);
            self.text = thieves_words::paragraph([Some(self.text.clone()), trap, progress]);
        }
        self.outcome = Some(ruling.outcome);
        match (ruling.outcome, &ruling.contrast) {
            (Outcome::Shown, _) => self.show(ruling.best.moves.clone()),
            (Outcome::Wrong, Some(fault)) => {
                self.fault = Some((fault.after, fault.made()));
                self.playback.seek(fault.after);
            }
            (Outcome::Wrong, None) => self.show(ruling.tried.moves[ruling.length..].to_vec()),
            (Outcome::Right | Outcome::GoOn, _)
                if self.is_playing_on && !self.playback.shown().is_won() =>
            {
                (self.outcome, self.text) = (Some(Outcome::GoOn), say!(still_winnable).to_owned())
            }
            _ => {}
        }
    }

    /// Only a puzzle shows a card that has not been seen.
    fn may_show(&self, position: &thieves_rules::Position, made: Move) -> bool {
        matches!(self.task, Task::Problem(_)) && !self.is_drill() || !position.reveals(made)
    }

    fn show(&mut self, sequel: Vec<Move>) {
        let (start, tried) = (self.playback.start().clone(), self.tried());
        let mut position = start.clone();
        let is_shown = |&made: &Move| self.may_show(&position, made) && position.play(made).is_ok();
        let whole = [&tried[..], &sequel].concat();
        let line: Vec<Move> = whole.iter().copied().take_while(is_shown).collect();
        self.unmade =
            whole.get(line.len()).copied().filter(|_| sequel.is_empty() || self.is_drill());
        self.playback = Playback::new(start, line);
        self.playback.seek(tried.len());
    }

    /// A tried move that would show a card is not made, so it is drawn: as the worse or the better.
    /// So is a drill's costliest move, and the last of an answer.
    pub fn arrows(&self) -> [Option<Move>; 2] {
        let unmade = self.unmade.filter(|_| self.playback.is_at_end());
        match (self.outcome, self.fault) {
            (_, Some((after, made))) => [(self.playback.cursor() == after).then_some(made), None],
            (Some(Outcome::Wrong), _) => [unmade, None],
            _ => [None, unmade],
        }
    }

    /// The next move of an answer.
    pub fn lit(&self) -> Option<Move> {
        let next = self.playback.moves().get(self.playback.cursor()).copied();
        next.filter(|_| self.outcome == Some(Outcome::Shown))
    }
}
