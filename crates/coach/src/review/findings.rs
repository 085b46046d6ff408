//! Joins a review to the proofs about its game, and picks what to show.

use std::task::{Poll, ready};

use serde::{Deserialize, Serialize};
use thieves_rules::{Move, Replay, Turn};

use super::{Decision, Review};
use crate::analysis::Analyst;
use crate::plan::{Chance, Plan};
use crate::timeline::{Standing, Timeline};

const DECISIONS_SHOWN: usize = 3;

/// Whether the player could have known that a move would lose.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Blame {
    /// Every card was known, or the move was a poor one on what could be seen.
    Mistake,
    /// On what could be seen, it was as good as any.
    BadLuck,
    /// Cards were hidden, and the game has no estimates to go by.
    Unweighed,
    /// Every card was known, and the hint would have made it too.
    TooDeep,
}

/// The move after which no win is left, beside a win that was there before it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LosingMove {
    pub decision: Decision,
    pub blame: Blame,
}

impl LosingMove {
    /// Does a slice of the work. The game's last move is proved to lose, and `win` wins in its place.
    pub fn of(
        analyst: &mut Analyst,
        game: &Replay,
        is_open: bool,
        win: &[Move],
    ) -> Poll<LosingMove> {
        let (&made, earlier) = game.moves.split_last().expect("the game has its losing move");
        let before = Replay { start: game.start.clone(), moves: earlier.to_vec() };
        let (turn, position) = (Turn::of(&before, is_open), before.end().expect("a legal game"));
        let best = ready!(analyst.best(&turn));
        let played = ready!(analyst.beginning_with(&turn, &[made]));
        let is_hinted = best.moves.first().is_some_and(|&hinted| position.are_alike(hinted, made));
        let blame = match (turn.is_all_known(), best.chance) {
            (true, _) if is_hinted => Blame::TooDeep,
            (true, _) => Blame::Mistake,
            (false, best) if best.cost_of(played.chance) > 0.0 => Blame::Mistake,
            (false, Chance::Unknown) if !is_hinted => Blame::Unweighed,
            (false, _) => Blame::BadLuck,
        };
        let played = Plan { chance: Chance::Lost, ..played };
        let better = Plan { moves: win.to_vec(), chance: Chance::Won };
        let decision = Decision::new(earlier.len(), &position, played, better);
        Poll::Ready(LosingMove { decision, blame })
    }
}

/// A move worth the player's time.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Finding {
    Lost(LosingMove),
    Cost(Decision),
    GoodFind(Decision),
}

impl Finding {
    pub fn decision(&self) -> &Decision {
        match self {
            Finding::Lost(LosingMove { decision, .. })
            | Finding::Cost(decision)
            | Finding::GoodFind(decision) => decision,
        }
    }
}

impl Review {
    /// Where the player knew every card, a proof is the chance, and the losing move a decision.
    pub fn add_proofs(
        &mut self,
        game: &Replay,
        is_open: bool,
        timeline: &Timeline,
        losing: Option<&LosingMove>,
    ) {
        let mut position = game.start.position();
        for (at, chance) in self.chances.iter_mut().enumerate() {
            *chance = match timeline.standing(at) {
                _ if !is_open && position.is_uncertain() => *chance,
                Standing::Winnable if *chance == Chance::Unknown => Chance::Won,
                Standing::Lost if *chance == Chance::Unknown => Chance::Lost,
                _ => *chance,
            };
            game.moves.get(at).inspect(|&&made| _ = position.play(made));
        }
        if let Some(LosingMove { decision, blame: Blame::Mistake }) = losing
            && self.chances[decision.after] == Chance::Won
            && self.decisions.iter().all(|known| known.after != decision.after)
        {
            self.decisions.insert(0, decision.clone());
        }
    }

    /// The one that mattered most comes first. None comes after the game was proved lost, since no
    /// try could mend it.
    pub fn findings(&self, timeline: &Timeline, losing: Option<&LosingMove>) -> Vec<Finding> {
        let is_apart = |it: &&Decision| {
            it.after < timeline.lost_from
                && losing.is_none_or(|lost| lost.decision.after != it.after)
        };
        let costly = self.decisions.iter().filter(|it| it.is_worth_showing());
        let costly = costly.filter(is_apart).take(DECISIONS_SHOWN);
        let mut findings: Vec<_> = costly.cloned().map(Finding::Cost).collect();
        if let Some(losing) = losing {
            let at = if losing.blame == Blame::Mistake { 0 } else { findings.len() };
            findings.insert(at, Finding::Lost(losing.clone()));
        }
        findings.extend(self.best_find.iter().filter(is_apart).cloned().map(Finding::GoodFind));
        findings
    }
}
