//! Hints and plans.

use thieves_rules::{Move, Position};
use thieves_words::say;

use super::cards::{percent, step};
use super::facts::{clause, timed};
use crate::facts::{Purpose, difference, purpose};
use crate::plan::{Chance, Plan};

/// More would cover the cards on a phone. The rest can be stepped through.
const MOST_STEPS_TOLD: usize = 4;

/// Why a legal plan begins as it does, as a clause: "empties pile 4 in three moves". A draw's names
/// the draw too.
pub fn reason(position: &Position, plan: &[Move]) -> String {
    let is_win = position.is_won_by(plan);
    let why = match purpose(position, plan) {
        Purpose::Wins(moves) => say!(wins_the_game, moves),
        Purpose::Gains(fact, moves) => timed(fact, moves),
        Purpose::SafeHome => say!(safe_home).to_owned(),
        Purpose::MovesRun(card, to) => {
            say!(steps_aside, card, pile = to.to_string())
        }
        Purpose::ReadiesRow => say!(readies_row).to_owned(),
        Purpose::Avoids(tempting, fact) => {
            say!(unlike_move, step = step(position, tempting), gain = clause(fact))
        }
        Purpose::Judgement if is_win => say!(win_goes_this_way).to_owned(),
        Purpose::Judgement if plan[0] == Move::Draw => say!(no_better_move).to_owned(),
        Purpose::Judgement => say!(looks_best).to_owned(),
    };
    match plan[0] {
        Move::Draw => say!(step_with_reason, step = step(position, Move::Draw), why),
        Move::Carry { .. } => why,
    }
}

/// What the best plan has over another, as a clause.
pub fn reason_against(position: &Position, best: &Plan, other: &Plan) -> String {
    match difference(position, &best.moves, &other.moves).fact {
        _ if other.chance == Chance::Won => say!(wins_too).to_owned(),
        _ if other.chance == Chance::Lost => say!(nothing_wins_after).to_owned(),
        Some(fact) => say!(hint_gains_more, gain = clause(fact)),
        None => say!(nothing_plain).to_owned(),
    }
}

/// "9♠ to pile 1, A♦ home, turn a card", and whether there is more of it than that. A run that
/// moves card by card is one step.
pub fn plan(start: &Position, mut moves: &[Move]) -> (String, bool) {
    let (mut position, mut steps) = (start.clone(), Vec::new());
    while let Some(&first) = moves.first().filter(|_| steps.len() < MOST_STEPS_TOLD) {
        let (run, length) = position.opening_run(moves.iter().copied()).unwrap_or((first, 1));
        steps.push(step(&position, run));
        moves[..length].iter().for_each(|&made| _ = position.play(made));
        moves = &moves[length..];
    }
    let (steps, has_more) = (steps.join(", "), !moves.is_empty());
    (if has_more { say!(steps_and_so_on, steps) } else { steps }, has_more)
}

/// One of the ranked plans, in a sentence. The best has rank 0.
pub fn plan_with_chance(position: &Position, plans: &[Plan], rank: usize) -> (String, bool) {
    let it = &plans[rank];
    let (steps, has_more) = plan(position, &it.moves);
    let text = match it.chance {
        Chance::Won => say!(plan_that_wins, rank, steps),
        Chance::Lost => say!(plan_that_loses, rank, steps),
        Chance::Unknown => say!(plan_unweighed, rank, steps),
        Chance::Estimate(chance) => {
            match (percent(chance), plans[0].chance.figure().filter(|_| rank > 0).map(percent)) {
                (chance, Some(best)) if best != chance => {
                    say!(plan_that_is_worse, rank, chance, best, steps)
                }
                (chance, Some(_)) => say!(plan_that_is_equal, rank, chance, steps),
                (chance, None) => say!(plan_with_chance, rank, chance, steps),
            }
        }
    };
    (text, has_more)
}
