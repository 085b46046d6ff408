//! In the background, has the coach go over games that have ended: the one on the table at once, and
//! stored ones while the player is idle.

use thieves_coach::{Answer, Debrief, Played, Question};
use thieves_rules::RuleSet;

use super::reason::Reason;
use crate::game::{Assessed, Game, progress};
use crate::play::core::context::Context;
use crate::play::core::effect::Effect;
use crate::play::core::timer::Timer;
use crate::store::archive::{Found, Purpose, Query, Request};
use crate::store::training::{OwnMistake, Training};

/// A stored game is taken up only once the player has made no move for so long.
pub const IDLE_MILLIS: u32 = 3000;

#[derive(Default)]
pub struct BackgroundReview {
    /// The game that the coach was last asked to go over.
    last: Option<Game>,
    is_busy: bool,
    /// The ids of the stored games that are to follow, the next one last, and their kind.
    backlog: Vec<String>,
    listed_for: Option<RuleSet>,
}

impl BackgroundReview {
    /// How many games of a kind it has yet to go over.
    pub fn waiting(&self, rules: &RuleSet) -> usize {
        let in_hand = self.last.as_ref().filter(|game| self.is_busy && game.rules() == *rules);
        let listed = if self.listed_for == Some(*rules) { self.backlog.len() } else { 0 };
        listed + usize::from(in_hand.is_some())
    }

    /// For when the stored games may have changed.
    pub fn forget_backlog(&mut self) {
        (self.backlog, self.listed_for) = (Vec::new(), None);
    }
}

pub fn begin(cx: &mut Context, game: &Game) {
    let (summary, review) = (&game.summary, &cx.background);
    let is_same =
        |other: &Game| other.summary.id == summary.id && other.journal() == game.journal();
    let is_in_hand = review.is_busy && review.last.as_ref().is_some_and(is_same);
    if summary.is_long_enough() && summary.assessment().is_none() && !is_in_hand {
        let played = Played { game: game.replay(), is_open: summary.open_stock };
        cx.ask(Question::Debrief(played, summary.own_moves()), Reason::Debrief);
        (cx.background.last, cx.background.is_busy) = (Some(game.clone()), true);
    }
}

/// Takes up the next stored game of a kind, unless the coach is busy with another.
pub fn go_on(cx: &mut Context, rules: RuleSet) {
    if !rules.hides_cards() || !cx.session.library().has_heard_from_archive() {
        return;
    }
    if cx.background.listed_for.replace(rules) != Some(rules) {
        let played = cx.session.played(rules);
        let in_hand = cx.background.last.as_ref().filter(|_| cx.background.is_busy);
        let games = progress::to_review(&played).filter(|game| {
            game.assessment().is_none() && in_hand.is_none_or(|it| it.summary.id != game.id)
        });
        cx.background.backlog = games.map(|game| game.id.clone()).collect();
        cx.background.backlog.reverse();
    }
    let Some(id) = cx.background.backlog.last().filter(|_| !cx.background.is_busy) else { return };
    match cx.session.local_game(id) {
        Some(game) => take_up(cx, Some(game)),
        None => {
            let query = Query { purpose: Purpose::Review, ids: vec![id.clone()] };
            cx.out.push(Effect::Archive(Request::Read(query)));
        }
    }
}

/// `found` is `None` if the archive refused.
pub fn fetched(cx: &mut Context, found: Option<Found>) {
    let Some(found) = found else { return cx.background.backlog.clear() };
    let game = found.records.into_iter().flatten().next().and_then(|record| record.replay());
    let is_next = |game: &Game| cx.background.backlog.last() == Some(&game.summary.id);
    if !cx.background.is_busy && game.as_ref().is_none_or(is_next) {
        take_up(cx, game);
    }
}

/// The backlog's next game, unless it cannot be read.
fn take_up(cx: &mut Context, game: Option<Game>) {
    cx.background.backlog.pop();
    game.inspect(|game| begin(cx, game));
    cx.out.start_timer(Timer::Backlog, IDLE_MILLIS);
}

/// `answer` is `None` if the worker failed.
pub fn answered(cx: &mut Context, answer: Option<Answer>) {
    cx.background.is_busy = false;
    let (Some(game), Some(Answer::Debrief(debrief))) = (&cx.background.last, answer) else {
        return cx.background.backlog.clear();
    };
    let (Debrief { assessment, mistakes, turning_point }, moves) = (debrief, game.summary.moves);
    let lost_at = turning_point.filter(|&at| at < moves).map(|at| game.history().position_at(at));
    let played = game.summary.started.unwrap_or(0);
    let own = |mistake| OwnMistake { mistake, played, tries: Vec::new() };
    cx.session.keep_training(Training {
        own: Vec::from_iter(lost_at.map(|position| position.to_string())),
        mistakes: mistakes.into_iter().map(own).collect(),
        ..Training::default()
    });
    cx.session.note_of_stored(game, |game| game.assessed = Some(Assessed { moves, assessment }));
    cx.out.start_timer(Timer::Backlog, IDLE_MILLIS);
}
