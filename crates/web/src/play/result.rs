//! A game's result where it has ended: its score against the player's others, and against par.

use thieves_coach::{Answer, Question};

use super::context::Context;
use super::debriefing;
use super::dock::DockKind;
use super::enquiries::Enquiry;
use super::playing::Situation;
use super::stage::Stage;
use crate::game::{Par, Shared, stats};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DeadEnd {
    pub score: String,
    pub comparison: String,
}

/// Stops the clock at a dead end, and gathers what a result needs. It does so once in a position.
pub fn settle(Stage { cx, playing, mode, .. }: &mut Stage) {
    let is_stuck = playing.situation == Situation::Stuck;
    cx.session.stop_clock(is_stuck || mode.dock_kind() == Some(DockKind::Puzzle));
    let summary = &cx.game().summary;
    let has_result = summary.started.is_some() && (is_stuck || playing.situation == Situation::Won);
    let has_ledger = cx.session.current().archived.is_some();
    if !has_result || !has_ledger || std::mem::replace(&mut playing.is_settled, true) {
        return;
    }
    if is_stuck {
        let is_other = |game: &Shared| {
            game.original_id() != summary.original_id() && game.is_of(cx.game().rules())
        };
        let others = stats::played(cx.session.summaries().into_iter().filter(is_other));
        playing.standing_among_own = Some(among_own(summary.home, &stats::scores(&others)));
    }
    let needs_par =
        summary.par.is_none() && summary.is_dealt() && (is_stuck || summary.daily.is_some());
    // It is lost until the player goes back and plays on.
    cx.session.note(|game| game.abandoned |= is_stuck && game.best.is_none());
    debriefing::begin(cx, &cx.game().clone());
    if needs_par {
        cx.ask(Question::Par(cx.game().start().position()), Enquiry::Par);
    }
}

pub fn par_answered(cx: &mut Context, answer: Option<Answer>) {
    if let Some(Answer::Par { home, moves }) = answer {
        cx.session.note(|game| game.par = Some(Par { home, moves }));
    }
}

pub fn dead_end(stage: &Stage) -> Option<DeadEnd> {
    let (game, own) = (stage.cx.game(), stage.playing.standing_among_own.as_ref()?);
    let pack = game.rules().cards();
    let par = game.summary.par.map(|par| format!("On this deal the hints {}.", par.told(pack)));
    Some(DeadEnd {
        score: format!("Stuck, with {} of {pack} home", game.summary.home),
        comparison: [own.as_str(), &par.unwrap_or_default()].join(" ").trim().to_owned(),
    })
}

fn among_own(score: usize, others: &[usize]) -> String {
    let Some((&best, mean)) = others.iter().max().zip(stats::mean(others)) else {
        return String::new();
    };
    match score > best {
        true => format!("Your best yet, and your average is {mean}."),
        false => format!("Your average is {mean}, and your best {best}."),
    }
}
