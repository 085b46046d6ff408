//! The move that a player makes without looking ahead.

use crate::{Move, Place, Position};

impl Position {
    /// The first legal move of the most tempting sort: a move home, a build, a move into an empty
    /// pile, and last a draw. It passes over moves that could go to and fro for ever.
    pub fn hasty_move(&self) -> Option<Move> {
        let ranked = self
            .legal_moves()
            .into_iter()
            .filter_map(|made| Some((self.rank_in_haste(made)?, made)));
        ranked.min_by_key(|&(rank, _)| rank).map(|(_, made)| made)
    }

    /// Lower is more tempting. `None` for a move that is passed over.
    fn rank_in_haste(&self, made: Move) -> Option<u8> {
        let Move::Carry { from, to, count } = made else { return Some(3) };
        if to.is_none() {
            return Some(0);
        }
        let fills = self.is_empty_pile(to);
        let tempts = match from {
            _ if !self.rules.has_waste() => !self.can_be_taken_back(made),
            // Empty piles are kept for the waste's cards, and runs are not taken apart.
            Place::Pile(pile) => !fills && usize::from(count) == self.run_length(pile),
            Place::Stock | Place::Waste | Place::Foundation(_) => true,
        };
        tempts.then_some(1 + u8::from(fills))
    }
}
