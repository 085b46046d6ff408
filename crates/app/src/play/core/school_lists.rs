//! The school's lists, which are fetched when they are first needed, and the problem that waits for them.

use thieves_coach::school::Curriculum;
use thieves_rules::RuleSet;

use super::context::Context;
use super::effect::Effect;
use super::event::Study;
use crate::game::course::Student;
use crate::store::exercise::Exercise;
use crate::store::session::Session;

#[derive(Default)]
pub struct SchoolLists {
    lists: Lists,
    /// Of the kind of game that was last asked about.
    curriculum: Option<(RuleSet, Curriculum)>,
    waiting: Option<Study>,
}

#[derive(Default)]
enum Lists {
    #[default]
    NotAsked,
    Coming,
    Here(String),
    /// The player's own mistakes can be practised all the same.
    Failed,
}

impl SchoolLists {
    pub fn fetch(&mut self, cx: &mut Context) {
        if matches!(self.lists, Lists::NotAsked | Lists::Failed) {
            self.lists = Lists::Coming;
            cx.out.push(Effect::FetchSchool);
        }
    }

    /// `text` is `None` if fetching failed. Returns the request that waited for it.
    pub fn fetched(&mut self, text: Option<String>) -> Option<Study> {
        (self.lists, self.curriculum) = (text.map_or(Lists::Failed, Lists::Here), None);
        self.waiting.take()
    }

    pub fn is_coming(&self) -> bool {
        matches!(self.lists, Lists::Coming)
    }

    pub fn holds_request(&self) -> bool {
        self.waiting.is_some()
    }

    pub fn has_failed(&self) -> bool {
        matches!(self.lists, Lists::Failed)
    }

    /// Keeps a request until the lists come, or else hands it back.
    pub fn hold(&mut self, cx: &mut Context, study: Study) -> Option<Study> {
        self.fetch(cx);
        if !self.is_coming() {
            return Some(study);
        }
        self.waiting = Some(study);
        None
    }

    /// For when the player has gone on to something else.
    pub fn drop_request(&mut self) {
        self.waiting = None;
    }

    pub fn with_student<T>(
        &mut self,
        session: &Session,
        rules: RuleSet,
        work: impl FnOnce(&Student) -> T,
    ) -> T {
        let text = if let Lists::Here(text) = &self.lists { text.as_str() } else { "" };
        self.curriculum.take_if(|(kind, _)| *kind != rules);
        let (_, curriculum) =
            self.curriculum.get_or_insert_with(|| (rules, Curriculum::read(text, &rules)));
        work(&Student { rules, curriculum, training: &session.training(), today: session.today() })
    }

    pub fn next(&mut self, session: &Session, study: &Study) -> Option<Exercise> {
        let dice = session.library().storage.device().random();
        let rules = study.kind.parse().ok()?;
        self.with_student(session, rules, |student| student.next(&study.course, &study.pick, dice))
    }
}
