//! The dock in words. Only the dialogs' module calls this, so it is no part of the first download.

use thieves_coach::Outcome;
use thieves_coach::review::{Decision, Review, percent, points};
use thieves_coach::timeline::Timeline;
use thieves_rules::{Move, Position, Replay};

use super::dock::{Dock, DockKind};
use crate::words::counted;

/// In points.
const LEAST_LUCK_TOLD: i32 = 3;

impl Dock {
    /// The position after so many of the line's moves, and the moves from there.
    fn at(&self, cursor: usize) -> Option<(Position, Vec<Move>)> {
        let mut replay: Replay = self.line.parse().ok()?;
        let rest = replay.moves.split_off(cursor);
        Some((replay.end().ok()?, rest))
    }

    fn move_at(&self, cursor: usize) -> Option<String> {
        let (position, rest) = self.at(cursor)?;
        Some(position.describe(*rest.first()?))
    }

    fn is_won(&self) -> bool {
        self.at(self.length).is_some_and(|(end, _)| end.is_won())
    }

    pub fn report(&self) -> Review {
        self.review.report.clone()
    }

    pub fn timeline(&self) -> Timeline {
        let (open_from, lost_from) = (self.review.open_from, self.review.lost_from);
        Timeline { open_from, lost_from, ..Timeline::new(self.length) }
    }

    /// The costly decision that was made at the cursor.
    pub fn decision(&self) -> Option<Decision> {
        self.report().decisions.into_iter().find(|decision| decision.after == self.cursor)
    }

    /// Whether the cursor is at a move that the player may try to better. Where nothing is hidden,
    /// that is the one that lost.
    pub fn can_be_tried_again(&self) -> bool {
        let is_open = || self.at(0).is_some_and(|(start, _)| !start.rules().hides_cards());
        self.decision().is_some()
            || self.timeline().turning_point() == Some(self.cursor) && is_open()
    }

    /// What the cursor's place means.
    pub fn place(&self) -> String {
        if self.kind != DockKind::Review {
            return format!("{} of {}", self.cursor, counted(self.length, "move"));
        }
        let standing = self.timeline().standing(self.cursor).name();
        match self.cursor {
            0 => format!("At the start: {standing}"),
            at => format!("After move {at}: {standing}"),
        }
    }

    /// It may stand beside a verdict that seems to deny it, so it says what it goes by.
    pub fn chance(&self) -> Option<String> {
        let chance = chance_in_words(*self.report().chances.get(self.cursor)?);
        Some(chance.replace("chance", "by what you saw"))
    }

    /// About the step at the cursor.
    pub fn caption(&self) -> String {
        let why =
            || self.at(self.cursor).and_then(|(at, rest)| thieves_coach::reason_along(&at, &rest));
        match self.kind {
            DockKind::Show => why().map_or("That is the win.".to_owned(), |why| {
                format!("{} to go. Next: {why}.", self.length - self.cursor)
            }),
            DockKind::Review => self.step_of_review(),
            _ if self.trial.outcome != Some(Outcome::Shown) || self.cursor == 0 => {
                self.trial.text.clone()
            }
            _ => match why() {
                Some(why) => format!("Next: {why}."),
                None if self.is_won() => "That is the win.".to_owned(),
                None => "That is as far as the plan can see.".to_owned(),
            },
        }
    }

    fn step_of_review(&self) -> String {
        let (number, Some(made)) = (self.cursor + 1, self.move_at(self.cursor)) else {
            let last = self.cursor.checked_sub(1).and_then(|last| self.move_at(last));
            return last.map_or("No move has been made yet.".to_owned(), |last| {
                format!("The last move was {last}.")
            });
        };
        match self.decision() {
            Some(decision) => decision.told(&made) + &self.luck_of(&decision).unwrap_or_default(),
            None if self.timeline().last_chance() == Some(self.cursor) => {
                let missed = self.review.missed.parse().ok().zip(self.at(self.cursor));
                let missed = missed
                    .map(|(missed, (at, _))| format!(" A win began with {}.", at.describe(missed)));
                let drawback = self.at(self.cursor).filter(|(at, _)| !at.rules().hides_cards());
                let drawback =
                    drawback.and_then(|(at, rest)| thieves_coach::drawback(&at, rest[0]));
                let drawback = drawback.map_or(String::new(), |it| format!(" It would {it}."));
                format!("Move {number} was {made}.{drawback}{}", missed.unwrap_or_default())
            }
            None => format!("Move {number} was {made}."),
        }
    }

    /// Where the graph falls by more than the decision cost, because it showed a bad card.
    fn luck_of(&self, decision: &Decision) -> Option<String> {
        let ((at, rest), chances) = (self.at(self.cursor)?, self.report().chances);
        let fall = points(chances[self.cursor]) - points(chances[self.cursor + 1]);
        let luck = fall - points(decision.cost);
        (at.reveals(rest[0]) && luck >= LEAST_LUCK_TOLD)
            .then(|| format!(" Bad luck took {luck} more."))
    }

    /// What luck and play did, on what could be seen.
    pub fn summary(&self) -> String {
        let report = self.report();
        match report.summary() {
            Some(summary) if report.decisions.is_empty() && self.length > 0 => {
                summary + " No decision stands out."
            }
            Some(summary) => summary,
            None if self.is_running && !report.chances.is_empty() => {
                "Weighing your decisions…".to_owned()
            }
            None => String::new(),
        }
    }

    /// What is proved, with every card known.
    pub fn finding(&self) -> String {
        let timeline = self.timeline();
        let told = timeline.told(self.is_won(), |at| self.move_at(at).unwrap_or_default());
        match timeline.is_settled() {
            true if self.review.was_bad_luck => {
                told + " Bad luck, not a mistake: on what you could see, it cost next to nothing."
            }
            true => told,
            false if self.review.has_failed => {
                "The coach stopped before it had finished. Think longer tries again.".to_owned()
            }
            false if self.is_running => "Looking at every card, for the move that lost…".to_owned(),
            false if self.review.was_in_vain => told + " Thinking longer found no more.",
            false => told,
        }
    }
}

pub fn chance_in_words(chance: f32) -> String {
    let percent = percent(chance);
    let is_rounded =
        percent.starts_with(|first: char| first.is_ascii_digit()) && 0.0 < chance && chance < 1.0;
    format!("{}{percent} chance", if is_rounded { "≈" } else { "" })
}
