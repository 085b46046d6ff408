//! What a problem asks of the player. Only the dialogs' module calls this.

use thieves_coach::words::{habits, lessons, step};
use thieves_rules::{Draw, Move, Position};
use thieves_words::say;

use crate::game::course::{Course, Setting};

/// A heading, and the rest.
pub fn prompt(setting: &Setting, position: &Position) -> (String, String) {
    let rules = position.rules();
    let task = match (setting.tempting, rules.draw) {
        (None, _) if rules.hides_cards() => say!(task_open),
        (None, _) => say!(task_win),
        (_, Draw::DealRow) if position.stock().is_empty() => say!(task_turn_up),
        (_, Draw::DealRow) => say!(task_turn_up_or_deal),
        _ if rules.face_down > 0 => say!(task_turn_any),
        _ => say!(task_turn),
    };
    let (nth, all) = setting.place.unwrap_or_default();
    let (heading, lead) = match (&setting.course, setting.tempting) {
        (Course::Lesson(name), _) => {
            let (title, idea) = lessons::lesson(name).unwrap_or_default();
            (say!(lesson_heading, title, nth, all), idea.to_owned())
        }
        (_, Some(made)) if setting.is_own => (
            say!(from_your_game).to_owned(),
            say!(here_you_chose, carries = made != Move::Draw, step = step(position, made)),
        ),
        (&Course::Habit(habit), Some(_)) => {
            (say!(drill_of_habit, habit = habits::title(habit)), say!(what_is_best).to_owned())
        }
        (_, Some(_)) => (say!(drill).to_owned(), say!(what_is_best).to_owned()),
        (Course::Puzzles(grade), _) => {
            (say!(puzzle_numbered, grade = grade.name(), nth), say!(obvious_move_loses).to_owned())
        }
        _ if setting.is_own => {
            (say!(from_your_game).to_owned(), say!(your_next_move_lost).to_owned())
        }
        _ => (say!(puzzle).to_owned(), String::new()),
    };
    (heading, format!("{lead} {task}").trim().to_owned())
}
