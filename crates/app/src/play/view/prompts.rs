//! What a problem asks of the player. Only the dialogs' module calls this.

use thieves_coach::words::{deed, habits, lessons};
use thieves_rules::{Draw, Position};

use crate::game::course::{Course, Setting};

/// A heading, and the rest.
pub fn prompt(setting: &Setting, position: &Position) -> (String, String) {
    let rules = position.rules();
    let task = match (setting.tempting, rules.draw) {
        (None, _) if rules.hides_cards() => "Every card is in view. Find a way that still wins.",
        (None, _) => "Find a way that still wins.",
        (_, Draw::DealRow) if position.stock().is_empty() => "Play on until you turn a card up.",
        (_, Draw::DealRow) => "Play on until you turn a card up, or deal.",
        _ if rules.face_down > 0 => "Play on until you turn a card, of the stock or of a pile.",
        _ => "Make your moves, if any, and then turn a card.",
    };
    let (nth, all) = setting.place.unwrap_or_default();
    let (heading, lead) = match (&setting.course, setting.tempting) {
        (Course::Lesson(name), _) => {
            let (title, idea) = lessons::lesson(name).unwrap_or_default();
            (format!("{title} ({nth} of {all})"), idea.to_owned())
        }
        (_, Some(made)) if setting.is_own => (
            "From your game".to_owned(),
            format!("Here you chose to {}. What was better?", deed(position, made)),
        ),
        (&Course::Habit(habit), Some(_)) => {
            (format!("Drill: {}", habits::title(habit)), "What is the best play?".to_owned())
        }
        (_, Some(_)) => ("Drill".to_owned(), "What is the best play?".to_owned()),
        (Course::Puzzles(grade), _) => {
            (format!("{} puzzle {nth}", grade.name()), "The obvious move loses.".to_owned())
        }
        _ if setting.is_own => (
            "From your game".to_owned(),
            "It could still be won here, and your next move lost it.".to_owned(),
        ),
        _ => ("Puzzle".to_owned(), String::new()),
    };
    (heading, format!("{lead} {task}").trim().to_owned())
}
