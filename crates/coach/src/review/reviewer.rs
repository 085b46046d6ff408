//! Works a review out a move at a time. What it has done for a game serves for that game's sequel.

use std::task::{Poll, ready};

use thieves_rules::{Move, Position, Replay, Turn};

use super::{Decision, Review};
use crate::analysis::Analyst;
use crate::plan::{Chance, Plan, is_harmless, to_thousandths};

/// A good move is praised only if the move that tempts would have cost so much.
const LEAST_PRAISED: f32 = 0.05;
/// Of those that seem at a glance to have been hardest, so many are analysed.
const CANDIDATES_FOR_PRAISE: usize = 3;

/// What is known of one move.
struct Judged {
    turn: Turn,
    made: Move,
    best: Plan,
    /// The best plan that begins with the move, unless it could not be wrong.
    played: Option<Plan>,
    /// The chance just before the card shows, if the move shows one.
    before_seeing: Option<Chance>,
    /// Where it was the hint's: the move that tempts, and roughly what that would have cost.
    temptation: Option<(Move, f32)>,
}

pub struct Reviewer {
    start: Position,
    is_open: bool,
    judged: Vec<Judged>,
    /// After those moves.
    position: Position,
    turn: Turn,
}

impl Reviewer {
    /// With `is_open`, the player saw every card.
    pub fn new(start: Position, is_open: bool) -> Reviewer {
        let turn = Turn::at(&start, is_open);
        Reviewer { position: start.clone(), start, is_open, judged: Vec::new(), turn }
    }

    /// Turns to a game, keeping what it shares with the last.
    fn turn_to(&mut self, game: &Replay, is_open: bool) {
        if game.start.position() != self.start || is_open != self.is_open {
            // Naming an unknown card changes the start, but nothing that the player had seen.
            let earlier = std::mem::replace(self, Reviewer::new(game.start.position(), is_open));
            for (judged, &made) in earlier.judged.into_iter().zip(&game.moves) {
                if judged.turn != self.turn || judged.made != made {
                    break;
                }
                self.judged.push(judged);
                self.turn.follow(&mut self.position, made);
            }
        }
        let shared = self.judged.iter().zip(&game.moves).take_while(|(it, made)| it.made == **made);
        let shared = shared.count();
        if let Some(first_other) = self.judged.drain(shared..).next() {
            self.turn = first_other.turn;
            self.position = crate::plan::after(&self.start, &game.moves[..shared]);
        }
    }

    /// Does a slice of the work on the moves of a legal game, and is ready once all are judged.
    ///
    /// Where every card is known from the start, each verdict may take a long search. There a few
    /// proofs settle whole stretches, so those are [added later](Review::add_proofs) instead.
    pub fn catch_up(&mut self, analyst: &mut Analyst, game: &Replay, is_open: bool) -> Poll<()> {
        self.turn_to(game, is_open);
        let next = game.moves.get(self.judged.len()).filter(|_| self.has_luck());
        let Some(&made) = next else { return Poll::Ready(()) };
        let judged = ready!(judge(analyst, &self.turn, made));
        self.judged.push(judged);
        self.turn.follow(&mut self.position, made);
        Poll::Pending
    }

    fn has_luck(&self) -> bool {
        !self.is_open && self.start.is_uncertain()
    }

    /// Does a slice of the work.
    pub fn review(&mut self, analyst: &mut Analyst, game: &Replay, is_open: bool) -> Poll<Review> {
        ready!(self.catch_up(analyst, game, is_open));
        let last = ready!(analyst.best(&Turn::of(game, is_open))).chance;
        let mut chances: Vec<_> = self.judged.iter().map(|judged| judged.best.chance).collect();
        chances.resize(game.moves.len(), Chance::Unknown);
        chances.push(last);
        let mut decisions: Vec<_> =
            (0..self.judged.len()).filter_map(|at| self.decision(at)).collect();
        decisions.sort_by(|one, other| other.cost().total_cmp(&one.cost()));
        let (luck, best_find) = (self.luck(&chances), ready!(self.best_find(analyst)));
        Poll::Ready(Review { chances, luck, decisions, best_find })
    }

