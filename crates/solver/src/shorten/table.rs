//! A table on which each card is told from its twin, and a plan can be followed loosely.

use thieves_rules::{Card, Position, Suit};

use crate::cards::{CardSet, Code, code, only, rank, suit};
use crate::state::{MOST_DECKS, MOST_PILES};

/// Each card has a number of its own, so that twins can be told apart.
pub type Id = u8;
pub const NONE: Id = 0;
const IDS: usize = 52 * MOST_DECKS + 1;

pub const WASTE: u8 = MOST_PILES as u8;
pub const STOCK: u8 = WASTE + 1;
pub const HOME: u8 = STOCK + 1;

/// A plan with more cards than this late for home has gone astray.
const MOST_OVERDUE: usize = 8;

/// A card, where it went, and the card that it landed on there. Any cards on it went along.
/// A draw goes to the waste, and a redeal takes no card to the stock.
#[derive(Clone, Copy)]
pub struct Intent {
    pub card: Id,
    pub to: u8,
    onto: Id,
}

const REDEAL: Intent = Intent { card: NONE, to: STOCK, onto: NONE };

pub struct Pack {
    codes: [Code; IDS],
    /// The cards that may lie on each.
    accepts: [CardSet; IDS],
    pub piles: u8,
    groups: bool,
}

#[derive(Clone, Copy)]
pub struct Table {
    place: [u8; IDS],
    pub under: [Id; IDS],
    top: [Id; HOME as usize + 1],
    /// Each pile's uppermost face-down card.
    face_down: [Id; HOME as usize + 1],
    homes: [[u8; MOST_DECKS]; 4],
    in_play: u8,
}

pub fn lay_out(position: &Position) -> (Pack, Table) {
    let rules = position.rules();
    let mut pack =
        Pack { codes: [0; IDS], accepts: [0; IDS], piles: rules.piles, groups: rules.groups };
    let mut table = Table {
        place: [HOME; IDS],
        under: [NONE; IDS],
        top: Default::default(),
        face_down: Default::default(),
        homes: [[13; MOST_DECKS]; 4],
        in_play: 0,
    };
    let piles = (0..rules.piles).map(|pile| (pile, position.pile(pile)));
    for (place, cards) in piles.chain([(WASTE, position.waste()), (STOCK, position.stock())]) {
        for &base in cards {
            table.in_play += 1;
            let id = usize::from(table.in_play);
            pack.codes[id] = code(base);
            pack.accepts[id] = Card::deck()
                .filter(|&card| rules.builds(card, base))
                .map(|card| only(code(card)))
                .sum();
            table.put(table.in_play, place);
        }
        if place < WASTE && position.face_down(place) > 0 {
            let face_up = cards.len() - position.face_down(place);
            table.face_down[usize::from(place)] = table.in_play - face_up as Id;
        }
    }
    for (homes, suit) in table.homes.iter_mut().zip(Suit::ALL) {
        homes[..rules.decks.into()].copy_from_slice(position.foundations(suit));
    }
    (pack, table)
}

impl Table {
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
    fn heads_a_run(&self, pack: &Pack, card: Id) -> bool {
        let face_down = self.face_down[usize::from(self.place(card))];
        self.lifted(card).take_while(|&above| above != card).all(|above| {
            let base = self.under[usize::from(above)];
            base != face_down
                && pack.accepts[usize::from(base)] & only(pack.codes[usize::from(above)]) != 0
        })
    }

    pub fn carry(&mut self, pack: &Pack, card: Id, to: u8) -> Intent {
        if to == STOCK {
            while self.top(WASTE) != NONE {
                let card = self.top(WASTE);
                self.top[usize::from(WASTE)] = self.under[usize::from(card)];
                self.put(card, STOCK);
            }
            return REDEAL;
        }
        let (onto, code) = (self.top(to), pack.codes[usize::from(card)]);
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

    /// Whether a card that can move may go to a place, and would be any better off there.
    pub fn fits(&self, pack: &Pack, card: Id, to: u8) -> bool {
        let code = pack.codes[usize::from(card)];
        match (to, self.top(to)) {
            (HOME, _) => {
                self.top(self.place(card)) == card
                    && self.homes[suit(code)].contains(&(rank(code) - 1))
            }
            (_, NONE) => self.place(card) == WASTE || self.under[usize::from(card)] != NONE,
            (_, base) => pack.accepts[usize::from(base)] & only(code) != 0,
        }
    }

    /// The place that comes nearest to an intent, if its card can move at all.
    fn nearest(&self, pack: &Pack, Intent { card, to, onto }: Intent) -> Option<u8> {
        if to == STOCK {
            return (self.top(STOCK) == NONE && self.top(WASTE) != NONE).then_some(to);
        }
        let from = self.place(card);
        let can_move = || {
            self.top(from) == card
                || pack.groups && from.max(to) < WASTE && self.heads_a_run(pack, card)
        };
        if from == HOME || (from == STOCK) != (to == WASTE) || !can_move() {
            return None;
        }
        if to >= WASTE {
            return (to == WASTE || self.fits(pack, card, HOME)).then_some(to);
        }
        let fitting = |wants_empty: bool| {
            (0..pack.piles)
                .find(|&to| (self.top(to) == NONE) == wants_empty && self.fits(pack, card, to))
        };
        match onto {
            NONE if from != WASTE && self.under[usize::from(card)] == NONE => None,
            NONE => fitting(true).or_else(|| fitting(false)),
            _ if from != WASTE && self.under[usize::from(card)] == onto => None,
            _ if self.place(onto) < WASTE && self.top(self.place(onto)) == onto => {
                Some(self.place(onto))
            }
            _ => fitting(false).or_else(|| fitting(true)),
        }
    }

    /// Follows a plan as well as it can, adding what it does to `done`, and says whether that wins.
    pub fn follow(mut self, pack: &Pack, plan: &[Intent], done: &mut Vec<Intent>) -> bool {
        // Cards that were due home and could not go yet.
        let mut overdue: Vec<Intent> = Vec::new();
        for &intent in plan {
            match self.nearest(pack, intent) {
                Some(to) => done.push(self.carry(pack, intent.card, to)),
                None if intent.to == HOME && self.place(intent.card) != HOME => {
                    overdue.push(intent)
                }
                None => continue,
            }
            while let Some(index) =
                overdue.iter().position(|&late| self.nearest(pack, late).is_some())
            {
                done.push(self.carry(pack, overdue.remove(index).card, HOME));
            }
            if overdue.len() > MOST_OVERDUE {
                return false;
            }
        }
        self.in_play == 0
    }
}
