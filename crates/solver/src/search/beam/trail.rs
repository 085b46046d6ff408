//! The states that one round of the beam has expanded, and the steps that led to each.

use std::{iter, mem};

use crate::search::game::Game;

/// The size of a link, as one figure for all targets.
pub const LINK_BYTES: usize = 12;

/// How an expanded state was reached.
#[derive(Clone, Copy)]
pub struct Link<Step> {
    pub parent: u32,
    /// `None` at the root.
    pub step: Option<Step>,
    /// All the detours from the root.
    pub detours: u16,
}

/// Whole states are kept for the last two levels only, since no candidate has an older parent.
pub struct Trail<G: Game> {
    links: Vec<Link<G::Step>>,
    this_level: Vec<G::State>,
    last_level: Vec<G::State>,
}

impl<G: Game> Trail<G> {
    pub fn new() -> Self {
        Trail { links: Vec::new(), this_level: Vec::new(), last_level: Vec::new() }
    }

    pub fn begin_level(&mut self) {
        mem::swap(&mut self.this_level, &mut self.last_level);
        self.this_level.clear();
    }

    pub fn begin_round(&mut self, most_links: usize) {
        // The old links are freed first, so that two lists are never held at once.
        self.links = Vec::new();
        self.links.reserve_exact(most_links);
        self.last_level.clear();
    }

    /// Returns the new state's index.
    #[inline(always)]
    pub fn push(&mut self, state: G::State, link: Link<G::Step>) -> u32 {
        self.links.push(link);
        self.this_level.push(state);
        self.links.len() as u32 - 1
    }

    #[inline(always)]
    pub fn this_level(&self) -> &[G::State] {
        &self.this_level
    }

    #[inline(always)]
    pub fn detours(&self, index: u32) -> u16 {
        self.links[index as usize].detours
    }

    /// A state of this level or the last.
    #[inline(always)]
    pub fn state(&self, index: u32) -> &G::State {
        let from_end = self.links.len() - index as usize;
        match self.this_level.len().checked_sub(from_end) {
            Some(index) => &self.this_level[index],
            None => &self.last_level[self.last_level.len() + self.this_level.len() - from_end],
        }
    }

    pub fn steps_to(&self, index: u32) -> Vec<G::Step> {
        let link = |index: u32| self.links[index as usize];
        let back = iter::successors(Some(link(index)), |child| Some(link(child.parent)));
        let mut steps: Vec<_> = back.map_while(|link| link.step).collect();
        steps.reverse();
        steps
    }
}
