//! A position in which each card has an identity, so that it can be told from its copies.

use thieves_rules::{Card, Position, Suit};

use crate::games::forty_thieves::cards::{CardSet, Code, code, only, rank, suit};
use crate::games::forty_thieves::state::{MOST_DECKS, MOST_PILES};

/// A card's own number, from 1 up.
pub type Id = u8;
pub const NONE: Id = 0;
const IDS: usize = 52 * MOST_DECKS + 1;

// The places after the piles.
pub const WASTE: u8 = MOST_PILES as u8;
pub const STOCK: u8 = WASTE + 1;
pub const HOME: u8 = STOCK + 1;

/// A card, where it went, and the card that it landed on there. Any cards on it went along.
/// A draw goes to the waste, and a redeal takes no card to the stock.
#[derive(Clone, Copy)]
pub struct Intent {
    pub card: Id,
    pub to: u8,
    pub onto: Id,
}

const REDEAL: Intent = Intent { card: NONE, to: STOCK, onto: NONE };

/// What stays the same throughout a game.
pub struct Cards {
    codes: [Code; IDS],
    /// The cards that may lie on each.
    accepts: [CardSet; IDS],
    pub piles: u8,
    pub groups: bool,
}

/// Each place is a linked list of cards, from its top down.
#[derive(Clone, Copy)]
pub struct ReplayState {
    place: [u8; IDS],
    pub under: [Id; IDS],
    top: [Id; HOME as usize + 1],
    /// Each pile's uppermost face-down card.
    face_down: [Id; HOME as usize + 1],
    homes: [[u8; MOST_DECKS]; 4],
    /// The cards that are not home.
    pub in_play: u8,
}

pub fn lay_out(position: &Position) -> (Cards, ReplayState) {
    let rules = position.rules();
    let mut cards =
        Cards { codes: [0; IDS], accepts: [0; IDS], piles: rules.piles, groups: rules.groups };
    let mut table = ReplayState {
        place: [HOME; IDS],
        under: [NONE; IDS],
        top: Default::default(),
        face_down: Default::default(),
        homes: [[13; MOST_DECKS]; 4],
        in_play: 0,
    };
    let piles = (0..rules.piles).map(|pile| (pile, position.pile(pile)));
    for (place, held) in piles.chain([(WASTE, position.waste()), (STOCK, position.stock())]) {
        for &base in held {
            table.in_play += 1;
            let id = usize::from(table.in_play);
            cards.codes[id] = code(base);
            cards.accepts[id] = Card::deck()
                .filter(|&card| rules.builds(card, base))
                .map(|card| only(code(card)))
                .sum();
            table.put(table.in_play, place);
        }
        if place < WASTE && position.face_down(place) > 0 {
            let face_up = held.len() - position.face_down(place);
            table.face_down[usize::from(place)] = table.in_play - face_up as Id;
        }
    }
    for (homes, suit) in table.homes.iter_mut().zip(Suit::ALL) {
        homes[..rules.decks.into()].copy_from_slice(position.foundations(suit));
    }
    (cards, table)
}

impl ReplayState {
    pub fn top(&self, place: u8) -> Id {
        self.top[usize::from(place)]
    }

    pub fn place(&self, card: Id) -> u8 {
        self.place[usize::from(card)]
    }

    fn put(&mut self, card: Id, to: u8) {
        self.under[usize::from(card)] = std::mem::replace(&mut self.top[usize::from(to)], card);
        self.place[usize::from(card)] = to;
    }

    /// A card and those on it, from the top down.
    pub fn lifted(&self, card: Id) -> impl Iterator<Item = Id> {
        let next = move |&above: &Id| (above != card).then(|| self.under[usize::from(above)]);
        std::iter::successors(Some(self.top(self.place(card))), next)
    }

    /// Whether a covered card is face up, with a run on it.
    pub fn heads_a_run(&self, cards: &Cards, card: Id) -> bool {
        let face_down = self.face_down[usize::from(self.place(card))];
        self.lifted(card).take_while(|&above| above != card).all(|above| {
            let base = self.under[usize::from(above)];
            base != face_down
                && cards.accepts[usize::from(base)] & only(cards.codes[usize::from(above)]) != 0
        })
    }

    /// Makes a legal move.
    pub fn carry(&mut self, cards: &Cards, card: Id, to: u8) -> Intent {
        if to == STOCK {
            while self.top(WASTE) != NONE {
                let card = self.top(WASTE);
                self.top[usize::from(WASTE)] = self.under[usize::from(card)];
                self.put(card, STOCK);
            }
            return REDEAL;
        }
        let (onto, code) = (self.top(to), cards.codes[usize::from(card)]);
        let (from, left) = (usize::from(self.place(card)), self.under[usize::from(card)]);
        let top = std::mem::replace(&mut self.top[from], left);
        if self.face_down[from] == left {
            self.face_down[from] = self.under[usize::from(left)];
        }
        self.put(card, to);
        self.top[usize::from(to)] = top;
        let mut above = top;
        while above != card {
            self.place[usize::from(above)] = to;
            above = self.under[usize::from(above)];
        }
        if to == HOME {
            self.homes[suit(code)]
                .iter_mut()
                .filter(|top| **top + 1 == rank(code))
                .take(1)
                .for_each(|top| *top += 1);
            self.in_play -= 1;
        }
        Intent { card, to, onto }
    }

    /// Whether a card that can move may go to a place, other than a whole pile into an empty one.
    pub fn fits(&self, cards: &Cards, card: Id, to: u8) -> bool {
        let code = cards.codes[usize::from(card)];
        match (to, self.top(to)) {
            (HOME, _) => {
                self.top(self.place(card)) == card
                    && self.homes[suit(code)].contains(&(rank(code) - 1))
            }
            (_, NONE) => self.place(card) == WASTE || self.under[usize::from(card)] != NONE,
            (_, base) => cards.accepts[usize::from(base)] & only(code) != 0,
        }
    }
}
