//! Rulings on a move that is tried.

use thieves_rules::{Action, Move, Position};
use thieves_words::{paragraph, say};

use super::cards::{fall, percent, step};
use super::facts::timed;
use super::hints::{plan, reason};
use super::review::{carries, severity};
use crate::facts::{Difference, Purpose, difference, purpose};
use crate::plan::{Chance, after, moves_to_get_ready};
use crate::trial::{Outcome, Ruling};

/// "9♠ to pile 1: empties pile 2"
pub fn with_reason(position: &Position, plan: &[Move]) -> String {
    match plan[0] {
        Move::Draw => reason(position, plan),
        made => say!(step_with_reason, step = step(position, made), why = reason(position, plan)),
    }
}

/// Points at the deciding move of a plan that has one, without giving it away.
pub fn nudge(start: &Position, plan: &[Move]) -> String {
    let ready = moves_to_get_ready(start, plan).min(plan.len() - 1);
    let position = after(start, &plan[..ready]);
    let Ok(Action::Carry(lift, _)) = Action::of(&position, plan[ready]) else {
        return say!(ask_whether_worth).to_owned();
    };

    say!(think_about, card = lift.card(&position), before = ready)
}

/// Of a move that is proved to lose.
pub fn trap(position: &Position, losing: Move) -> String {
    say!(trap_that_loses, carries = carries(losing), step = step(position, losing))
}

/// With `tells_better`, a wrong try is told the better move.
pub fn ruling(start: &Position, ruling: &Ruling, tells_better: bool) -> String {
    let Ruling { outcome, best, tried, length, .. } = ruling;
    let is_hinted = best.moves.starts_with(&tried.moves[..*length]);
    let with_better = |verdict: &str| {
        let hinted = best.moves.first().filter(|_| tells_better).map(|&made| step(start, made));
        let Difference { fact, soon, .. } = difference(start, &best.moves, &tried.moves);
        let better = match (fact.map(|fact| timed(fact, soon)), hinted) {
            (Some(gain), Some(step)) => Some(say!(better_and_why, step, gain)),
            (None, Some(step)) => Some(say!(hint_prefers, step)),
            (gain, None) => gain.map(|gain| say!(a_better_way, gain)),
        };
        paragraph([Some(verdict), better.as_deref()])
    };
    match (outcome, tried.chance) {
        (Outcome::Shown, _) => answer(start, ruling),
        (Outcome::GoOn, _) if is_hinted => say!(good_start).to_owned(),
        (Outcome::GoOn, _) => say!(nothing_lost).to_owned(),
        (Outcome::Right, Chance::Won) if *length == tried.moves.len() => {
            say!(right_that_wins).to_owned()
        }
        (Outcome::Right, Chance::Won) => say!(right_still_winnable).to_owned(),
        (Outcome::Right, chance) => {
            say!(as_good_as_hint, same = is_hinted, chance = chance.figure().map(percent))
        }
        (Outcome::Wrong, Chance::Lost) => with_better(say!(no_moves_win_after_that)),
        (Outcome::Wrong, chance) => {
            let (severity, fall) =
                (severity(best.chance.cost_of(chance)), fall(best.chance, chance));
            with_better(&say!(cost_of_move, severity, fall = fall.unwrap_or_default()))
        }
        (Outcome::Unsure, _) if best.chance == Chance::Lost => say!(lost_before).to_owned(),
        (Outcome::Unsure, _) => with_better(say!(cost_not_known)),
    }
}

fn answer(start: &Position, Ruling { best, .. }: &Ruling) -> String {
    if best.moves.is_empty() {
        return say!(no_way_on).to_owned();
    }
    if best.chance != Chance::Won {
        return say!(the_hint_is, advice = with_reason(start, &best.moves));
    }
    let gain = match purpose(start, &best.moves) {
        Purpose::Gains(fact, moves) => Some(say!(that_gains, gain = timed(fact, moves))),
        _ => None,
    };
    paragraph([Some(say!(a_win_begins, steps = plan(start, &best.moves).0)), gain])
}
