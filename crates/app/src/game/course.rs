//! The school's courses, and which problem comes next in each.

use serde::{Deserialize, Serialize};
use thieves_coach::Habit;
use thieves_coach::deals::Grade;
use thieves_coach::school::{Curriculum, Lesson, Problem};
use thieves_rules::{Move, RuleSet};

use super::fingerprint;
use crate::store::exercise::Exercise;
use crate::store::training::{OwnMistake, Training, is_position_of};

/// Drills are set this far below the player's rating, so that about two in three go right.
const RATING_HANDICAP: i32 = 100;
/// The next drill is any that lies within so much of the nearest to that.
const RATING_SPREAD: u32 = 60;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Course {
    /// By its name.
    Lesson(String),
    Drills,
    /// The player's own mistakes of a habit that are due, and then its drills. In a game that has no
    /// drills, it begins with the latest mistake, due or not.
    Habit(Habit),
    Mistakes,
    Puzzles(Grade),
    /// The positions in which the player's games were proved to be lost.
    #[default]
    Losses,
}

/// What a problem is to the player who is set it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setting {
    pub course: Course,
    /// Its number in a lesson or on a shelf of puzzles, and how many that has.
    pub place: Option<(usize, usize)>,
    /// The move that tempts, in a drill. A puzzle, whose cards are all in view, needs none.
    pub tempting: Option<Move>,
    /// The move that is proved to lose, in a puzzle that ships.
    pub losing: Option<Move>,
    /// Of a drill that counts for the player's rating.
    pub rating: Option<u16>,
    pub is_own: bool,
}

/// Which problem of a course is wanted.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Pick {
    First,
    /// The same for everyone, all day.
    OfTheDay,
    /// These hold ids.
    After(String),
    Only(String),
}

/// A player in one game's school.
pub struct Student<'a> {
    pub rules: RuleSet,
    pub curriculum: &'a Curriculum,
    pub training: &'a Training,
    pub today: i32,
}

fn exercise(id: String, cards: &str, setting: Setting) -> Exercise {
    Exercise { id, cards: cards.to_owned(), setting, ..Exercise::default() }
}

/// One of those that ship.
fn set(id: String, problem: &Problem, setting: Setting) -> Exercise {
    let setting = match problem.rating {
        Some(_) => Setting { tempting: Some(problem.tempting), ..setting },
        None => Setting { losing: Some(problem.tempting), ..setting },
    };
    exercise(id, &problem.cards, setting)
}

