//! Holds the coach to its word, over games that the hints play and games played in haste.

pub mod claims;

use std::fmt;
use std::ops::Range;

use rayon::prelude::*;
use thieves_coach::review::{Review, Reviewer};
use thieves_coach::{Analyst, Chance, finish, played_in_haste, positions, words};
use thieves_rules::{DealNumber, Replay, RuleSet, Start, Turn};
use thieves_solver::Player;

/// A decision that costs so much should have a concrete reason.
const COSTLY: f32 = 0.05;
/// One hint in so many is asked again, of a coach that has been asked nothing.
const STRIDE: usize = 23;

#[derive(Default)]
pub struct Audit {
    /// Each says what is wrong, and where.
    pub faults: Vec<String>,
    pub hints: Share,
    pub costly_decisions: Share,
    /// In each hasty game that has estimates.
    pub luck: Vec<f32>,
}

/// How many there were, and how many of them had a concrete reason.
#[derive(Clone, Copy, Default)]
pub struct Share {
    pub all: usize,
    pub concrete: usize,
}

impl Share {
    fn add(&mut self, is_concrete: bool) {
        *self = self.plus(Share { all: 1, concrete: is_concrete.into() });
    }

    fn plus(self, other: Share) -> Share {
        Share { all: self.all + other.all, concrete: self.concrete + other.concrete }
    }
}

impl fmt::Display for Audit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Audit { hints, costly_decisions: costly, luck, .. } = self;
        write!(f, "a checked fact in {} of {} hints", hints.concrete, hints.all)?;
        write!(
            f,
            ", and in {} of {} decisions that cost 5 points or more",
            costly.concrete, costly.all
        )?;
        match luck.len() {
            0 => Ok(()),
            games => write!(
                f,
                "; mean luck in haste {:+.1} points",
                100.0 * luck.iter().sum::<f32>() / games as f32
            ),
        }
    }
}

/// Each deal is played by the hints, and in haste.
pub fn audit(rules: RuleSet, deals: Range<u32>) -> Audit {
    let of_deal = |number: u32| {
        let (start, mut audit) =
            (Start::Deal(rules, DealNumber::new(number.into()).expect("not 0")), Audit::default());
        let moves = Player::default().play_out(&mut start.position());
        audit.hinted_game(&Replay { start: start.clone(), moves });
        let review = audit.review(&played_in_haste(start), &mut Analyst::default());
        audit.luck.extend(review.luck.filter(|_| review.has_estimates()));
        audit
    };
    deals.into_par_iter().with_max_len(1).map(of_deal).reduce(Audit::default, |one, other| Audit {
        faults: [one.faults, other.faults].concat(),
        hints: one.hints.plus(other.hints),
        costly_decisions: one.costly_decisions.plus(other.costly_decisions),
        luck: [one.luck, other.luck].concat(),
    })
}

impl Audit {
    fn fault(&mut self, game: &Replay, at: usize, fault: &str) {
        let so_far = Replay { start: game.start.clone(), moves: game.moves[..at].to_vec() };
        self.faults.push(format!("{fault}, in\n{so_far}"));
    }

    fn hinted_game(&mut self, game: &Replay) {
        let (mut analyst, mut position) = (Analyst::default(), game.start.position());
        let mut turn = Turn::at(&position, false);
        for (at, &made) in game.moves.iter().enumerate() {
            let mut fresh = Analyst::default();
            let asked = if at % STRIDE == STRIDE / 2 { &mut fresh } else { &mut analyst };
            let plan = finish(|| asked.line(&turn)).moves;
            if plan.first() != Some(&made) {
                return self.fault(game, at, "the hint is not the move that the hints played");
            }
            match claims::check_hint(&position, &words::reason(turn.position(), &plan), &plan) {
                Ok(is_concrete) => self.hints.add(is_concrete),
                Err(fault) => self.fault(game, at, &format!("in a hint, {fault}")),
            }
            turn.follow(&mut position, made);
        }
        let review = self.review(game, &mut analyst);
        if let Some(decision) = review.decisions.first() {
            self.fault(game, decision.after, "a hinted move has a cost");
        }
        if review.has_estimates() && review.play().is_none_or(|play| play.abs() > 0.002) {
            self.fault(game, game.moves.len(), "following the hints changed the chance by play");
        }
    }

    fn review(&mut self, game: &Replay, analyst: &mut Analyst) -> Review {
        let (positions, mut reviewer) =
            (positions(game), Reviewer::new(game.start.position(), false));
        let review = finish(|| reviewer.review(analyst, game, false));
        let (last, is_won) = (game.moves.len(), positions[game.moves.len()].is_won());
        // Hasty play may give up where the solver still finds a win, or the hints a way on.
        let is_true = match review.chances[last] {
            Chance::Estimate(0.001..) => {
                !finish(|| analyst.line(&Turn::of(game, false))).moves.is_empty()
            }
            chance => matches!((chance.figure(), is_won), (Some(1.0), _) | (Some(0.0), false)),
        };
        if !is_true {
            self.fault(game, last, &format!("the game ends at {:?}", review.chances[last]));
        }
        for decision in review.decisions.iter().chain(&review.best_find) {
            let (position, better) = (&positions[decision.after], &decision.better.moves);
            if position.are_alike(better[0], decision.made()) {
                self.fault(game, decision.after, "the better move is the move played");
            }
            let reason = words::why(position, decision);
            match claims::check_reason(position, &reason, better, &decision.played.moves) {
                Ok(is_concrete) if decision.cost() >= COSTLY => {
                    self.costly_decisions.add(is_concrete)
                }
                Ok(_) => {}
                Err(fault) => {
                    self.fault(game, decision.after, &format!("after {}, {fault}", decision.made()))
                }
            }
        }
        review
    }
}
