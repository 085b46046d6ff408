//! Sending cards home without being asked to, card by card.

use crate::{Card, Move, Position, Target};

#[doc(hidden)]
impl Position {
    /// The moves that send home everything that can go, lowest ranks first.
    pub fn moves_home(&self) -> Vec<Move> {
        self.clone().send_home(|_, _| true)
    }

    /// The same, for the cards that are safe to send.
    pub fn safe_moves_home(&self) -> Vec<Move> {
        self.clone().send_home(Position::is_safe_to_send_home)
    }

    /// Whether sending a card home cannot cost the game. Every lower card of its suit must be home,
    /// or it could take the foundation that its twin needs. So must every card that could lie on it.
    pub fn is_safe_to_send_home(&self, card: Card) -> bool {
        let is_home = |lower: Card| {
            self.foundations(lower.suit()).iter().all(|&height| height >= lower.rank().number())
        };
        let comes_first = |other: &Card| {
            other.suit() == card.suit() && other.rank() < card.rank()
                || self.rules.builds(*other, card)
        };
        Card::deck().filter(comes_first).all(is_home)
    }

    fn send_home(mut self, may_go: fn(&Position, Card) -> bool) -> Vec<Move> {
        let mut moves = Vec::new();
        loop {
            let ready = self
                .free_cards()
                .filter(|&(_, card)| self.foundation_for(card).is_some() && may_go(&self, card));
            let Some((from, _)) = ready.min_by_key(|&(_, card)| card.rank()) else {
                return moves;
            };
            moves.push(self.play(Move::single(from, Target::Home)).expect("it fits").made());
        }
    }
}
