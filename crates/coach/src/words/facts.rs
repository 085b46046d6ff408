//! A fact as a clause, to follow "that" or "it".

use super::cards::symbol;
use super::number;
use crate::facts::Fact;

/// "empties pile 4 in three moves"
pub fn timed(fact: Fact, moves: usize) -> String {
    clause(fact) + &within(moves)
}

/// Nothing, where one move does it.
pub fn within(moves: usize) -> String {
    match moves {
        1 => String::new(),
        _ => format!(" in {} moves", number(moves)),
    }
}

pub fn clause(fact: Fact) -> String {
    match fact {
        Fact::FinishesSuit(suit) => format!("finishes a suit of {}", suit.name()),
        Fact::SendsTwin { card, pile } => {
            format!("gives the foundation to the twin {} in pile {}", symbol(card), pile + 1)
        }
        Fact::EmptiesPile(pile) => format!("empties pile {}", pile + 1),
        Fact::WinsEmptyPileBack => "wins an empty pile back".to_owned(),
        Fact::KeepsEmptyPiles(1) => "leaves you an empty pile".to_owned(),
        Fact::KeepsEmptyPiles(count) => format!("leaves you {} empty piles", number(count)),
        Fact::TurnsCard(pile) => format!("turns up a card in pile {}", pile + 1),
        Fact::DigsShallowerPile { pile, hidden } => {
            format!("digs in pile {}, with only {} face down", pile + 1, number(hidden))
        }
        Fact::ClearsWaste { card, count: 1 } => {
            format!("gets the {} out of the waste", symbol(card))
        }
        Fact::ClearsWaste { card, count } => {
            format!("gets the {} and {} more out of the waste", symbol(card), number(count - 1))
        }
        Fact::JoinsSuit { card, base } => {
            format!("joins the {} to the {}", symbol(card), symbol(base))
        }
        Fact::KeepsJoined { card, base } => {
            format!("keeps the {} on the {}", symbol(card), symbol(base))
        }
        Fact::SendsHome(card) => format!("gets the {} home", symbol(card)),
        Fact::KeepsFoundation(card) => {
            format!("keeps the foundation for the twin {}", symbol(card))
        }
        Fact::LeavesFree { card, twin: Some(twin) } => {
            format!("leaves the {} free for the other {}", symbol(card), symbol(twin))
        }
        Fact::LeavesFree { card, twin: None } => format!("leaves the {} free", symbol(card)),
        Fact::Frees(card) => format!("frees the {}", symbol(card)),
    }
}
