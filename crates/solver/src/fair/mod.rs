//! The fair player, which knows only what a person at the table knows.

mod outlook;
mod plan;
mod reason;
mod route;

use std::collections::{HashMap, HashSet};

use thieves_rules::{Move, Position, Progress, ProgressSearch, Source, Target, View};

use plan::Planner;

/// A longer run of moves that could all be taken back is treated as a loop.
const LONGEST_SHUFFLE: usize = 200;
const MOST_PLANS_KEPT: usize = 1000;

/// A move, and why.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hint {
    /// The move to make.
    pub next: Move,
    /// What it is for, as a clause: "empties pile 4 in three moves".
    pub reason: String,
}

impl Hint {
    /// The first move of a legal line, with a reason drawn from the rest.
    pub fn along(position: &Position, line: &[Move]) -> Option<Hint> {
        Some(Hint { next: *line.first()?, reason: reason::reason(position, line) })
    }
}

/// Gives hints. A hint depends on the view alone: what a player remembers only saves it time.
///
/// ```
/// use thieves_rules::{Replay, View};
/// use thieves_solver::Player;
///
/// let mut position = "deal: 2".parse::<Replay>()?.end()?;
/// let hint = Player::default().hint(&View::of(&position)).expect("there is a stock");
/// position.play(hint.next)?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Default)]
pub struct Player {
    planner: Planner,
    plans: HashMap<View, Vec<Move>>,
}

impl Player {
    /// `None` only where nothing can be drawn and no series of moves makes progress.
    ///
    /// Following hints never loops. Each plan is made afresh, so two can disagree; but a plan is
    /// offered only if following first moves from it comes to a move that cannot be taken back.
    /// Otherwise the hint is the shortest way to progress, which cannot loop either, and which
    /// gives way only to plans of the first kind.
    pub fn hint(&mut self, view: &View) -> Option<Hint> {
        if self.plans.len() > MOST_PLANS_KEPT {
            self.plans.clear();
        }
        if self.gets_somewhere(view) {
            return Hint::along(view.stand_in(), &self.plans[view]);
        }
        Hint::along(view.stand_in(), &way_to_progress(view.stand_in()))
    }

    /// Follows hints until they end, and returns the moves. `position` is where that leaves it.
    pub fn play_out(&mut self, position: &mut Position) -> Vec<Move> {
        let follow = || {
            let next = self.hint(&View::of(position))?.next;
            Some(position.play(next).expect("a hint is legal").made())
        };
        std::iter::from_fn(follow).collect()
    }

    /// The positions expanded so far.
    pub fn nodes(&self) -> u64 {
        self.planner.nodes()
    }

    fn gets_somewhere(&mut self, view: &View) -> bool {
        let (mut view, mut met) = (view.clone(), HashSet::new());
        while met.len() < LONGEST_SHUFFLE && met.insert(view.clone()) {
            let plan = self.plans.entry(view.clone()).or_insert_with(|| self.planner.plan(&view));
            let Some(&next) = plan.first() else { return false };
            if !can_be_taken_back(view.stand_in(), next) {
                return true;
            }
            let mut after = view.stand_in().clone();
            after.play(next).expect("a plan is legal");
            view = View::of(&after);
        }
        false
    }
}

/// Whether the cards that it carries leave a card that they build on, or an empty pile.
fn can_be_taken_back(position: &Position, made: Move) -> bool {
    let Move::Carry { from: Source::Pile(pile), to: Target::Pile(_), count } = made else {
        return false;
    };
    usize::from(count) < position.run_length(pile)
        || usize::from(count) == position.pile(pile).len()
}

/// A draw, or else the fewest moves that send a card home, take one from the waste or turn one up.
fn way_to_progress(position: &Position) -> Vec<Move> {
    if position.check(Move::Draw).is_ok() {
        return vec![Move::Draw];
    }
    let (mut position, mut line) = (position.clone(), Vec::new());
    while let Some(Progress::Towards(next)) = ProgressSearch::new(&position).advance(usize::MAX) {
        line.push(next);
        if !can_be_taken_back(&position, next) {
            break;
        }
        position.play(next).expect("a legal move");
    }
    line
}
