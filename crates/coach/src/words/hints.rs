//! Hints and plans.

use thieves_rules::{Move, Position};

use super::cards::{percent, step, symbol};
use super::facts::{clause, timed, within};
use crate::facts::{Purpose, difference, purpose};
use crate::plan::{Chance, Plan};

/// More would cover the cards on a phone. The rest can be stepped through.
const MOST_STEPS_TOLD: usize = 4;

/// Why a legal plan begins as it does, as a clause: "empties pile 4 in three moves". A draw's names
/// the draw too.
pub fn reason(position: &Position, plan: &[Move]) -> String {
    let is_win = position.is_won_by(plan);
    let why = match purpose(position, plan) {
        Purpose::Wins(moves) => format!("wins the game{}", within(moves)),
        Purpose::Gains(fact, moves) => timed(fact, moves),
        Purpose::SafeHome => "it is no longer needed on the table".to_owned(),
        Purpose::MovesRun(card, to) => {
            format!("steps aside, so that the run from the {} can go to pile {to}", symbol(card))
        }
        Purpose::ReadiesRow => "no row can be dealt while a pile is empty".to_owned(),
        Purpose::Avoids(tempting, fact) => {
            format!("unlike {}, it {}", step(position, tempting), clause(fact))
        }
        Purpose::Judgement if is_win => "a win goes this way".to_owned(),
        Purpose::Judgement if plan[0] == Move::Draw => "no move looks better".to_owned(),
        Purpose::Judgement => "it looks best, as a matter of judgement".to_owned(),
    };
    match plan[0] {
        Move::Draw => format!("{}: {why}", step(position, Move::Draw)),
        Move::Carry { .. } => why,
    }
}

/// What the best plan has over another, as a clause.
pub fn reason_against(position: &Position, best: &Plan, other: &Plan) -> String {
    match difference(position, &best.moves, &other.moves).fact {
        _ if other.chance == Chance::Won => "it wins too".to_owned(),
        _ if other.chance == Chance::Lost => "no moves win after it".to_owned(),
        Some(fact) => format!("the hint’s plan {}, and this does not", clause(fact)),
        None => "nothing plain is wrong with it: it is a matter of judgement".to_owned(),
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
    let end = if moves.is_empty() { "" } else { ", and so on" };
    (steps.join(", ") + end, !moves.is_empty())
}

/// One of the ranked plans, in a sentence. The best has rank 0.
pub fn plan_with_chance(position: &Position, plans: &[Plan], rank: usize) -> (String, bool) {
    let it = &plans[rank];
    let name = match (rank, it.chance) {
        (0, _) => "The plan",
        (_, Chance::Won | Chance::Lost | Chance::Unknown) => "Another plan",
        (1, _) => "Next best",
        (2, _) => "Third best",
        _ => "Fourth best",
    };
    let chance = match it.chance {
        Chance::Won => ", which wins".to_owned(),
        Chance::Lost => ", which cannot win".to_owned(),
        Chance::Estimate(chance) => match plans[0].chance.figure().filter(|_| rank > 0) {
            Some(best) if percent(best) != percent(chance) => {
                format!(", {} against {}", percent(chance), percent(best))
            }
            Some(_) => format!(", also {}", percent(chance)),
            None => format!(", at {}", percent(chance)),
        },
        Chance::Unknown => String::new(),
    };
    let (steps, has_more) = plan(position, &it.moves);
    (format!("{name}{chance}: {steps}."), has_more)
}
