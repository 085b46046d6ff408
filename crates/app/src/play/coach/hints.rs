//! The Hint button: the best plan's first move, and with each further press the next plan down.

use thieves_coach::{Answer, Chance, Plan, Question, fallback, words};
use thieves_rules::{Move, Position, Turn, View};
use thieves_words::say;

use super::reason::Reason;
use crate::play::core::context::Context;
use crate::play::core::effect::{Effect, Motion};
use crate::play::core::output::Offer;
use crate::play::core::stage::Stage;
use crate::play::modes::playing::Situation;
use crate::table::gesture::Hand;
use crate::table::speech;

pub fn ask(stage: &mut Stage) {
    stage.undock();
    stage.today = None;
    stage.playing.hand = Hand::default();
    stage.cx.out.draw(Motion::Move, false);
    let turn = stage.cx.turn();
    match stage.playing.situation {
        Situation::Won => stage.cx.out.say(""),
        // The result stays in view, and says the same.
        Situation::Stuck => {
            stage.cx.out.push(Effect::Speak(say!(no_more_moves).to_owned()));
            if !stage.cx.game().is_unmoved() && stage.cx.position().unknown_cards() == 0 {
                stage.cx.out.offer("", Offer::Rescue);
            }
        }
        _ if stage.playing.lit.is_some() => stage.cx.ask(Question::Ranked(turn), Reason::NextPlan),
        _ => {
            if turn.is_all_known() {
                stage.cx.out.say(say!(looking_for_win));
            }
            stage.cx.ask(Question::Best(turn), Reason::Hint);
        }
    }
}

/// Asking again in the same position is not another hint.
pub fn count(stage: &mut Stage) {
    if !std::mem::replace(&mut stage.playing.is_hint_counted, true) {
        stage.cx.session.note(|game| {
            game.hints += 1;
            game.note_advice_at(game.moves);
        });
    }
}

/// The plans of an answer, if they are legal. A longer search may have shown the player a win that
/// the analysis misses, and that comes first.
fn plans(cx: &Context, turn: &Turn, answer: Option<Answer>) -> Option<Vec<Plan>> {
    let Some(Answer::Plans(mut plans)) = answer else { return None };
    let is_legal = |plan: &Plan| {
        let mut position = turn.position().clone();
        plan.moves.iter().all(|&made| position.play(made).is_ok())
    };
    let lacks_win = turn.is_all_known() && plans.first().is_none_or(|it| it.chance != Chance::Won);
    if let Some(moves) = cx.verdicts.win_from(cx.position()).filter(|_| lacks_win) {
        plans.insert(0, Plan { moves, chance: Chance::Won });
    }
    plans.iter().all(is_legal).then_some(plans)
}

/// With the sequence shortcut, a run that a plan begins by moving card by card is one move. Returns
/// the plan, and the position in which it is legal.
fn by_steps(cx: &Context, position: &Position, moves: &[Move]) -> (Position, Vec<Move>) {
    let run = position.opening_run(moves.iter().copied());
    match run.filter(|_| cx.session.settings().sequence_shortcut) {
        Some((run, length)) => (position.with_whole_runs(), [&[run], &moves[length..]].concat()),
        None => (position.clone(), moves.to_vec()),
    }
}

/// A card that was picked up meanwhile stays in the hand.
fn light(stage: &mut Stage, next: Move, text: &str, offer: Offer) {
    count(stage);
    stage.playing.lit = Some(next);
    stage.cx.out.draw(Motion::Move, false);
    stage.cx.out.offer(text, offer);
}

/// `answer` is `None` if the worker failed. A simpler player in the page then stands in for it.
pub fn answered(stage: &mut Stage, answer: Option<Answer>) {
    let turn = stage.cx.turn();
    let Some(best) = plans(&stage.cx, &turn, answer).and_then(|plans| plans.into_iter().next())
    else {
        return match fallback::hint(&View::of(turn.position())) {
            Some(next) => {
                light(stage, next, &speech::advice(turn.position(), next, ""), Offer::WhyNot)
            }
            None => see_nothing(stage, Chance::Unknown),
        };
    };
    let (position, moves) = by_steps(&stage.cx, turn.position(), &best.moves);
    let Some(&next) = moves.first() else { return see_nothing(stage, best.chance) };
    // As after a rescue, where the player has been told more than the hints can see.
    if stage.cx.verdicts.loses(turn.position(), best.moves[0]) {
        return stage.cx.out.offer(say!(hint_is_proved_to_lose), Offer::ShowMe);
    }
    let preface = match best.chance {
        Chance::Lost => Some(say!(no_win_is_left)),
        Chance::Estimate(_) | Chance::Unknown if turn.is_all_known() => Some(say!(no_win_in_sight)),
        _ => None,
    };
    let advice = speech::advice(turn.position(), next, &words::reason(&position, &moves));
    stage.playing.plan_shown = 0;
    light(stage, next, &thieves_words::paragraph([preface, Some(&advice)]), Offer::WhyNot);
}

fn see_nothing(stage: &mut Stage, chance: Chance) {
    match (stage.playing.situation, chance) {
        (Situation::Open, Chance::Lost) => stage.cx.out.offer(say!(no_win_is_left), Offer::EndGame),
        (Situation::Open, _) => stage.cx.out.offer(say!(no_way_on_unproved), Offer::EndGame),
        _ => stage.cx.out.say(""),
    }
}

/// After the last plan it comes round to the best, and tells that whole.
pub fn next_plan(stage: &mut Stage, answer: Option<Answer>) {
    let turn = stage.cx.turn();
    let Some(plans) = plans(&stage.cx, &turn, answer).filter(|it| !it.is_empty()) else { return };
    let rank = (stage.playing.plan_shown + 1) % plans.len();
    let (_, moves) = by_steps(&stage.cx, turn.position(), &plans[rank].moves);
    let (text, has_more) = words::plan_with_chance(turn.position(), &plans, rank);
    let offer = if rank == 0 && has_more { Offer::WholePlan } else { Offer::WhyNot };
    stage.playing.plan_shown = rank;
    moves.first().into_iter().for_each(|&next| light(stage, next, &text, offer));
}
