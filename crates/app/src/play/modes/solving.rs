//! What a try at one of the school's problems does to the player's progress.

use thieves_coach::Outcome;
use thieves_rules::RuleSet;
use thieves_words::say;

use crate::store::exercise::Exercise;
use crate::store::session::Session;
use crate::store::training::{Attempt, OwnMistake, Training};

/// Returns what to tell the player of it, if anything.
pub fn record(
    session: &mut Session,
    rules: &RuleSet,
    exercise: &Exercise,
    outcome: Outcome,
) -> Option<String> {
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
    Some(match returns {
        Some(Some(day)) => say!(position_returns, days = day - today),
        Some(None) => say!(position_mastered).to_owned(),
        None if new != old => say!(new_rating, rating = new, change = format!("{:+}", new - old)),
        None if outcome == Outcome::Right && !is_solved && !before.solved.contains(id) => {
            say!(solve_it_again).to_owned()
        }
        None => return None,
    })
}
