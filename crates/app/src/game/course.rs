//! The lessons and puzzles as a player meets them: in shelves, each taken in order.

use thieves_coach::deals::Grade;
use thieves_coach::puzzles;

use super::fingerprint;

#[derive(Clone, Debug, PartialEq)]
pub struct Exercise {
    pub id: String,
    pub title: String,
    /// A position file.
    pub cards: String,
}

#[derive(Clone, Debug)]
pub struct Shelf {
    pub name: &'static str,
    pub exercises: Vec<Exercise>,
}

/// The lessons, a shelf for each grade, and the puzzles from the player's own games, newest first.
pub fn shelves(own: &[String]) -> Vec<Shelf> {
    let exercise = |id: &str, title: &str, cards: String| Exercise {
        id: id.to_owned(),
        title: title.to_owned(),
        cards,
    };
    let lesson =
        |it: &puzzles::Lesson| exercise(&it.puzzle.id, it.title, it.puzzle.position.to_string());
    let mut shelves =
        vec![Shelf { name: "Lessons", exercises: puzzles::lessons().iter().map(lesson).collect() }];
    let all = puzzles::all();
    shelves.extend(Grade::ALL.map(|grade| {
        let graded = all.iter().filter(|puzzle| puzzle.grade == grade);
        Shelf {
            name: grade.name(),
            exercises: graded.map(|it| exercise(&it.id, "", it.position.to_string())).collect(),
        }
    }));
    let own = own.iter().rev().map(|cards| exercise(&fingerprint(cards), "", cards.clone()));
    shelves.push(Shelf { name: "From your games", exercises: own.collect() });
    shelves
}

impl Shelf {
    /// The first that is not solved, going round from the one after `last`. Failing that, the next.
    pub fn next(&self, last: &str, solved: &[String]) -> Option<&Exercise> {
        let from = self.exercises.iter().position(|it| it.id == last).map_or(0, |at| at + 1);
        let (before, after) = self.exercises.split_at(from);
        let mut in_turn = after.iter().chain(before);
        in_turn.clone().find(|it| !solved.contains(&it.id) && it.id != last).or(in_turn.next())
    }
}

/// What the player is asked.
pub fn prompt(id: &str) -> String {
    if let Some(lesson) = puzzles::lessons().iter().find(|lesson| lesson.puzzle.id == id) {
        return format!("Lesson: {}. {}", lesson.title, lesson.text);
    }
    let shelves = shelves(&[]);
    let listed = shelves
        .iter()
        .find_map(|shelf| Some((shelf.name, shelf.exercises.iter().position(|it| it.id == id)?)));
    match listed {
        Some((grade, nth)) => format!("{grade} puzzle {}. Every card is in view, and the obvious move loses. Find one that wins.", nth + 1),
        None => "A game of yours could still be won here, and your next move lost it. With every card in view, find one that wins.".to_owned(),
    }
}

#[test]
fn the_next_exercise_is_one_that_is_not_solved_while_there_is_any() {
    let shelf = shelves(&["a".into(), "b".into(), "c".into()]).pop().unwrap();
    let [c, b, a] = ["c", "b", "a"].map(fingerprint);
    let next = |last: &str, solved: &[&String]| {
        shelf
            .next(last, &solved.iter().map(|id| id.to_string()).collect::<Vec<_>>())
            .unwrap()
            .cards
            .as_str()
    };
    assert_eq!(
        [next("", &[]), next(&c, &[&b]), next(&a, &[&c]), next(&c, &[&a, &b, &c])],
        ["c", "a", "b", "b"]
    );
}
