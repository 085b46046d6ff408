//! Works a review out a little at a time: the chances first, and then the decisions.

use thieves_rules::{Move, Position, Replay, View};

use super::{Decision, Review};
use crate::judge::{Judge, better_way, is_harmless};
use crate::verdicts::positions;
use crate::wording::why_better;

const DECISIONS_TOLD: usize = 3;
/// Judging a move takes a hundred times as long as a chance, so only the likeliest are judged.
const MOST_JUDGED: usize = 24;
/// A move is judged if it seems at a glance to cost this much.
const LEAST_SUSPICION: f32 = 0.006;

pub struct Reviewer {
    pub game: Replay,
    positions: Vec<Position>,
    pub review: Review,
    has_chances: bool,
    /// The moves that are yet to be judged, the most suspect last.
    suspects: Option<Vec<usize>>,
    costs: Vec<(usize, f32)>,
}

impl Reviewer {
    pub fn new(game: &Replay) -> Reviewer {
        let (review, has_chances, suspects, costs) = Default::default();
        Reviewer {
            game: game.clone(),
            positions: positions(game),
            review,
            has_chances,
            suspects,
            costs,
        }
    }

    /// Works out one more chance, and says whether all are there.
    pub fn work_on_chances(&mut self, judge: &mut Judge) -> bool {
        let next = self.positions.get(self.review.chances.len()).filter(|_| !self.has_chances);
        match next.and_then(|position| judge.player.chance(&View::of(position))) {
            Some(chance) => self.review.chances.push(chance),
            None => self.has_chances = true,
        }
        self.has_chances
    }

    /// Does a slice of the work, and says whether the review is whole.
    pub fn work(&mut self, judge: &mut Judge) -> bool {
        if !self.work_on_chances(judge) {
            return false;
        }
        if self.review.play.is_some() || self.review.chances.len() < self.positions.len() {
            return true;
        }
        match self.suspects.as_mut().map(Vec::pop) {
            None => self.suspects = Some(self.find_suspects(judge)),
            Some(Some(at)) => self.costs.extend(self.cost(judge, at).map(|cost| (at, cost))),
            Some(None) => self.conclude(judge),
        }
        false
    }

    /// What the decisions cost in all, once the review is whole.
    pub fn cost_of_play(&self) -> Option<f32> {
        self.review.play.map(|_| self.costs.iter().map(|(_, cost)| cost).sum())
    }

    /// The moves from one on, up to and including the next that reveals a card.
    fn rest_of_turn(&self, at: usize) -> &[Move] {
        let moves = &self.game.moves[at..];
        let reveals = |(&made, position): (&Move, &Position)| position.reveals(made);
        &moves[..moves
            .iter()
            .zip(&self.positions[at..])
            .position(reveals)
            .map_or(moves.len(), |last| last + 1)]
    }

    fn find_suspects(&self, judge: &mut Judge) -> Vec<usize> {
        let chances = &self.review.chances;
        let mut suspects = Vec::new();
        for (at, (position, &made)) in self.positions.iter().zip(&self.game.moves).enumerate() {
            // A glance sends safe cards home by itself, and so cannot see one being buried.
            let after = match position.reveals(made) {
                false => chances[at + 1],
                true if !position.safe_moves_home().is_empty() => 0.9 * chances[at],
                true => judge
                    .player
                    .chance_before_seeing(&View::of(position), made)
                    .unwrap_or(0.9 * chances[at]),
            };
            let suspicion = chances[at] - after;
            let mut is_hinted = || {
                let hinted = judge.player.next_move(&View::of(position));
                hinted.is_some_and(|hinted| position.are_alike(hinted, made))
            };
            if suspicion >= LEAST_SUSPICION && !is_harmless(position, made) && !is_hinted() {
                suspects.push((suspicion, at));
            }
        }
        suspects.sort_by(|a, b| a.0.total_cmp(&b.0));
        suspects
            .split_off(suspects.len().saturating_sub(MOST_JUDGED))
            .iter()
            .map(|&(_, at)| at)
            .collect()
    }

    /// No move costs more than the chance that there was.
    fn cost(&self, judge: &mut Judge, at: usize) -> Option<f32> {
        let weighed = judge.weigh(&self.positions[at], self.rest_of_turn(at), 1)?;
        Some(weighed.cost().min(self.review.chances[at])).filter(|&cost| cost > 0.0)
    }

    /// What the estimate does between two cards, but for mistakes, goes to the card that began the
    /// turn. Where no card was turned, there was no luck.
    fn conclude(&mut self, judge: &mut Judge) {
        let rounded = |chance: f32| (1000.0 * chance).round() / 1000.0 + 0.0;
        let chances = &self.review.chances;
        let change = chances[chances.len() - 1] - chances[0];
        let had_luck = self
            .positions
            .iter()
            .zip(&self.game.moves)
            .any(|(position, &made)| position.reveals(made));
        let play = rounded(if had_luck {
            -self.costs.iter().map(|(_, cost)| cost).sum::<f32>()
        } else {
            change
        });
        (self.review.play, self.review.luck) = (Some(play), Some(rounded(change - play)));

        self.costs.sort_by(|a, b| b.1.total_cmp(&a.1));
        for &(after, cost) in self.costs.iter().take(DECISIONS_TOLD) {
            let (position, played) = (&self.positions[after], self.game.moves[after]);
            let better = better_way(&mut judge.player, position);
            self.review.decisions.push(Decision {
                after,
                played: vec![played.to_string()],
                better: better.iter().map(Move::to_string).collect(),
                cost: rounded(cost),
                reason: why_better(&mut judge.player, position, played),
            });
        }
    }
}