impl Student<'_> {
    pub fn is_solved(&self, id: &str) -> bool {
        self.training.solved.iter().any(|solved| solved == id)
    }

    /// A drill that is solved in a lesson is still to be solved as a drill, so there it has another id.
    pub fn ids_in(&self, lesson: &Lesson) -> Vec<String> {
        let id_there = |id: &String| match self.curriculum.problem(id).and_then(|it| it.rating) {
            Some(_) => format!("{}/{id}", lesson.name),
            None => id.clone(),
        };
        lesson.problems.iter().map(id_there).collect()
    }

    /// Newest first.
    pub fn losses(&self) -> impl Iterator<Item = &String> {
        self.training.own.iter().rev().filter(|cards| is_position_of(cards, &self.rules))
    }

    /// `None` where the course has no more for now. `dice` is any random number.
    pub fn next(&self, course: &Course, pick: &Pick, dice: u64) -> Option<Exercise> {
        let setting = Setting { course: course.clone(), ..Setting::default() };
        let last = if let Pick::After(id) = pick { id.as_str() } else { "" };
        match course {
            Course::Lesson(name) => {
                let lesson = self.curriculum.lessons.iter().find(|lesson| lesson.name == *name)?;
                let ids = self.ids_in(lesson);
                let following = ids.iter().position(|id| id == last).map(|at| at + 1);
                let at = following.or(self.first_unsolved(&ids, "")).unwrap_or(0);
                let problem = self.curriculum.problem(lesson.problems.get(at)?)?;
                let setting = Setting { place: Some((at + 1, ids.len())), ..setting };
                Some(set(ids[at].clone(), problem, setting))
            }
            Course::Drills if *pick == Pick::OfTheDay => {
                let drills: Vec<&Problem> = self.curriculum.drills().collect();
                let drill = drills[self.of_the_day(drills.len())?];
                Some(set(drill.id.clone(), drill, Setting { rating: drill.rating, ..setting }))
            }
            Course::Drills => self.drill(None, last, dice, setting),
            &Course::Habit(habit) => {
                let own = self.mistake(Some(habit), pick, setting.clone());
                own.or_else(|| self.drill(Some(habit), last, dice, setting.clone())).or_else(|| {
                    let mut mistakes = self.training.mistakes_in(&self.rules);
                    let latest =
                        mistakes.rfind(|it| it.mistake.habit == habit && last.is_empty())?;
                    self.mistake(None, &Pick::Only(latest.id()), setting)
                })
            }
            Course::Mistakes => self.mistake(None, pick, setting),
            Course::Puzzles(grade) => {
                let shelf: Vec<&Problem> = self.curriculum.shelf(grade.name()).collect();
                let ids: Vec<String> = shelf.iter().map(|puzzle| puzzle.id.clone()).collect();
                let at = match pick {
                    Pick::OfTheDay => self.of_the_day(ids.len())?,
                    _ => self.in_turn(&ids, last)?,
                };
                let setting = Setting { place: Some((at + 1, ids.len())), ..setting };
                Some(set(ids[at].clone(), shelf[at], setting))
            }
            Course::Losses => {
                let ids: Vec<String> = self.losses().map(|cards| fingerprint(cards)).collect();
                let at = self.in_turn(&ids, last)?;
                let setting = Setting { is_own: true, ..setting };
                Some(exercise(ids[at].clone(), self.losses().nth(at)?, setting))
            }
        }
    }

    /// The stride is prime, so that all come round, and long, so that neighbours' themes do not.
    fn of_the_day(&self, problems: usize) -> Option<usize> {
        (self.today.unsigned_abs() as usize * 7919).checked_rem(problems)
    }

    /// Going round from the one after `last`.
    fn first_unsolved(&self, ids: &[String], last: &str) -> Option<usize> {
        others(ids, last).find(|&at| !self.is_solved(&ids[at]))
    }

    /// Once all are solved, they come round again.
    fn in_turn(&self, ids: &[String], last: &str) -> Option<usize> {
        self.first_unsolved(ids, last).or_else(|| others(ids, last).next())
    }

    /// The newest that is due, unless one was asked for.
    fn mistake(&self, habit: Option<Habit>, pick: &Pick, setting: Setting) -> Option<Exercise> {
        let is_wanted = |it: &&OwnMistake| match pick {
            Pick::Only(id) => it.id() == *id,
            Pick::After(id) if it.id() == *id => false,
            _ => it.is_due(self.today) && habit.is_none_or(|habit| habit == it.mistake.habit),
        };
        let own = self.training.mistakes_in(&self.rules).rfind(is_wanted)?;
        let tempting = (!own.mistake.is_open).then_some(own.mistake.made);
        let setting = Setting { tempting, is_own: true, ..setting };
        Some(exercise(own.id(), &own.mistake.cards, setting))
    }

    /// Near the player's rating. Those never tried come first, and then those not yet solved.
    fn drill(
        &self,
        habit: Option<Habit>,
        last: &str,
        dice: u64,
        setting: Setting,
    ) -> Option<Exercise> {
        let target = self.training.rating(&self.rules) - RATING_HANDICAP;
        let distance = |drill: &Problem| {
            let is_tried = self.training.attempts.iter().any(|attempt| attempt.id == drill.id);
            let wear = if self.is_solved(&drill.id) { 2 } else { u32::from(is_tried) };
            10_000 * wear + target.abs_diff(drill.rating.unwrap_or(0).into())
        };
        let fits =
            |it: &&Problem| it.id != last && habit.is_none_or(|habit| habit.name() == it.shelf);
        let drills: Vec<_> =
            self.curriculum.drills().filter(fits).map(|it| (distance(it), it)).collect();
        let nearest = drills.iter().map(|&(distance, _)| distance).min()?;
        let near: Vec<_> = drills.iter().filter(|it| it.0 <= nearest + RATING_SPREAD).collect();
        let drill = near[(dice % near.len() as u64) as usize].1;
        Some(set(drill.id.clone(), drill, Setting { rating: drill.rating, ..setting }))
    }
}

/// The places of all but `last`, going round from the one after it.
fn others(ids: &[String], last: &str) -> impl Iterator<Item = usize> + use<> {
    let at = ids.iter().position(|id| id == last);
    (at.map_or(0, |at| at + 1)..ids.len()).chain(0..at.unwrap_or(0))
}
