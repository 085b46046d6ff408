//! Rulings on a move that is tried.

use thieves_rules::{Action, Move, Position};

use super::cards::{fall, percent, step, symbol};
use super::facts::timed;
use super::hints::{plan, reason};
use super::review::{deed, severity};
use crate::facts::{Difference, Purpose, difference, purpose};
use crate::plan::{Chance, after, moves_to_get_ready};
use crate::trial::{Outcome, Ruling};

/// "9♠ to pile 1: empties pile 2"
pub fn with_reason(position: &Position, plan: &[Move]) -> String {
    match plan[0] {
        Move::Draw => reason(position, plan),
        made => format!("{}: {}", step(position, made), reason(position, plan)),
    }
}

/// Points at the deciding move of a plan that has one, without giving it away.
pub fn nudge(start: &Position, plan: &[Move]) -> String {
    let ready = moves_to_get_ready(start, plan).min(plan.len() - 1);
    let position = after(start, &plan[..ready]);
    let Ok(Action::Carry(lift, _)) = Action::of(&position, plan[ready]) else {
        return "Ask whether any move is worth what it covers or spends.".to_owned();
    };
    let first = if ready > 0 { ", and what must move first" } else { "" };
    format!("Think about the {}{first}.", symbol(lift.card(&position)))
}

/// Of a move that is proved to lose.
pub fn trap(position: &Position, losing: Move) -> String {
    format!("The trap was to {}, after which no moves win.", deed(position, losing))
}

/// With `tells_better`, a wrong try is told the better move.
pub fn ruling(start: &Position, ruling: &Ruling, tells_better: bool) -> String {
    let Ruling { outcome, best, tried, length, .. } = ruling;
    let is_hinted = best.moves.starts_with(&tried.moves[..*length]);
    let better = || {
        let hinted = || best.moves.first().map(|&made| step(start, made));
        let Difference { fact, soon, .. } = difference(start, &best.moves, &tried.moves);
        match (fact.map(|fact| timed(fact, soon)), hinted()) {
            (Some(gain), Some(made)) if tells_better => format!(" Better: {made}. That {gain}."),
            (None, Some(made)) if tells_better => format!(" The hint prefers {made}."),
            (Some(gain), _) => format!(" A better way {gain}."),
            (None, _) => String::new(),
        }
    };
    match (outcome, tried.chance) {
        (Outcome::Shown, _) => answer(start, ruling),
        (Outcome::GoOn, _) if is_hinted => "A good start. What comes next?".to_owned(),
        (Outcome::GoOn, _) => {
            "Nothing is lost by that. Now make the move that decides it.".to_owned()
        }
        (Outcome::Right, Chance::Won) if *length == tried.moves.len() => {
            "Right: that wins.".to_owned()
        }
        (Outcome::Right, Chance::Won) => "Right: the game can still be won.".to_owned(),
        (Outcome::Right, chance) => {
            let verdict =
                if is_hinted { "That is the hint’s move too" } else { "As good as the hint" };
            let figure = chance.figure().map(|chance| format!(", at {}", percent(chance)));
            format!("{verdict}{}.", figure.unwrap_or_default())
        }
        (Outcome::Wrong, Chance::Lost) => format!("No moves win after that.{}", better()),
        (Outcome::Wrong, chance) => {
            let label = severity(best.chance.cost_of(chance));
            format!("{label}, {}.{}", fall(best.chance, chance).unwrap_or_default(), better())
        }
        (Outcome::Unsure, _) if best.chance == Chance::Lost => {
            "No move wins from here: the game was lost before this one.".to_owned()
        }
        (Outcome::Unsure, _) => format!("The coach cannot tell what that costs.{}", better()),
    }
}

fn answer(start: &Position, Ruling { best, .. }: &Ruling) -> String {
    if best.moves.is_empty() {
        return "The coach sees no way on.".to_owned();
    }
    if best.chance != Chance::Won {
        return format!("The hint is {}.", with_reason(start, &best.moves));
    }
    let gain = match purpose(start, &best.moves) {
        Purpose::Gains(fact, moves) => format!(" That {}.", timed(fact, moves)),
        _ => String::new(),
    };
    format!("A win begins: {}.{gain}", plan(start, &best.moves).0)
}
