//! How far a player has come in each of one game's courses.

use serde::{Deserialize, Serialize};
use thieves_coach::Habit;
use thieves_coach::deals::Grade;
use thieves_coach::school::Problem;

use super::course::{Course, Student};
use super::fingerprint;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shelf {
    pub course: Course,
    /// Of mistakes, those that are mastered.
    pub solved: usize,
    pub all: usize,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Standing {
    /// Those that hold anything, the lessons in their order.
    pub shelves: Vec<Shelf>,
    pub rating: i32,
    pub mistakes_due: usize,
    /// The day on which a mistake next returns, if none is due.
    pub next_return: Option<i32>,
}

impl Standing {
    pub fn of(student: &Student) -> Standing {
        let Student { rules, curriculum, training, today } = student;
        let mut shelves = Vec::new();
        let mut add = |course: Course, solved: &mut dyn Iterator<Item = bool>| {
            let (solved, all) = solved.fold((0, 0), |(n, all), it| (n + usize::from(it), all + 1));
            shelves.extend((all > 0).then_some(Shelf { course, solved, all }));
        };
        let is_solved = |problem: &Problem| student.is_solved(&problem.id);
        for lesson in &curriculum.lessons {
            let mut solved = student.ids_in(lesson).into_iter().map(|id| student.is_solved(&id));
            add(Course::Lesson(lesson.name.clone()), &mut solved);
        }
        add(Course::Drills, &mut curriculum.drills().map(is_solved));
        for habit in Habit::all_in(rules) {
            add(Course::Habit(habit), &mut curriculum.shelf(habit.name()).map(is_solved));
        }
        let mistakes = training.mistakes_in(rules).filter(|it| it.is_to_be_mastered());
        add(Course::Mistakes, &mut mistakes.clone().map(|it| it.due().is_none()));
        for grade in Grade::ALL {
            add(Course::Puzzles(grade), &mut curriculum.shelf(grade.name()).map(is_solved));
        }
        add(
            Course::Losses,
            &mut student.losses().map(|cards| student.is_solved(&fingerprint(cards))),
        );
        Standing {
            shelves,
            rating: training.rating(rules),
            mistakes_due: mistakes.clone().filter(|it| it.is_due(*today)).count(),
            next_return: mistakes.filter_map(|it| it.due()).min().filter(|day| day > today),
        }
    }

    pub fn shelf(&self, course: &Course) -> Option<&Shelf> {
        self.shelves.iter().find(|shelf| shelf.course == *course)
    }
}
