//! Plays deals of any game by the network's first choices, and makes samples of them by TD(λ).

use std::ops::Range;

use fastrand::Rng;
use rayon::prelude::*;
use thieves_net::{LOGIT, Score, Shape, Weights};
use thieves_solver::Setup;
use thieves_solver::greedy::{Greedy, Options, StateId, Turn};

use crate::learner::sigmoid;
use crate::recipe::{Play, Recipe};
use crate::samples::{Group, Sample};
use crate::version::deal;

/// Each spare pile multiplies a game's result by this.
const SPARE_PILE_DISCOUNT: f32 = 0.25;
/// The odds at which a win counts as sure, and the one game in so many that goes on even so.
const SURE: Score = 4 * LOGIT;
const PLAYED_OUT: u32 = 8;
/// The turns for which a rival is played on.
const HORIZON: usize = 3;

#[derive(Default)]
pub struct Played {
    pub groups: Vec<Group>,
    /// A game that ended when it was sure counts for its chance.
    pub wins: f64,
}

pub fn self_play(recipe: &Recipe, weights: &Weights, deals: Range<u64>) -> Played {
    let mut setups: Vec<Setup> = recipe.games.iter().map(Setup::shipped).collect();
    setups.iter_mut().for_each(|setup| setup.set_weights(weights));
    let play = |number: u64| {
        let (round, setup) =
            (number / setups.len() as u64, &setups[(number % setups.len() as u64) as usize]);
        let options = Options {
            lookahead: recipe.play.lookahead.get(),
            is_deep: recipe.architecture.shape == Shape::Deep,
            sees_face_down: recipe.play.face_up_every.is_some_and(|every| round % every == 0),
        };
        let greedy = setup.greedy(&deal(setup.rules(), number), options);
        Game { greedy, recipe: &recipe.play, dice: Rng::with_seed(number) }.play()
    };
    let mut all = Played::default();
    for Played { groups, wins } in deals.into_par_iter().map(play).collect::<Vec<_>>() {
        all.groups.extend(groups);
        all.wins += wins;
    }
    all
}

fn chance(odds: Score) -> f32 {
    sigmoid(odds as f32 / LOGIT as f32)
}

/// What the search made of one state.
#[derive(Clone, Copy)]
struct Outlook {
    from: StateId,
    /// `None` where the game is lost.
    turn: Option<Turn>,
    /// The chance of a win after the turn, or else what the loss is worth.
    estimate: f32,
}

impl Outlook {
    /// The turn, unless the game ends here.
    fn ongoing(&self) -> Option<Turn> {
        self.turn.filter(|turn| !turn.is_won)
    }
}

/// A turn of the line that was played.
struct Entry {
    outlook: Outlook,
    rivals: Vec<StateId>,
    /// For the spare piles that it took to make the turn.
    discount: f32,
    /// What the cards that showed after it seem at a glance to have added to the chance.
    luck: f32,
}

struct Game<'a> {
    greedy: Box<dyn Greedy>,
    recipe: &'a Play,
    dice: Rng,
}

