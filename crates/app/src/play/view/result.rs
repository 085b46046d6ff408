//! A game's result where it has ended: its score against the player's others, and against par.

use thieves_coach::{Answer, Question};

use super::dock::DockKind;
use crate::game::{Par, Shared, Summary, stats};
use crate::play::coach::background_review;
use crate::play::coach::reason::Reason;
use crate::play::core::context::Context;
use crate::play::core::effect::Effect;
use crate::play::core::stage::Stage;
use crate::play::modes::playing::Situation;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DeadEnd {
    pub score: String,
    pub comparison: String,
}

/// After every event. A dead end stops the clock and loses the game, and a result is gathered once
/// in a position.
pub fn settle(Stage { cx, playing, mode, .. }: &mut Stage) {
    let is_stuck = matches!(playing.situation, Situation::Stuck | Situation::Ended);
    cx.session.stop_clock(is_stuck || mode.dock_kind() == Some(DockKind::Puzzle));
    if is_stuck {
        cx.session.note(Summary::reach_dead_end);
    }
    if playing.situation == Situation::Stuck {
        cx.verdicts.learn_loss(cx.session.game().position());
    }
    ask_for_par(cx, is_stuck);
    let summary = &cx.game().summary;
    let has_result = summary.started.is_some() && (is_stuck || playing.situation == Situation::Won);
    let has_index = cx.session.library().has_heard_from_archive();
    if !has_result || !has_index || std::mem::replace(&mut playing.is_settled, true) {
        return;
    }
    if is_stuck {
        playing.standing_among_own = Some(among_own(cx));
    }
    // Its link now deals the cards afresh, which a reload should not do.
    cx.out.push(Effect::ClearLink);
    background_review::begin(cx, &cx.game().clone());
}

/// A daily's is asked for from the first move, so that it is there to be shared with the win.
fn ask_for_par(cx: &mut Context, is_stuck: bool) {
    let summary = &cx.game().summary;
    let is_wanted = summary.started.is_some() && (is_stuck || summary.daily.is_some());
    let is_asked = cx.par_asked_of.as_ref() == Some(&summary.id);
    if is_wanted && summary.is_dealt() && summary.par.is_none() && !is_asked {
        cx.par_asked_of = Some(summary.id.clone());
        cx.ask(Question::Par(cx.game().start().position()), Reason::Par);
    }
}

pub fn par_answered(cx: &mut Context, answer: Option<Answer>) {
    if let (Some(id), Some(Answer::Par { home, moves })) = (&cx.par_asked_of, answer) {
        cx.session.note_of(id, |game| game.par = Some(Par { home, moves }));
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

/// How the dead end compares with the player's other games, and with this one's earlier tries.
fn among_own(cx: &Context) -> String {
    let (rules, summary) = (cx.game().rules(), &cx.game().summary);
    let is_other = |game: &Shared| game.original_id() != summary.original_id() && game.is_of(rules);
    let others = stats::scores(&stats::played(cx.session.summaries().into_iter().filter(is_other)));
    let earlier = Some(summary.score()).filter(|&it| it > summary.home && summary.is_players_own());
    let best = others.iter().copied().max().max(earlier);
    match best.zip(stats::mean(&others)) {
        _ if cx.session.library().refusal().is_some() => String::new(),
        None => String::new(),
        Some((best, mean)) if summary.home > best => {
            format!("Your best yet, and your average is {mean}.")
        }
        Some((best, mean)) => format!("Your average is {mean}, and your best {best}."),
    }
}
