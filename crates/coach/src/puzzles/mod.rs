//! Positions with every card in view, in which the natural move is proved to lose and another to win.

mod list;
mod making;

pub use list::{Lesson, Puzzle, all, lessons};
pub use making::{holds, of_deal};

#[test]
fn a_sample_of_the_puzzles_is_made_again_and_holds() {
    let all = all();
    for grade in crate::deals::Grade::ALL {
        assert!(all.iter().filter(|puzzle| puzzle.grade == grade).count() >= 100, "{grade:?}");
    }
    for puzzle in all.iter().step_by(30) {
        assert!(holds(puzzle), "{puzzle}");
        assert!(of_deal(puzzle.id.split('-').next().unwrap().parse().unwrap()).contains(puzzle));
    }
}

#[test]
fn in_each_lesson_the_tempting_move_loses_and_the_one_taught_wins() {
    assert_eq!(lessons().iter().filter(|lesson| holds(&lesson.puzzle)).count(), 6);
}
