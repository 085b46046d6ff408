//! The dock in words. Only the dialogs' module calls this, so it is no part of the first download.

use thieves_coach::review::Finding;
use thieves_coach::timeline::{Standing, Timeline};
use thieves_coach::{Chance, Outcome, words};
use thieves_rules::{Move, Position, Replay, RuleSet};
use thieves_words::{paragraph, say};

use super::dock::{Asking, Dock, DockKind};
use super::prompts::prompt;
use crate::game::course::Pick;
use crate::play::core::event::Study;

impl Asking {
    pub fn rules(&self) -> RuleSet {
        self.kind.parse().unwrap_or(RuleSet::FORTY_THIEVES)
    }

    pub fn question(&self) -> String {
        say!(which_card, pile = self.pile.map(|pile| pile + 1))
    }
}

impl Dock {
    pub fn has_unknown_cards(&self) -> bool {
        self.line.contains('?')
    }

    /// The position after so many of the line's moves, and the moves from there.
    fn at(&self, cursor: usize) -> (Position, Vec<Move>) {
        let mut replay: Replay = self.line.parse().expect("the page wrote it");
        let rest = replay.moves.split_off(cursor);
        (replay.end().expect("its moves are legal"), rest)
    }

    fn is_won(&self) -> bool {
        self.at(self.length).0.is_won()
    }

    pub fn timeline(&self) -> Timeline {
        let (open_from, lost_from) = (self.review.open_from, self.review.lost_from);
        Timeline { open_from, lost_from, ..Timeline::new(self.length) }
    }

    /// The one at the cursor.
    pub fn finding(&self) -> Option<&Finding> {
        self.review.findings.iter().find(|finding| finding.decision().after == self.cursor)
    }

    /// Whether the cursor is at a move that the player may try to better.
    pub fn can_be_tried_again(&self) -> bool {
        matches!(self.finding(), Some(Finding::Lost(_) | Finding::Cost(_)))
    }

    /// Whether the better move at the cursor has been shown, and begins a longer plan.
    pub fn has_plan_to_show(&self) -> bool {
        let is_long = self.finding().is_some_and(|it| it.decision().better.moves.len() > 1);
        is_long && self.review.is_answered && self.can_be_tried_again()
    }

    pub fn is_at_summary(&self) -> bool {
        self.cursor == self.length
    }

    /// Where the cursor is.
    pub fn place(&self) -> String {
        match self.kind {
            DockKind::Review if self.is_at_summary() => say!(end_of_review).to_owned(),
            DockKind::Review => say!(move_number, number = self.cursor + 1),
            _ => say!(place_in_line, cursor = self.cursor, moves = self.length),
        }
    }

    /// The few words that head a review's caption.
    pub fn label(&self) -> String {
        let told = |finding| words::finding(&self.at(self.cursor).0, finding, false).0;
        self.finding().map(told).unwrap_or_default()
    }

    /// What one of the school's problems asks: a heading, and the rest.
    pub fn prompt(&self) -> (String, String) {
        match self.kind {
            DockKind::Puzzle => prompt(&self.trial.setting, &self.at(0).0),
            _ => Default::default(),
        }
    }

    /// Of the kind of game that a problem is of.
    pub fn game_title(&self) -> String {
        if self.kind == DockKind::Puzzle { self.at(0).0.rules().title() } else { String::new() }
    }

    /// A request for the problem that follows this one.
    pub fn next_study(&self) -> Study {
        let (kind, course) =
            (self.at(0).0.rules().name.to_owned(), self.trial.setting.course.clone());
        Study { kind, course, pick: Pick::After(self.trial.id.clone()) }
    }

    /// About the step at the cursor.
    pub fn caption(&self) -> String {
        if self.line.is_empty() {
            return String::new();
        }
        let (position, rest) = self.at(self.cursor);
        let next = || (!rest.is_empty()).then(|| words::with_reason(&position, &rest));
        match (self.kind, self.finding()) {
            (DockKind::Review, Some(it)) => {
                words::finding(&position, it, self.review.is_answered).1
            }
            (DockKind::Review, None) if self.is_at_summary() => self.summary(&position),
            (DockKind::Review, None) => {
                paragraph([self.standing(), Some(words::chose(&position, rest[0]))])
            }
            (DockKind::Show, _) => next().map_or(say!(that_is_the_win).to_owned(), |next| {
                say!(moves_to_go, moves = rest.len(), next)
            }),
            _ if self.trial.outcome != Some(Outcome::Shown) || self.cursor == 0 => {
                self.trial.text.clone()
            }
            _ => match next() {
                Some(next) => say!(next_step, next),
                None if self.is_won() => say!(that_is_the_win).to_owned(),
                None => say!(end_of_plan).to_owned(),
            },
        }
    }

    /// Of the position at the cursor, as a sentence. A proof of loss makes an estimate moot.
    fn standing(&self) -> Option<String> {
        Some(
            match (
                self.timeline().standing(self.cursor),
                self.review.review.chances.get(self.cursor),
            ) {
                (Standing::Lost, _) | (_, Some(Chance::Lost)) => say!(no_win_is_left).to_owned(),
                (_, Some(&Chance::Estimate(chance))) => {
                    say!(your_chance, chance = words::percent(chance))
                }
                (Standing::Winnable, _) | (_, Some(Chance::Won)) => say!(it_can_be_won).to_owned(),
                (Standing::NotKnown, _) => return None,
            },
        )
    }

    fn summary(&self, end: &Position) -> String {
        let (state, timeline) = (&self.review, self.timeline());
        let summary =
            || words::summary(&state.review, &state.findings, &timeline, end, self.is_running);
        match self.is_running {
            _ if state.has_failed => say!(coach_stopped_early).to_owned(),
            _ if state.is_weighing => say!(going_over_moves).to_owned(),
            false if state.was_in_vain => {
                paragraph([Some(&*summary()), Some(say!(thinking_found_no_more))])
            }
            _ => summary(),
        }
    }
}

/// "≈34%", "under 1%"
pub fn roughly(chance: f32) -> String {
    let figure = words::percent(chance);
    if figure.starts_with(|first: char| first.is_ascii_digit()) {
        say!(roughly, figure)
    } else {
        figure
    }
}

/// "≈34% chance", or what is proved.
pub fn chance_in_words(chance: Chance) -> Option<String> {
    Some(match chance {
        Chance::Won => say!(chance_won).to_owned(),
        Chance::Lost => say!(chance_lost).to_owned(),
        Chance::Estimate(chance) => say!(chance_of, chance = roughly(chance)),
        Chance::Unknown => return None,
    })
}
