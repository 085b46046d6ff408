//! A game's result where it has ended: its score against the player's others, and against par.

use thieves_coach::{Answer, Question};
use thieves_rules::RuleSet;
use thieves_words::say;

use super::dock::DockKind;
use crate::game::score::{self, Medal, Par, Score};
use crate::game::{Shared, Summary, full_title, records, stats};
use crate::play::coach::background_review;
use crate::play::coach::reason::Reason;
use crate::play::core::context::Context;
use crate::play::core::effect::Effect;
use crate::play::core::stage::Stage;
use crate::play::modes::playing::Situation;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DeadEnd {
    pub score: String,
    pub par: String,
    pub among_own: String,
    pub medal: Option<Medal>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Victory {
    pub heading: &'static str,
    pub subtitle: String,
    pub records: Vec<String>,
    pub millis: u64,
    pub moves: usize,
    pub hints: usize,
    pub points: Option<i64>,
}

/// After every event. A dead end stops the clock and loses the game, and a result is gathered once
/// in a position.
pub fn settle(Stage { cx, playing, mode, today, .. }: &mut Stage, is_under_dialog: bool) {
    let is_stuck = matches!(playing.situation, Situation::Stuck | Situation::Ended);
    let is_away = is_under_dialog || today.is_some() || mode.dock_kind() == Some(DockKind::Puzzle);
    cx.session.stop_clock(is_stuck || is_away);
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
    // Beside only some of the games, a record might be none.
    let gaps = cx.session.library().gaps();
    if gaps.refusal.is_none() && !gaps.has_lost_games {
        let (rules, played) = (cx.game().rules(), cx.session.played(cx.game().rules()));
        playing.among_own = match is_stuck {
            true => Vec::from_iter(standing(summary, played, &rules)),
            false => records::set_by(summary, &played, &rules),
        };
    }
    // Its link now deals the cards afresh, which a reload should not do.
    cx.out.push(Effect::ClearLink);
    background_review::begin(cx, &cx.game().clone());
}

/// A daily's is asked for from the first move, so that it is there to be shared with the win.
fn ask_for_par(cx: &mut Context, is_stuck: bool) {
    let summary = &cx.game().summary;
    let is_wanted = summary.started.is_some() && (is_stuck || summary.daily.is_some());
    let is_known = summary.par.and_then(|par| par.score(&cx.game().rules())).is_some();
    let is_asked = cx.par_asked_of.as_ref() == Some(&summary.id);
    if is_wanted && summary.is_dealt() && !is_known && !is_asked {
        cx.par_asked_of = Some(summary.id.clone());
        cx.ask(Question::Par(cx.game().start().position()), Reason::Par);
    }
}

pub fn par_answered(cx: &mut Context, answer: Option<Answer>) {
    if let (Some(id), Some(Answer::Par { home, turned, moves })) = (&cx.par_asked_of, answer) {
        cx.session.note_of(id, |game| game.par = Some(Par { home, moves, turned: Some(turned) }));
    }
}

pub fn dead_end(Stage { cx, playing, .. }: &Stage) -> Option<DeadEnd> {
    if !matches!(playing.situation, Situation::Stuck | Situation::Ended) {
        return None;
    }
    let (game, rules, position) = (&cx.game().summary, cx.game().rules(), cx.position());
    let (home, turned) = (position.cards_home(), position.cards_turned());
    let medal = Medal::of(game, &rules);
    let is_par =
        game.par.and_then(|par| par.score(&rules)) == Score::new(&rules, home, Some(turned));
    let par = game.par.and_then(|par| par.told(&rules)).map(|par| match medal {
        Some(medal) if is_par => {
            say!(made_par, medal = medal.name())
        }
        Some(medal) => say!(medal_and_par, medal = medal.name(), par),
        None => say!(par_is, par),
    });
    Some(DeadEnd {
        score: match rules.sends_suits_whole() {
            _ if cx.game().is_unmoved() && playing.situation == Situation::Stuck => {
                say!(no_play_wins).to_owned()
            }
            true => say!(stuck_with_score, score = Score { home, turned }.told(&rules)),
            false => say!(stuck_with_home, home, pack = rules.cards()),
        },
        par: par.unwrap_or_default(),
        among_own: playing.among_own.concat(),
        medal,
    })
}

pub fn victory(Stage { cx, playing, .. }: &Stage) -> Option<Victory> {
    let (game, summary) = (cx.game(), &cx.game().summary);
    game.position().is_won().then(|| Victory {
        heading: match summary.started {
            None => say!(someones_win),
            Some(_) if summary.watched => say!(won_with_coach),
            Some(_) => say!(you_won),
        },
        subtitle: say!(every_card_is_home, title = full_title(game.start())),
        records: playing.among_own.clone(),
        millis: summary.millis,
        moves: summary.moves,
        hints: summary.hints,
        points: score::points(&game.rules(), summary.home, summary.moves),
    })
}

/// How a dead end compares with the player's other games, and with this one's earlier tries.
fn standing(game: &Summary, mut played: Vec<Shared>, rules: &RuleSet) -> Option<String> {
    played.retain(|other| other.original_id() != game.original_id());
    let others = stats::scores(&played, rules);
    let mean = |of: fn(&Score) -> usize| stats::mean(&Vec::from_iter(others.iter().map(of)));
    let this = Score::of(game, rules).filter(|_| game.is_players_own());
    let best = others.iter().map(|score| score.cards()).max()?;
    let is_best = game.home == game.most_cards_home() && this.is_some_and(|it| it.cards() > best);
    let (home, turned) = (mean(|it| it.home)?, mean(|it| it.turned)?);
    Some(match (rules.sends_suits_whole(), is_best) {
        (true, true) => say!(best_turned, turned),
        (true, false) => say!(average_turned, turned),
        (false, true) => say!(best_home, home),
        (false, false) => {
            let best = best.max(this.map_or(0, Score::cards));
            say!(average_and_best, home, best)
        }
    })
}
