//! The puzzles and lessons that ship: positions with every card in view, in which the natural move
//! is proved to lose and another to win.
//!
//! A list has a line for each: an id, a grade, the move that tempts, one that wins, and the
//! position with `;` between its lines. A lesson's line goes on with its title and its two sentences.

use std::fmt;

use thieves_rules::{Move, Position, Replay};

use crate::deals::Grade;

#[derive(Clone, Debug, PartialEq)]
pub struct Puzzle {
    /// Progress is saved under it. A puzzle's begins with the deal that it came from.
    pub id: String,
    pub grade: Grade,
    pub tempting: Move,
    pub answer: Move,
    pub position: Position,
}

pub struct Lesson {
    pub puzzle: Puzzle,
    pub title: &'static str,
    pub text: &'static str,
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Puzzle { id, grade, tempting, answer, position } = self;
        let cards = position.to_string().lines().skip(1).collect::<Vec<_>>().join(";");
        write!(f, "{id} {} {tempting} {answer} {cards}", grade.name())
    }
}

impl Puzzle {
    fn read(line: &str) -> Option<Puzzle> {
        let [id, grade, tempting, answer, cards] = line.splitn(5, ' ').collect::<Vec<_>>()[..]
        else {
            return None;
        };
        Some(Puzzle {
            id: id.to_owned(),
            grade: Grade::ALL.into_iter().find(|known| known.name() == grade)?,
            tempting: tempting.parse().ok()?,
            answer: answer.parse().ok()?,
            position: cards.replace(';', "\n").parse::<Replay>().ok()?.end().ok()?,
        })
    }
}

pub fn all() -> Vec<Puzzle> {
    include_str!("../puzzles/puzzles.txt").lines().filter_map(Puzzle::read).collect()
}

pub fn lessons() -> Vec<Lesson> {
    let lesson = |line: &'static str| {
        let [puzzle, title, text] = line.split(" | ").collect::<Vec<_>>()[..] else { return None };
        Some(Lesson { puzzle: Puzzle::read(puzzle)?, title, text })
    };
    include_str!("../puzzles/lessons.txt").lines().filter_map(lesson).collect()
}

#[test]
fn there_are_a_hundred_puzzles_of_each_grade() {
    let all = all();
    for grade in Grade::ALL {
        assert!(all.iter().filter(|puzzle| puzzle.grade == grade).count() >= 100, "{grade:?}");
    }
}
