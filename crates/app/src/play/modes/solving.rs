//! What a try at one of the school's problems does to the player's progress.

use thieves_coach::Outcome;
use thieves_rules::RuleSet;

use crate::store::exercise::Exercise;
use crate::store::session::Session;
use crate::store::training::{Attempt, OwnMistake, Training};

/// Returns what to tell the player of it, after a space, or nothing.
pub fn record(
    session: &mut Session,
    rules: &RuleSet,
    exercise: &Exercise,
    outcome: Outcome,
) -> String {
    let Exercise { id, setting, was_nudged, has_seen_answer, .. } = exercise;
    let (before, today) = (session.training(), session.today());
    let is_solved = outcome == Outcome::Right && !has_seen_answer;
    let attempt = setting.rating.map(|rating| Attempt {
        at: session.library().storage.device().now(),
        id: id.clone(),
        game: rules.name.to_owned(),
        rating,
        halves: if is_solved { 2 - u8::from(*was_nudged) } else { 0 },
    });
    let due = before.mistakes.iter().find(|it| it.id() == *id && it.is_due(today));
    let tried =
        due.map(|it| OwnMistake { tries: vec![(today, is_solved && !was_nudged)], ..it.clone() });
    session.keep_training(Training {
        solved: Vec::from_iter(is_solved.then(|| id.clone())),
        attempts: Vec::from_iter(attempt),
        mistakes: Vec::from_iter(tried),
        own: Vec::new(),
    });
    let after = session.training();
    let [old, new] = [&before, &after].map(|training| training.rating(rules));
    let returns = due.and(after.mistakes.iter().find(|it| it.id() == *id)).map(OwnMistake::due);
    match returns {
        Some(Some(day)) => format!(" This position returns in {} days.", day - today),
        Some(None) => " You have mastered this position.".to_owned(),
        None if new != old => format!(" Your drill rating: {new} ({:+}).", new - old),
        None if outcome == Outcome::Right && !is_solved && !before.solved.contains(id) => {
            " Solve it another time without the answer, and it counts.".to_owned()
        }
        None => String::new(),
    }
}
