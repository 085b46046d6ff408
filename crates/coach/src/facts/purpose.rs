//! What a plan's first move is for.

use thieves_rules::{Action, Card, Draw, Move, Place, Position};

use super::Fact;
use super::difference::{facts, moves_until};
use super::ending::foreseeable;

/// A player can picture so many moves ahead.
const NEAR: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// In so many moves.
    Wins(usize),
    /// It is true after so many moves, and is not now.
    Gains(Fact, usize),
    /// The card that it sends home can no longer be needed.
    SafeHome,
    /// It begins to move a run, from this card to this pile, by way of empty piles.
    MovesRun(Card, Place),
    /// It fills an empty pile, without which no row can be dealt.
    ReadiesRow,
    /// It draws, and so is better in this way than a move that tempts.
    Avoids(Move, Fact),
    Judgement,
}

/// Of a legal plan that has a move.
pub fn purpose(start: &Position, plan: &[Move]) -> Purpose {
    let Ok(Action::Carry(lift, to)) = Action::of_step(start, plan[0]) else {
        let tempting = start.hasty_move().filter(|&made| made != Move::Draw);
        let avoids = |made| Some(Purpose::Avoids(made, facts(start, plan, &[made]).first()?.1));
        return tempting.and_then(avoids).unwrap_or(Purpose::Judgement);
    };
    if plan.len() <= NEAR && start.is_won_by(plan) {
        return Purpose::Wins(plan.len());
    }
    let (card, length) = (lift.card(start), foreseeable(start, plan));
    let is_win = start.is_won_by(plan);
    let plan = &plan[..if is_win { length.min(NEAR) } else { length }];
    // What the whole plan gains over standing still, with the move at which that comes about.
    let gain = |fact: Fact| Purpose::Gains(fact, moves_until(fact, start, plan, &[]));
    let restates = |fact: &Fact| matches!(fact, Fact::SendsHome(sent) if *sent == card);
    let gains = facts(start, plan, &[]).into_iter().map(|(_, fact)| fact);
    let (free, solid): (Vec<_>, Vec<_>) =
        gains.filter(|fact| !restates(fact)).partition(|fact| matches!(fact, Fact::Frees(_)));
    // That the card leaves the waste is plain to see, so any other gain says more.
    let (plain, mut solid): (Vec<_>, Vec<_>) =
        solid.into_iter().partition(|&fact| fact == Fact::ClearsWaste { card, count: 1 });
    solid.extend(plain);
    let goes_home =
        matches!(to, Place::Foundation(_)) && !matches!(lift.place(), Place::Foundation(_));
    let is_safe = goes_home && start.is_safe_to_send_home(card);
    let run = start.opening_run(plan.iter().copied()).map(|(run, _)| Action::of_step(start, run));
    let deals_next = start.rules().draw == Draw::DealRow && plan.last() == Some(&Move::Draw);
    match (solid.first().copied().map(gain), run) {
        (Some(Purpose::Gains(Fact::ClearsWaste { .. }, 1)), _) if is_safe => Purpose::SafeHome,
        (Some(near @ Purpose::Gains(_, 1)), _) => near,
        _ if is_safe => Purpose::SafeHome,
        (Some(near @ Purpose::Gains(_, ..=NEAR)), _) => near,
        (_, Some(Ok(Action::Carry(run, to)))) => Purpose::MovesRun(run.card(start), to),
        (Some(far), _) => far,
        _ if deals_next && to.cards(start).is_empty() => Purpose::ReadiesRow,
        _ => free.first().copied().map_or(Purpose::Judgement, gain),
    }
}
