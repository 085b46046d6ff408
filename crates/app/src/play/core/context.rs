//! What all the state machines share.

use thieves_coach::timeline::{Standing, Timeline};
use thieves_coach::{Answer, Chance, Played, Question};
use thieves_rules::{Position, Turn};
use thieves_words::say;

use super::output::Output;
use crate::game::Game;
use crate::play::coach::background_review::BackgroundReview;
use crate::play::coach::pending::Pending;
use crate::play::coach::reason::{Goal, Reason};
use crate::play::coach::verdict_cache::VerdictCache;
use crate::store::session::Session;

pub struct Context {
    pub session: Session,
    pub out: Output,
    pub questions: Pending,
    pub verdicts: VerdictCache,
    /// Of the present position, once it has been searched or follows from another's.
    pub standing: Option<Standing>,
    /// Of the present position, once it has been asked for.
    pub chance: Option<Chance>,
    pub background: BackgroundReview,
    /// The id of the game whose par was last asked for.
    pub par_asked_of: Option<String>,
}

impl Context {
    pub fn new(session: Session) -> Context {
        let (out, questions, verdicts) = Default::default();
        Context {
            session,
            out,
            questions,
            verdicts,
            standing: None,
            chance: None,
            background: BackgroundReview::default(),
            par_asked_of: None,
        }
    }

    pub fn game(&self) -> &Game {
        self.session.game()
    }

    pub fn position(&self) -> &Position {
        self.game().position()
    }

    /// The game's first so many moves, for the coach.
    pub fn played_until(&self, moves: usize) -> Played {
        let mut game = self.game().replay();
        game.moves.truncate(moves);
        Played { game, is_open: self.game().summary.open_stock }
    }

    pub fn played(&self) -> Played {
        self.played_until(usize::MAX)
    }

    pub fn turn(&self) -> Turn {
        self.played().turn()
    }

    pub fn timeline(&self) -> Timeline {
        self.verdicts.timeline(self.game().history())
    }

    pub fn ask(&mut self, question: Question, reason: Reason) {
        self.questions.ask(question, reason, &mut self.out);
    }

    pub fn ask_for_chance(&mut self) {
        if self.chance.is_none() && self.game().record().calibration.is_some() {
            self.ask(Question::Best(self.turn()), Reason::Chance);
        }
    }

    /// Has the worker search the position after `at` moves.
    pub fn search(&mut self, at: usize, nodes: u64, goal: Goal) {
        let kind = if goal == Goal::Show { Question::Line } else { Question::Verdict };
        let position = self.game().history().position_at(at);
        self.ask(kind(position, nodes), Reason::Search { at, nodes, goal });
    }

    /// Takes in a search's answer, and returns what is now known of the game's line.
    pub fn learn(&mut self, at: usize, nodes: u64, answer: &Answer) -> Timeline {
        self.verdicts.learn(self.session.game().history(), at, nodes, answer);
        let timeline = self.timeline();
        if timeline.now() != Standing::NotKnown || at == timeline.moves {
            self.standing = Some(timeline.now());
        }
        timeline
    }

    pub fn thinking(&self) -> String {
        say!(looking_and_thinking, hidden = self.game().record().hidden_cards())
    }
}
