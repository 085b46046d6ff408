//! The search over centres.

use thieves_rules::Position;

use super::sets::{NO_LEAVES, SetId};
use super::sieve::{Place, Sieve};
use super::split::{Part, Split, split};
use super::stage::{Centre, Layer, Stage};
use super::suit::{Exits, Reach, Room, Suit};
use crate::games::forty_thieves::pruning::loosening::Loosening;

/// How the search ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Lost,
    /// The looser game may have a win, which says nothing of the real one.
    Open,
    OutOfRoom,
}

/// What it takes to expand a centre, in visits to a leaf.
const WORK_PER_CENTRE: u64 = 48;

pub struct Decoupled {
    split: Split,
    suits: [Suit; 4],
    sieve: Sieve,
    /// How many of the talon's cards the centres of `layer` have turned.
    turned: usize,
    redeals: u8,
    has_redealt: bool,
    layer: Layer,
    next_layer: Layer,
    /// The centres in the two layers.
    waiting: usize,
    expanded: u64,
    memory: usize,
}

/// Adds a centre to those of its stage. Returns its index among them if that changed anything.
#[inline(always)]
fn merge(suits: &mut [Suit; 4], centres: &mut Vec<Centre>, new: Centre) -> Option<usize> {
    let Some(index) = centres.iter().position(|centre| centre.shares == new.shares) else {
        centres.push(new);
        return Some(centres.len() - 1);
    };
    let old = Some(centres[index].sets).filter(|_| !Loosening::NoMerging.is_on())?;
    centres[index].sets =
        std::array::from_fn(|suit| suits[suit].sets.union(old[suit], new.sets[suit]));
    (centres[index].sets != old).then_some(index)
}

impl Decoupled {
    /// `None` where the argument does not hold, or the position does not fit.
    pub fn new(position: &Position, memory: usize) -> Option<Decoupled> {
        let (split, cards) = split(position)?;
        // An empty pile may start with any suit, since it can be handed on.
        let mut shares = [0; 4];
        for pile in split.piles.iter().filter(|pile| pile.len() <= 1) {
            shares[pile.first().map_or(0, |part| part.suit())] += 1;
        }
        let started = cards.map(Suit::new);
        let sets = started.each_ref().map(|&(_, start)| start);
        let mut search = Decoupled {
            sieve: Sieve::new(&split),
            split,
            suits: started.map(|(suit, _)| suit),
            turned: position.waste().len(),
            redeals: position.redeals(),
            has_redealt: false,
            layer: Layer::default(),
            next_layer: Layer::default(),
            waiting: 0,
            expanded: 0,
            memory,
        };
        search.add(false, Stage::default(), Centre { shares, sets });
        Some(search)
    }

    fn bytes(&self) -> usize {
        self.suits.iter().map(Suit::bytes).sum::<usize>()
            + self.sieve.bytes()
            + Layer::BYTES_PER_STAGE * (self.layer.stages() + self.next_layer.stages())
            + Layer::BYTES_PER_CENTRE * self.waiting
    }

    /// What it has done so far, in the time that it takes to visit a leaf.
    pub fn work(&self) -> u64 {
        self.suits.iter().map(Suit::work).sum::<u64>()
            + self.sieve.work()
            + WORK_PER_CENTRE * self.expanded
    }

    /// How many more times a card can be turned, at most.
    pub fn draws_left(&self) -> usize {
        self.split.talon.len() * (usize::from(self.redeals) + 1) - self.turned
    }

    /// Expands the centres of one stage, or does part of that if it is long.
    pub fn step(&mut self) -> Option<Ending> {
        let Some((stage, mut centres)) = self.layer.take_first() else { return self.draw() };
        self.waiting -= centres.len();
        self.sift(stage, &mut centres);
        let is_dug_out = |(pile, parts): (usize, &Vec<Part>)| stage.dug(pile) + 1 >= parts.len();
        if !centres.is_empty()
            && stage.unpacked() == self.split.talon.len()
            && self.split.piles.iter().enumerate().all(is_dug_out)
        {
            return Some(Ending::Open);
        }
        self.suits.iter_mut().for_each(|suit| suit.graph.renew_allowance());
        if self.expand(stage, &mut centres).is_none() {
            // What was worked out is cached, and adding a centre twice does no harm.
            self.waiting += centres.len();
            *self.layer.at(stage) = centres;
        }
        let has_overflowed = self.suits.iter().any(|suit| suit.graph.has_overflowed);
        (has_overflowed || self.bytes() > self.memory).then_some(Ending::OutOfRoom)
    }

    fn draw(&mut self) -> Option<Ending> {
        std::mem::swap(&mut self.layer, &mut self.next_layer);
        match self.redeals {
            _ if self.layer.stages() == 0 => return Some(Ending::Lost),
            _ if self.turned < self.split.talon.len() => self.turned += 1,
            _ => (self.turned, self.redeals, self.has_redealt) = (0, self.redeals - 1, true),
        }
        None
    }

    /// The stretch on top of each pile that has one.
    fn uncovered(&self, stage: Stage) -> impl Iterator<Item = Option<&Part>> {
        self.split.piles.iter().enumerate().map(move |(pile, parts)| parts.get(stage.dug(pile)))
    }

    fn sift(&mut self, stage: Stage, centres: &mut Vec<Centre>) {
        // The proof takes every card yet to be turned as hidden, but an earlier pass may have
        // played some of them.
        let has_gaps_ahead = self.has_redealt && self.turned < self.split.talon.len();
        if has_gaps_ahead || self.redeals > 0 && !Loosening::RedealIsIgnored.is_on() {
            return;
        }
        let heights: Vec<u8> =
            self.uncovered(stage).map(|part| part.map_or(0, |part| part.height)).collect();
        let place =
            Place { turned: self.turned, top: self.turned - stage.unpacked(), heights: &heights };
        self.sieve.begin_stage();
        centres.retain(|centre| !self.sieve.is_lost(&self.suits, centre.sets, &place));
    }

