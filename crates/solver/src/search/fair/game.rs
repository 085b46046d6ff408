//! What the fair player needs from a game.

use crate::search::evaluation::{Evaluated, Score};
use crate::search::game::Packing;
use crate::search::novelty::NoveltyGame;

/// How a search weighs what it finds.
#[derive(Clone, Copy)]
pub struct Style {
    /// What each detour takes off a score.
    pub move_penalty: Score,
    /// A player cannot backtrack as a search can, so progress counts this many times less in
    /// choosing where to stop than in choosing what to expand.
    pub progress_divisor: Score,
}

/// The steps that a player can foresee, and where they end.
pub trait LookaheadGame: NoveltyGame {
    /// Replaces the list with every step but [`Self::reveal_step`].
    fn open_steps(&self, state: &Self::State, steps: &mut Vec<Self::Step>);

    /// The step by which a player may choose to see something new, if there is one.
    fn reveal_step(state: &Self::State) -> Option<Self::Step>;

    /// Whether an open step has exposed something hidden, so that the way on is not known.
    fn has_exposed(&self, state: &Self::State) -> bool;

    /// Whether a state has made progress since the root that cannot be taken back. Where there is
    /// nothing to reveal, a plan must.
    fn has_progressed(root: &Self::State, state: &Self::State) -> bool;

    /// Whether a step can be made only before the next reveal.
    fn is_urgent(step: Self::Step) -> bool;

    /// The free space in a state. A player makes room at once, though that could wait.
    fn room(&self, state: &Self::State) -> usize;

    /// For a search whose root has these odds.
    fn style(&self, odds: Score) -> Style;
}

/// Guides the search for a short route to a chosen state.
pub trait RouteGame: LookaheadGame {
    /// The chosen state, with whatever makes [`Self::distance`] quick.
    type Goal;

    fn goal(&self, state: &Self::State) -> Self::Goal;

    /// An estimate of the moves to the goal, or `None` where it is out of reach.
    fn distance(&self, state: &Self::State, goal: &Self::Goal) -> Option<u32>;

    /// All the moves that a step stands for, automatic ones included.
    fn moves_in(&self, state: &Self::State, step: Self::Step, child: &Self::State) -> u32;

    /// The step that does in `to` what `step` does in `from`, where the two are symmetric and so
    /// have the same hash.
    fn translate(
        &self,
        step: Self::Step,
        from: &Self::State,
        to: &Self::State,
    ) -> Option<Self::Step>;
}

/// Compares the states in which a plan might end, by what may be revealed next.
pub trait ChanceGame: LookaheadGame + Evaluated {
    /// How many to compare, given the one that scores best. 1 takes that one without comparing.
    fn most_choices(&self, best: &Self::State) -> usize;

    /// Whether two are too alike to be worth comparing.
    fn are_alike(&self, one: &Self::State, other: &Self::State) -> bool;

    /// How many equally likely outcomes the next reveal has, or `None` if the player knows them all
    /// in advance.
    fn outcomes(&self, state: &Self::State) -> Option<usize>;

    /// Makes each distinct outcome in all of some states that have the same outcomes ahead of them.
    /// It visits the results, with how many of the outcomes lead to them.
    fn for_each_outcome<const N: usize>(
        &mut self,
        states: [Self::State; N],
        visit: impl FnMut(&mut Self, [Self::State; N], usize),
    );
}

/// Ties the fair player to the plain rules.
pub trait FairGame: RouteGame + ChanceGame + Packing {
    /// What a player can see of a position. It holds nothing else, so that no plan can peek.
    type View;

    /// Any position that has this view. It must depend on the view alone.
    fn stand_in(view: &Self::View) -> &Self::Position;

    /// Like [`Packing::pack`] on the stand-in, but so that nothing hidden can be used.
    fn pack_view(view: &Self::View, setup: &Self::Setup) -> Option<(Self, Self::State)>;

    /// Expansions for a plan that a quick search leaves in doubt.
    fn deep_budget(&self) -> usize;

    /// The move that [`LookaheadGame::reveal_step`] stands for.
    fn reveal_move(state: &Self::State) -> Option<Self::Move>;
}
