//! Ending a game whose rest is routine.

use crate::{Lift, Move, Place, Position};

/// A card that lies deeper than this takes thought to reach.
const DEEPEST: usize = 6;

impl Position {
    /// The moves that win, where no card is hidden and no thought is needed: whatever can go home
    /// does, and then the next card that can is dug out, each card on it moving once to the
    /// likeliest place.
    pub fn routine_finish(&self) -> Option<Vec<Move>> {
        // A lone unseen card is known from all the others.
        let hidden = if self.is_redealt() { 0 } else { self.face_down_cards().len() };
        if hidden > 1 || self.is_won() {
            return None;
        }
        let (mut position, mut line) = (self.clone(), Vec::new());
        while !position.is_won() {
            let next = match position.moves_home() {
                _ if self.rules.sends_suits_whole() => vec![position.untangling()?],
                moves if moves.is_empty() => {
                    position.shortest_dig().or_else(|| position.turning())?
                }
                moves => moves,
            };
            for made in next {
                line.push(position.play(made).ok()?.made());
            }
        }
        Some(line)
    }

    /// Where suits go home whole: a run joins its suit, or else leaves a card that it does not build
    /// on, or else leaves another suit for an empty pile. None of these can go on for ever.
    fn untangling(&self) -> Option<Move> {
        let rank = |(made, joins): (Move, bool)| {
            let Move::Carry { from: Place::Pile(from), to, count } = made else { return None };
            let (fills, is_whole_pile) =
                (self.is_empty_pile(to), self.pile(from).len() == usize::from(count));
            match self.can_be_taken_back(made) {
                _ if joins => Some((0, made)),
                false => Some((1 + u8::from(fills), made)),
                true => (fills && !is_whole_pile).then_some((3, made)),
            }
        };
        Some(self.moves_of_whole_runs().filter_map(rank).min_by_key(|&(rank, _)| rank)?.1)
    }

    fn turning(&self) -> Option<Vec<Move>> {
        (!self.stock.is_empty()).then(|| vec![Move::Draw])
    }

    fn shortest_dig(&self) -> Option<Vec<Move>> {
        let covers = |from: Place| {
            let mut cards = from.cards(self).into_iter().rev().take(DEEPEST + 1);
            Some((cards.position(|card| self.foundation_for(card).is_some())?, from))
        };
        let digs: Vec<_> = self.free_cards().filter_map(|(from, _)| covers(from)).collect();
        let so_deep = |depth: usize| digs.iter().filter(move |&&(covers, _)| covers == depth);
        (1..=DEEPEST).flat_map(so_deep).find_map(|&(covers, from)| {
            let (mut position, mut line) = (self.clone(), Vec::new());
            for _ in 0..covers {
                for made in Lift::new(from, 1).best_moves(&position)? {
                    line.push(position.play(made).ok()?.made());
                }
            }
            Some(line)
        })
    }
}