    #[inline(always)]
    fn add(&mut self, is_after_a_draw: bool, stage: Stage, centre: Centre) {
        if !centre.sets.contains(&NO_LEAVES) {
            let layer = if is_after_a_draw { &mut self.next_layer } else { &mut self.layer };
            let centres = layer.at(stage);
            let before = centres.len();
            merge(&mut self.suits, centres, centre);
            self.waiting += centres.len() - before;
        }
    }

    /// `None` if a suit has used up its allowance.
    fn expand(&mut self, stage: Stage, centres: &mut Vec<Centre>) -> Option<()> {
        let mut uncovered = [0; 4];
        for part in self.uncovered(stage).flatten() {
            uncovered[part.suit()] |= 1 << part.index;
        }
        let rooms = |shares: [u8; 4]| {
            std::array::from_fn(|suit| Room { uncovered: uncovered[suit], piles: shares[suit] })
        };
        // Handing on an empty pile adds to another centre of the stage, which is then done again.
        let mut reaches: Vec<Option<[Reach; 4]>> = vec![None; centres.len()];
        while let Some(index) = reaches.iter().position(Option::is_none) {
            let reach = self.reach(centres[index].sets, rooms(centres[index].shares))?;
            reaches[index] = Some(reach);
            for (set, reach) in centres[index].sets.iter_mut().zip(reach) {
                // The set's closure stands for it, and adding to that less often changes it.
                *set = if reach.forced_exits.is_empty() { reach.calm } else { *set };
            }
            for centre in handing_on_a_pile(centres[index].shares, reach) {
                if let Some(changed) = merge(&mut self.suits, centres, centre) {
                    reaches.resize(centres.len(), None);
                    reaches[changed] = None;
                }
            }
        }
        let mut reached = centres.iter().zip(reaches.into_iter().flatten());
        reached.try_for_each(|(centre, reach)| {
            self.leave(stage, centre.shares, rooms(centre.shares), reach)
        })
    }

    fn reach(&mut self, sets: [SetId; 4], rooms: [Room; 4]) -> Option<[Reach; 4]> {
        self.expanded += 1;
        let mut reach = |suit: usize| self.suits[suit].reach(sets[suit], rooms[suit]);
        Some([reach(0)?, reach(1)?, reach(2)?, reach(3)?])
    }

    /// Adds the centres that follow one.
    fn leave(
        &mut self,
        stage: Stage,
        shares: [u8; 4],
        rooms: [Room; 4],
        reach: [Reach; 4],
    ) -> Option<()> {
        // Forced exits are taken in the order of the suits.
        for mover in 0..4 {
            let set = |suit: usize| if suit < mover { reach[suit].calm } else { reach[suit].any };
            let centre = Centre { shares, sets: std::array::from_fn(set) };
            self.dig(stage, centre, mover, reach[mover].forced_exits);
        }
        let mut calm = Centre { shares, sets: reach.map(|reach| reach.calm) };
        if calm.sets.contains(&NO_LEAVES) {
            return Some(());
        }
        if let Some(top) = (self.turned - stage.unpacked()).checked_sub(1) {
            let (suit, index) = (self.split.talon[top].suit(), self.split.talon[top].index);
            let at_waste = self.suits[suit].at_waste(calm.sets[suit], rooms[suit], index)?;
            calm.sets[suit] = at_waste.passed;
            self.add(false, stage.after_unpacking(), calm);
            calm.sets[suit] = at_waste.waiting;
            if at_waste.waiting == NO_LEAVES {
                return Some(());
            }
        }
        for (mover, reach) in reach.iter().enumerate() {
            self.dig(stage, calm, mover, reach.free_exits);
        }
        if self.turned < self.split.talon.len() || self.redeals > 0 {
            self.add(true, stage.after_drawing(), calm);
        }
        Some(())
    }

    fn dig(&mut self, stage: Stage, from: Centre, mover: usize, exits: Exits) {
        for exit in exits.indices() {
            let (stretch, leaves) = self.suits[mover].exits[exit];
            let is_cleared = |part: &Part| (part.suit(), part.index) == (mover, stretch);
            let pile = self.uncovered(stage).position(|part| part.is_some_and(is_cleared));
            let (pile, mut centre) = (pile.expect("it was uncovered"), from);
            centre.sets[mover] = leaves;
            if let [_, bottom] = self.split.piles[pile][stage.dug(pile)..] {
                centre.shares[bottom.suit()] += 1;
            }
            self.add(false, stage.after_digging(pile), centre);
        }
    }
}

/// The centres in which one suit has given an empty pile to another.
fn handing_on_a_pile(shares: [u8; 4], reach: [Reach; 4]) -> impl Iterator<Item = Centre> {
    let with_giver = move |giver: usize| {
        let mut sets = reach.map(|reach| reach.calm);
        sets[giver] = reach[giver].spare;
        (!sets.contains(&NO_LEAVES) && !Loosening::PilesAreKept.is_on()).then_some((giver, sets))
    };
    (0..4).filter_map(with_giver).flat_map(move |(giver, sets)| {
        (0..4).filter(move |&taker| taker != giver).map(move |taker| {
            let mut shares = shares;
            shares[giver] -= 1;
            shares[taker] += 1;
            Centre { shares, sets }
        })
    })
}