    fn decision(&self, at: usize) -> Option<Decision> {
        let Judged { turn, best, played, .. } = &self.judged[at];
        let mut played = played.clone()?;
        // The way that the player went on may show the move to be better than the coach made it.
        let end = self.judged[at..].iter().position(|judged| judged.before_seeing.is_some());
        if let Some(rest) = end.map(|end| &self.judged[at..=at + end])
            && let Some(chance) = rest[rest.len() - 1].before_seeing
            && chance.figure() > played.chance.figure()
        {
            played = Plan { moves: rest.iter().map(|judged| judged.made).collect(), chance };
        }
        (best.chance.cost_of(played.chance) > 0.0)
            .then(|| Decision::new(at, turn.position(), played, best.clone()))
    }

    /// What each card changed as it showed. Where an estimate moves as the hints are followed, that
    /// too goes to the card before.
    fn luck(&self, chances: &[Chance]) -> Option<f32> {
        let mut luck = 0.0;
        for (judged, next) in self.judged.iter().zip(&chances[1..]) {
            let is_hinted = judged.best.moves.first() == Some(&judged.made);
            let expected = judged.before_seeing.or(is_hinted.then_some(judged.best.chance));
            luck += expected.map_or(Some(0.0), |it| Some(next.figure()? - it.figure()?))?;
        }
        Some(to_thousandths(luck))
    }

    fn best_find(&self, analyst: &mut Analyst) -> Poll<Option<Decision>> {
        let tempted =
            self.judged.iter().enumerate().filter_map(|(at, it)| Some((at, it.temptation?)));
        let mut candidates: Vec<_> =
            tempted.filter(|(_, (_, cost))| *cost >= LEAST_PRAISED).collect();
        candidates.sort_by(|(_, (_, one)), (_, (_, other))| other.total_cmp(one));
        let mut finds = Vec::new();
        for (at, (tempting, _)) in candidates.into_iter().take(CANDIDATES_FOR_PRAISE) {
            let Judged { turn, best, .. } = &self.judged[at];
            let hasty = ready!(analyst.beginning_with(turn, &[tempting]));
            let was_carried_out = self.judged[at..]
                .iter()
                .map(|it| it.made)
                .take(best.moves.len())
                .eq(best.moves.iter().copied());
            finds.extend(
                was_carried_out.then(|| Decision::new(at, turn.position(), hasty, best.clone())),
            );
        }
        finds.retain(|find| find.cost() >= LEAST_PRAISED && find.fact.is_some());
        Poll::Ready(finds.into_iter().max_by(|one, other| one.cost().total_cmp(&other.cost())))
    }
}

fn judge(analyst: &mut Analyst, turn: &Turn, made: Move) -> Poll<Judged> {
    let (best, position) = (ready!(analyst.best(turn)), turn.position());
    let is_hinted = best.moves.first().is_some_and(|&hinted| position.are_alike(hinted, made));
    let can_cost =
        matches!(best.chance, Chance::Won | Chance::Estimate(_)) && !best.moves.is_empty();
    let played = match can_cost && !is_hinted && !is_harmless(position, made) {
        true => Some(ready!(analyst.beginning_with(turn, &[made]))),
        false => None,
    };
    let tempting = position.hasty_move().filter(|&hasty| {
        is_hinted
            && !turn.is_all_known()
            && !best.moves.contains(&hasty)
            && !is_harmless(position, hasty)
    });
    let temptation =
        tempting.and_then(|it| Some((it, best.chance.figure()? - analyst.glance(turn, it)?)));
    let before_seeing = turn.is_ended_by(made).then(|| match is_hinted {
        true => best.chance,
        false => analyst.estimate(turn, &[made]),
    });
    Poll::Ready(Judged { turn: turn.clone(), made, best, played, before_seeing, temptation })
}
