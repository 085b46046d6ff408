//! Shortens a win of Forty Thieves by editing it.
//!
//! Moves are recorded as which card goes onto which, since that still makes sense after an edit has
//! left the cards in other piles.

mod replay;
mod replay_state;

use thieves_rules::{Move, Place, Position};

use super::board::Board;
use crate::search::shorten::edits::shorten;
use crate::search::shorten::restarts::ShortenGame;
use replay_state::{Cards, HOME, Intent, NONE, ReplayState, STOCK, WASTE, lay_out};

impl ShortenGame for Board {
    fn shorten_by_edits(start: &Position, line: Vec<Move>) -> Vec<Move> {
        let (cards, table) = lay_out(start);
        moves_of(&cards, table, &shorten(&cards, table, intents_of(&cards, table, &line)))
    }
}

fn intents_of(cards: &Cards, mut table: ReplayState, line: &[Move]) -> Vec<Intent> {
    let intent = |&made: &Move| match made {
        Move::Draw if table.top(STOCK) == NONE => table.carry(cards, NONE, STOCK),
        Move::Draw => table.carry(cards, table.top(STOCK), WASTE),
        Move::Carry { from, to, count } => {
            let top = table.top(if let Place::Pile(pile) = from { pile } else { WASTE });
            let card = (1..count).fold(top, |above, _| table.under[usize::from(above)]);
            table.carry(cards, card, if let Some(Place::Pile(pile)) = to { pile } else { HOME })
        }
    };
    line.iter().map(intent).collect()
}

fn moves_of(cards: &Cards, mut table: ReplayState, intents: &[Intent]) -> Vec<Move> {
    let made = |&Intent { card, to, .. }: &Intent| {
        let target = if to == HOME { None } else { Some(Place::Pile(to)) };
        let made = match table.place(card) {
            _ if to == WASTE || to == STOCK => Move::Draw,
            WASTE => Move::Carry { from: Place::Waste, to: target, count: 1 },
            pile => Move::Carry {
                from: Place::Pile(pile),
                to: target,
                count: table.lifted(card).count() as u8,
            },
        };
        table.carry(cards, card, to);
        made
    };
    intents.iter().map(made).collect()
}
