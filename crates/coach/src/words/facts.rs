//! A fact as a clause, to follow "that" or "it".

use thieves_words::say;

use crate::facts::Fact;

/// "empties pile 4 in three moves"
pub fn timed(fact: Fact, moves: usize) -> String {
    match fact {
        Fact::FinishesSuit(suit) => say!(finishes_suit, suit, moves),
        Fact::SendsTwin { card, pile } => say!(sends_twin, card, pile = pile + 1, moves),
        Fact::EmptiesPile(pile) => say!(empties_pile, pile = pile + 1, moves),
        Fact::WinsEmptyPileBack => say!(wins_pile_back, moves),
        Fact::KeepsEmptyPiles(count) => say!(keeps_empty_piles, count, moves),
        Fact::TurnsCard(pile) => say!(turns_card, pile = pile + 1, moves),
        Fact::DigsShallowerPile { pile, hidden } => {
            say!(digs_shallower, pile = pile + 1, hidden, moves)
        }
        Fact::ClearsWaste { card, count } => say!(clears_waste, card, more = count - 1, moves),
        Fact::JoinsSuit { card, base } => say!(joins_suit, card, base, moves),
        Fact::KeepsJoined { card, base } => say!(keeps_joined, card, base, moves),
        Fact::SendsHome(card) => say!(sends_home, card, moves),
        Fact::KeepsFoundation(card) => say!(keeps_foundation, card, moves),
        Fact::LeavesFree { card, twin: Some(twin) } => {
            say!(leaves_free_for_twin, card, twin, moves)
        }
        Fact::LeavesFree { card, twin: None } => say!(leaves_free, card, moves),
        Fact::Frees(card) => say!(frees, card, moves),
    }
}

pub fn clause(fact: Fact) -> String {
    timed(fact, 1)
}
