//! Whether any series of moves between piles still leads anywhere.

use std::collections::{BinaryHeap, HashSet};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::iter;

use crate::{Move, Place, Position};

/// What a [`ProgressSearch`] found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    /// The first move of a shortest way to send a card home, take one from the waste or turn one.
    Towards(Move),
    /// Proved: no series of moves does any of those.
    Impossible,
}

/// A breadth-first search that can be run a slice at a time. It keeps some 40 bytes a position.
#[derive(Debug)]
pub struct ProgressSearch {
    start: Position,
    /// Each position met after the start: the number of the one before it, counting the start as 0,
    /// and the move between them.
    met: Vec<(usize, Move)>,
    expanded: usize,
    seen: HashSet<[u64; 2]>,
    /// The way to progress, which is empty if there is proved to be none.
    found: Option<Vec<Move>>,
}

impl ProgressSearch {
    /// Starts from a position.
    pub fn new(position: &Position) -> ProgressSearch {
        let seen = HashSet::from([arrangement(position)]);
        ProgressSearch { start: position.clone(), met: Vec::new(), expanded: 0, seen, found: None }
    }

    /// A shortest line that ends in progress, or an empty one if there is none. `None` if about
    /// `budget` positions do not settle it.
    pub fn way_on(position: &Position, budget: usize) -> Option<Vec<Move>> {
        let mut search = ProgressSearch::new(position);
        search.advance(budget);
        search.found
    }

    /// Goes on until it has met about `budget` more positions; `None` means that it is not done.
    pub fn advance(&mut self, budget: usize) -> Option<Progress> {
        let most_met = self.met.len().saturating_add(budget);
        let most_expanded = self.expanded.saturating_add(budget);
        while self.found.is_none() && self.met.len() < most_met && self.expanded < most_expanded {
            self.found = match self.expanded > self.met.len() {
                true => Some(Vec::new()),
                false => self.expand_next(),
            };
        }
        Some(self.found.as_ref()?.first().map_or(Progress::Impossible, |&it| Progress::Towards(it)))
    }

    fn expand_next(&mut self) -> Option<Vec<Move>> {
        let step_to = |number: usize| Some(self.met[number.checked_sub(1)?]);
        let back = iter::successors(step_to(self.expanded), |&(before, _)| step_to(before));
        let (mut line, mut position) = (Vec::from_iter(back.map(|it| it.1)), self.start.clone());
        line.reverse();
        line.iter().for_each(|&made| _ = position.play(made));
        let moves = position.legal_moves();
        if let Some(&gain) = moves.iter().find(|&&candidate| gains(&position, candidate)) {
            line.push(gain);
            return Some(line);
        }
        for shuffle in moves {
            if position.rules().has_idle_swaps() && is_idle_swap(&position, shuffle) {
                continue;
            }
            let played = position.play(shuffle).expect("a legal move");
            if self.seen.insert(arrangement(&position)) {
                self.met.push((self.expanded, shuffle));
            }
            position.undo(played);
        }
        self.expanded += 1;
        None
    }
}

fn gains(position: &Position, candidate: Move) -> bool {
    let Move::Carry { from, to, .. } = candidate else { return true };
    match (from, to) {
        (Place::Foundation(_), _) => false,
        (Place::Pile(_), Some(Place::Pile(_))) => {
            position.reveals(candidate) || position.finishes_suit(candidate)
        }
        _ => true,
    }
}

fn is_idle_swap(position: &Position, shuffle: Move) -> bool {
    let Move::Carry { from: Place::Pile(from), to: Some(Place::Pile(to)), count } = shuffle else {
        return false;
    };
    let (cards, count) = (position.pile(from), usize::from(count));
    count < position.run_length(from)
        && !position.pile(to).is_empty()
        && position.foundation_for(cards[cards.len() - count - 1]).is_none()
}

/// A 128-bit hash of the foundations, and of the piles without regard to their order. Nothing else
/// changes before progress is made.
fn arrangement(position: &Position) -> [u64; 2] {
    let piles = position.piles.iter().map(|pile| (&pile.cards, pile.face_down));
    let mut bytes = position.foundations.clone();
    for (cards, face_down) in BinaryHeap::from_iter(piles).into_sorted_vec() {
        bytes.extend([cards.len() as u8, face_down]);
        bytes.extend(cards.iter().map(|card| card.suit() as u8 * 16 + card.rank().number()));
    }
    [0u8, 1].map(|half| {
        let mut hasher = DefaultHasher::new();
        (half, &bytes).hash(&mut hasher);
        hasher.finish()
    })
}
