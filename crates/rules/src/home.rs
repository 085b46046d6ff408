//! Sending cards home without being asked to, card by card.

use crate::{Card, Foundations, Move, Place, Position};

impl Position {
    /// The moves that send home everything that can go, lowest ranks first.
    pub fn moves_home(&self) -> Vec<Move> {
        self.clone().send_home(|_, _| true)
    }

    /// What Auto does: those moves or, where suits go home whole, each that joins a whole run to
    /// its own suit and either can be taken back or finishes the suit.
    pub fn auto_moves(&self) -> Vec<Move> {
        if !self.rules.sends_suits_whole() {
            return self.moves_home();
        }
        let mut position = self.clone();
        let next = || {
            let is_free =
                |&made: &Move| position.can_be_taken_back(made) || position.finishes_suit(made);
            let made = position
                .moves_of_whole_runs()
                .filter(|&(_, joins)| joins)
                .map(|(made, _)| made)
                .find(is_free)?;
            Some(position.play(made).ok()?.made())
        };
        std::iter::from_fn(next).collect()
    }

    /// The legal moves of whole runs between piles, each with whether it joins its run to another.
    pub(crate) fn moves_of_whole_runs(&self) -> impl Iterator<Item = (Move, bool)> {
        self.legal_moves().into_iter().filter_map(|made| {
            let Move::Carry { from: Place::Pile(from), to: Some(Place::Pile(to)), count } = made
            else {
                return None;
            };
            let (cards, count) = (self.pile(from), usize::from(count));
            let joins = |&base| self.rules.joins(cards[cards.len() - count], base);
            (count == self.run_length(from))
                .then(|| (made, self.pile(to).last().is_some_and(joins)))
        })
    }

    /// The moves home, for the cards that are safe to send.
    pub fn safe_moves_home(&self) -> Vec<Move> {
        self.clone().send_home(Position::is_safe_to_send_home)
    }

    /// Whether sending a card home cannot cost the game. Every lower card of its suit must be home,
    /// or it could take the foundation that its twin needs. So must every card that could lie on it.
    pub fn is_safe_to_send_home(&self, card: Card) -> bool {
        let number = card.rank().number();
        match self.rules.foundations {
            Foundations::WholeSuits => return false,
            Foundations::RisingAndFalling => return self.is_of_no_use(card),
            // With no twins, a card that could lie on it may as well go home itself.
            Foundations::Rising if self.rules.decks == 1 && !self.rules.has_stock() => {
                return self.foundations.iter().all(|&height| height + 2 >= number);
            }
            Foundations::Rising => {}
        }
        let is_home = |lower: Card| {
            self.foundations(lower.suit()).iter().all(|&height| height >= lower.rank().number())
        };
        let comes_first = |other: &Card| {
            other.suit() == card.suit() && other.rank() < card.rank()
                || self.rules.builds(*other, card)
        };
        Card::deck().filter(comes_first).all(is_home)
    }

    /// Its twin and its neighbours must be home, so that nothing can use it. Even so, a card that
    /// shares a pile decides which card each shift brings to the top.
    fn is_of_no_use(&self, card: Card) -> bool {
        let mut piles = (0..self.rules.piles).map(|pile| self.pile(pile));
        let is_related = |&&other: &&Card| other == card || self.rules.builds(other, card);
        piles.clone().flatten().filter(is_related).count() == 1
            && (self.redeals == 0 || piles.any(|cards| cards == [card]))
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
            moves.push(self.play(Move::home(from)).expect("it fits").made());
        }
    }
}
