//! In the background, has the coach go over a game that has ended: for the cost of its decisions,
//! which the statistics show, and for its losing move, which becomes a puzzle.

use thieves_coach::{Answer, Played, Question};

use super::reason::Reason;
use crate::game::{Cost, Game};
use crate::play::core::context::Context;

/// A shorter game says little about the player.
const LEAST_MOVES: usize = 30;

pub fn begin(cx: &mut Context, game: &Game) {
    let summary = &game.summary;
    let is_worth_it = summary.started.is_some() && summary.moves >= LEAST_MOVES && !summary.watched;
    let is_in_hand = cx.debriefed.as_ref().is_some_and(|other| other.journal() == game.journal());
    if is_worth_it && summary.cost_of_decisions().is_none() && !is_in_hand {
        let played = Played { game: game.replay(), is_open: summary.open_stock };
        cx.ask(Question::Debrief(played), Reason::Debrief);
        cx.debriefed = Some(game.clone());
    }
}

pub fn answered(cx: &mut Context, answer: Option<Answer>) {
    let (Some(game), Some(Answer::Debrief { cost, turning_point })) = (&cx.debriefed, answer)
    else {
        return;
    };
    if let Some(at) = turning_point.filter(|&at| at < game.summary.moves) {
        cx.session.keep_puzzle(&game.history().position_at(at));
    }
    if let Some(thousandths) = cost {
        let cost = Cost { moves: game.summary.moves, thousandths };
        cx.session.note_of(&game.summary.id, |game| game.cost = Some(cost));
    }
}
