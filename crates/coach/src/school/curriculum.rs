//! The drills, puzzles and lessons that ship for one game, in `school/GAME`.
//!
//! A problem is a line: its id, its shelf, its rating or `open`, the move that tempts, the answer's
//! moves with commas between, and the position with `;` between its lines. A lesson is a line too:
//! `lesson`, its name, and the ids of its problems.

use std::fmt;

use thieves_rules::{Move, Position, Replay, RuleSet, parse_moves};

/// A drill, in which the stock is hidden, or a puzzle, in which every card is in view.
#[derive(Clone, Debug, PartialEq)]
pub struct Problem {
    /// Progress is saved under it, so it never changes. It names the deal that it came from.
    pub id: String,
    /// The name of a drill's habit, or of a puzzle's grade.
    pub shelf: String,
    /// A puzzle has none.
    pub rating: Option<u16>,
    pub tempting: Move,
    /// A drill's whole turn, or the first move of a puzzle's win.
    pub answer: Vec<Move>,
    /// A position file. It is read only when the problem is set.
    pub cards: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Lesson {
    pub name: String,
    /// The ids of its problems, from simple up.
    pub problems: Vec<String>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Curriculum {
    pub problems: Vec<Problem>,
    pub lessons: Vec<Lesson>,
}

impl Problem {
    /// `None` if the line is no problem's.
    pub fn read(line: &str, rules: &RuleSet) -> Option<Problem> {
        let mut words = line.splitn(6, ' ');
        Some(Problem {
            id: words.next()?.to_owned(),
            shelf: words.next()?.to_owned(),
            rating: words.next()?.parse().ok(),
            tempting: words.next()?.parse().ok()?,
            answer: parse_moves(words.next()?).ok()?,
            cards: format!("game: {}\n{}", rules.name, words.next()?.replace(';', "\n")),
        })
    }

    pub fn position(&self) -> Position {
        self.cards.parse::<Replay>().expect("a position that the lab wrote").start.position()
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Problem { id, shelf, rating, tempting, answer, cards } = self;
        let rating = rating.map_or("open".to_owned(), |rating| rating.to_string());
        let answer = answer.iter().map(Move::to_string).collect::<Vec<_>>().join(",");
        let cards = cards.lines().skip(1).collect::<Vec<_>>().join(";");
        write!(f, "{id} {shelf} {rating} {tempting} {answer} {cards}")
    }
}

impl fmt::Display for Lesson {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "lesson {} {}", self.name, self.problems.join(" "))
    }
}

impl Curriculum {
    /// Takes the text that the page fetches: each game's files, under a line `game NAME`.
    pub fn read(text: &str, rules: &RuleSet) -> Curriculum {
        let (mut curriculum, heading) = (Curriculum::default(), format!("game {}", rules.name));
        let lines = text.lines().skip_while(|line| *line != heading).skip(1);
        for line in lines.take_while(|line| !line.starts_with("game ")) {
            match line.strip_prefix("lesson ").and_then(|rest| rest.split_once(' ')) {
                Some((name, ids)) => curriculum.lessons.push(Lesson {
                    name: name.to_owned(),
                    problems: ids.split(' ').map(str::to_owned).collect(),
                }),
                None => curriculum.problems.extend(Problem::read(line, rules)),
            }
        }
        curriculum
    }

    /// From this checkout, for the lab and for tests.
    pub fn shipped(rules: &RuleSet) -> Curriculum {
        Curriculum::read(&super::shipped_text(), rules)
    }

    pub fn problem(&self, id: &str) -> Option<&Problem> {
        self.problems.iter().find(|problem| problem.id == id)
    }

    pub fn drills(&self) -> impl Iterator<Item = &Problem> + Clone {
        self.problems.iter().filter(|problem| problem.rating.is_some())
    }

    pub fn puzzles(&self) -> impl Iterator<Item = &Problem> + Clone {
        self.problems.iter().filter(|problem| problem.rating.is_none())
    }

    pub fn shelf<'a>(&'a self, name: &'a str) -> impl Iterator<Item = &'a Problem> + Clone {
        self.problems.iter().filter(move |problem| problem.shelf == name)
    }
}
