//! Whether any series of moves between piles still leads anywhere.

use std::collections::{HashSet, VecDeque};

use crate::{Move, Place, Position};

/// What a [`ProgressSearch`] found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    /// The first move of a shortest way to send a card home, take one from the waste or turn one.
    Towards(Move),
    /// Proved: no series of moves does any of those.
    Impossible,
}

/// A breadth-first search that can be run a slice at a time.
#[derive(Debug)]
pub struct ProgressSearch {
    /// Positions to look at, each with the move that first led towards it.
    queue: VecDeque<(Position, Option<Move>)>,
    seen: HashSet<Vec<u8>>,
    found: Option<Progress>,
}

impl ProgressSearch {
    /// Starts from a position.
    pub fn new(position: &Position) -> ProgressSearch {
        ProgressSearch {
            queue: VecDeque::from([(position.clone(), None)]),
            seen: HashSet::from([arrangement(position)]),
            found: None,
        }
    }

    /// Goes on until it has met about `budget` more positions; `None` means that it is not done.
    pub fn advance(&mut self, budget: usize) -> Option<Progress> {
        let limit = self.seen.len().saturating_add(budget);
        let mut expansions = 0;
        while self.found.is_none() && self.seen.len() < limit && expansions < budget {
            expansions += 1;
            self.found = match self.queue.pop_front() {
                Some((position, first)) => self.expand(position, first).map(Progress::Towards),
                None => Some(Progress::Impossible),
            };
        }
        self.found
    }

    fn expand(&mut self, mut position: Position, first: Option<Move>) -> Option<Move> {
        let moves = position.legal_moves();
        if let Some(&gain) = moves.iter().find(|&&candidate| gains(&position, candidate)) {
            return first.or(Some(gain));
        }
        for shuffle in moves {
            if position.rules().has_idle_swaps() && is_idle_swap(&position, shuffle) {
                continue;
            }
            let played = position.play(shuffle).expect("a legal move");
            if self.seen.insert(arrangement(&position)) {
                self.queue.push_back((position.clone(), first.or(Some(shuffle))));
            }
            position.undo(played);
        }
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

/// The foundations, and the piles without regard to their order. Nothing else changes before progress is made.
fn arrangement(position: &Position) -> Vec<u8> {
    let mut piles: Vec<_> =
        position.piles.iter().map(|pile| (&pile.cards, pile.face_down)).collect();
    piles.sort_unstable();
    let mut key = position.foundations.clone();
    for (cards, face_down) in piles {
        key.extend([cards.len() as u8, face_down]);
        key.extend(cards.iter().map(|card| card.suit() as u8 * 16 + card.rank().number()));
    }
    key
}