impl Game<'_> {
    fn play(mut self) -> Played {
        let line = self.line();
        let result = line[line.len() - 1].outlook;
        let is_won = result.turn.is_some() && line.iter().all(|entry| entry.discount == 1.0);
        let (mut target, mut groups) = (result.estimate, Vec::new());
        for (nth, entry) in line.iter().enumerate().rev() {
            target -= entry.luck;
            self.add_stops(entry, target, &line[nth + 1..], &mut groups);
            target =
                (1.0 - self.recipe.lambda) * entry.outlook.estimate + self.recipe.lambda * target;
            if self.recipe.whole_turns {
                let Outlook { from, turn, .. } = entry.outlook;
                for state in [from].into_iter().chain(turn.and_then(|turn| turn.midway)) {
                    groups.push(vec![self.sample(state, target)]);
                }
            }
            target *= entry.discount;
        }
        Played { groups, wins: if is_won { result.estimate.into() } else { 0.0 } }
    }

    fn look(&mut self, from: StateId) -> Outlook {
        let turn = self.greedy.turn(from);
        let estimate = match turn {
            Some(turn) => chance(turn.odds),
            None => self.recipe.best_loss * self.greedy.nearness(from).powi(2),
        };
        Outlook { from, turn, estimate }
    }

    /// Every turn of the game. The last is a win, a loss, or a win that is sure.
    fn line(&mut self) -> Vec<Entry> {
        let ends_when_sure = self.recipe.ends_when_sure && self.dice.u32(..PLAYED_OUT) > 0;
        let (mut line, mut from, mut spare_piles) =
            (Vec::new(), StateId::START, self.recipe.spare_piles);
        loop {
            let (mut outlook, mut discount) = (self.look(from), 1.0);
            while outlook.turn.is_none()
                && spare_piles > 0
                && let Some(eased) = self.greedy.with_spare_pile(outlook.from)
            {
                (outlook, discount) = (self.look(eased), discount * SPARE_PILE_DISCOUNT);
                spare_piles -= 1;
            }
            let Some(turn) = outlook.ongoing().filter(|turn| !(ends_when_sure && turn.odds > SURE))
            else {
                line.push(Entry { outlook, rivals: Vec::new(), discount, luck: 0.0 });
                return line;
            };
            // A game that is decided has few rivals.
            let doubt = (0.05 + 10.0 * outlook.estimate * (1.0 - outlook.estimate)).min(1.0);
            let has_rivals = self.dice.f32() < self.recipe.rivals * doubt;
            let rivals =
                if has_rivals { self.greedy.rivals(self.dice.u64(..)) } else { Vec::new() };
            let luck = if self.recipe.without_luck { self.luck(turn.stop) } else { 0.0 };
            line.push(Entry { outlook, rivals, discount, luck });
            from = self.greedy.reveal(turn.stop);
        }
    }

    /// Its mean is zero, so taking it off a target leaves that as true and far less noisy.
    fn luck(&mut self, stop: StateId) -> f32 {
        self.greedy.glances(stop, self.dice.u64(..)).map_or(0.0, |(real, others)| {
            chance(real) - others.iter().copied().map(chance).sum::<f32>() / others.len() as f32
        })
    }

    fn sample(&mut self, state: StateId, target: f32) -> Sample {
        Sample::new(target, |emit| self.greedy.features(state, emit))
    }

    /// `later` is the rest of the line.
    fn add_stops(&mut self, entry: &Entry, target: f32, later: &[Entry], groups: &mut Vec<Group>) {
        // Nothing came after the last turn to correct its estimate.
        let Some(turn) = entry.outlook.turn.filter(|_| !later.is_empty()) else { return };
        let mut group = vec![self.sample(turn.stop, target)];
        for &rival in &entry.rivals {
            let gain = self.gain(rival, later);
            group.push(self.sample(rival, target + gain));
        }
        groups.push(group);
    }

    /// How much better a rival does than the line that was played, with the same cards.
    fn gain(&mut self, rival: StateId, line: &[Entry]) -> f32 {
        let (mut stop, mut estimate, mut gain, mut weight) = (Some(rival), 0.0, 0.0, 1.0);
        let horizon = HORIZON.min(line.len());
        for (nth, Entry { outlook: played, .. }) in line[..horizon].iter().enumerate() {
            if let Some(last) = stop {
                let from = self.greedy.reveal(last);
                let outlook = self.look(from);
                let turns = outlook.ongoing().zip(played.ongoing());
                if turns.is_some_and(|(own, played)| own.hash == played.hash) {
                    break;
                }
                (stop, estimate) = (outlook.ongoing().map(|turn| turn.stop), outlook.estimate);
            }
            let share =
                if nth + 1 == horizon { weight } else { weight * (1.0 - self.recipe.lambda) };
            gain += share * (estimate - played.estimate);
            weight -= share;
        }
        gain
    }
}
