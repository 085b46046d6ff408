//! What a line's first move may be for. Each game asks in its own order, for the nearest and plainest
//! gain.

use thieves_rules::{Action, Move, Place, Position, Rank};

use super::effects::{self, COUNTED, Effect, direction, face_up, name, number, whereabouts};

pub struct Line<'a> {
    pub start: &'a Position,
    pub moves: &'a [Move],
    pub effects: Vec<Effect>,
}

/// For the move with this index: "empties pile 4 in three moves", or "works towards emptying pile 4".
pub fn timed([does, doing]: [&str; 2], what: &str, index: usize) -> String {
    match index {
        0 => format!("{does} {what}"),
        1..COUNTED => format!("{does} {what} in {} moves", number(index + 1)),
        _ => format!("works towards {doing} {what}"),
    }
}

impl<'a> Line<'a> {
    /// `None` if it begins with a draw.
    pub fn of(start: &'a Position, moves: &'a [Move]) -> Option<Line<'a>> {
        let effects = effects::of(start, moves);
        (!effects.is_empty()).then_some(Line { start, moves, effects })
    }

    pub fn first(&self) -> &Effect {
        &self.effects[0]
    }

    pub fn soon(&self) -> impl Iterator<Item = &Effect> {
        self.effects.iter().take(COUNTED).skip(1)
    }

    pub fn wins(&self) -> Option<String> {
        let index = self.effects.iter().take(COUNTED).position(|effect| effect.after.is_won())?;
        Some(timed(["wins", "winning"], "the game", index))
    }

    pub fn turns_up(&self, within: usize) -> Option<String> {
        let index = self.effects.iter().take(within).position(|effect| effect.turns_up)?;
        let what = format!("a card in {}", name(self.effects[index].from));
        Some(timed(["turns up", "turning up"], &what, index))
    }

    /// Never the pile that the move fills, which is only borrowed.
    pub fn empties(&self, within: usize) -> Option<String> {
        let gains = |effect: &Effect| effect.after.empty_piles() > self.start.empty_piles();
        let index = self.effects.iter().take(within).position(gains)?;
        let is_emptied = |&pile: &u8| {
            self.effects[index].after.pile(pile).is_empty() && !self.start.pile(pile).is_empty()
        };
        let piles: Vec<u8> = (0..self.start.rules().piles).filter(is_emptied).collect();
        let numbers: Vec<String> = piles.iter().map(|pile| (pile + 1).to_string()).collect();
        let what = match numbers.split_last()? {
            (only, []) => format!("pile {only}"),
            (last, others) => format!("piles {} and {last}", others.join(", ")),
        };
        let is_borrowed = piles.iter().any(|&pile| self.first().to == Some(Place::Pile(pile)));
        (!is_borrowed).then(|| timed(["empties", "emptying"], &what, index))
    }

    pub fn begins_run(&self) -> Option<String> {
        let (run, _) = self.start.opening_run(self.moves.iter().copied())?;
        let Action::Carry(lift, Place::Pile(to)) = Action::of_step(self.start, run).ok()? else {
            return None;
        };
        let card = lift.card(self.start).name();
        Some(format!("steps aside, so that the run from the {card} can move to pile {}", to + 1))
    }

    pub fn frees_for_use(&self) -> Option<String> {
        let card = self.first().uncovered?;
        self.soon().find_map(|later| match later.to {
            _ if later.from == self.first().from && later.card == card => {
                let waits = later.to.is_none() && self.first().after.foundation_for(card).is_none();
                Some(format!(
                    "frees the {} to go {}{}",
                    card.name(),
                    direction(later.to),
                    if waits { " soon" } else { "" }
                ))
            }
            Some(Place::Pile(pile))
                if self.first().from == Place::Pile(pile) && later.base == Some(card) =>
            {
                let other = match later.card.suit() == card.suit() {
                    true => later.card.rank().name().to_owned(),
                    false => later.card.name(),
                };
                Some(format!("frees the {}, so the {other} can go on it", card.name()))
            }
            _ => None,
        })
    }

    pub fn makes_a_place(&self) -> Option<String> {
        let Effect { to, card, .. } = *self.first();
        let next = self.soon().find(|later| later.to == to && later.base == Some(card))?;
        Some(format!("gives the {} from {} a place to go", next.card.name(), name(next.from)))
    }

    pub fn lets_another_home(&self) -> Option<String> {
        let Effect { to: None, card, .. } = *self.first() else { return None };
        let follows = |later: &&Effect| {
            later.to.is_none()
                && later.card.suit() == card.suit()
                && later.card.rank().number() == card.rank().number() + 1
        };
        Some(format!("lets the {} follow it", self.soon().find(follows)?.card.name()))
    }

    pub fn leaves_the_waste(&self) -> Option<String> {
        let Effect { from: Place::Waste, to, base, uncovered, .. } = *self.first() else {
            return None;
        };
        Some(match uncovered {
            _ if self.start.stock().is_empty() && uncovered.is_none() => {
                "clears the last of the waste".to_owned()
            }
            Some(card) if self.start.stock().is_empty() => {
                format!("brings you down to the {}", card.name())
            }
            _ if to.is_some() && base.is_none() => {
                "worth the empty pile, since the next card would bury it".to_owned()
            }
            _ => "keeps the waste short, since the next card would bury it".to_owned(),
        })
    }

    pub fn digs(&self) -> Option<String> {
        let Effect { from, ref after, .. } = *self.first();
        let mut from_the_top = face_up(after, from).iter().rev().take(COUNTED).enumerate();
        let (depth, card) =
            from_the_top.find(|&(_, &card)| after.foundation_for(card).is_some())?;
        let verb = if depth == 0 { "frees" } else { "digs towards" };
        Some(format!("{verb} the {}, which can go home", card.name()))
    }

    pub fn can_be_spared(&self) -> Option<String> {
        let Effect { to: None, card, ref after, .. } = *self.first() else { return None };
        if card.rank() == Rank::ACE {
            return Some("nothing builds on an ace, so it is only in the way".to_owned());
        }
        if self.start.is_safe_to_send_home(card) {
            return Some("every card that could build on it is home already".to_owned());
        }
        let is_free_twin =
            |source, depth, other| source != Place::Waste && depth == 0 && other == card;
        let (source, _) = whereabouts(after, is_free_twin)?;
        Some(format!("its twin in {} stays to be built on", name(source)))
    }

    pub fn serves_the_waste(&self) -> Option<String> {
        let later = self.effects.iter().find(|effect| effect.from == Place::Waste)?;
        Some(format!("makes room to get the {} out of the waste", later.card.name()))
    }

    pub fn works_towards_home(&self) -> Option<String> {
        let is_sent = |effect: &Effect| effect.after.cards_home() > self.first().after.cards_home();
        let index = self.effects.iter().position(is_sent)?;
        Some(timed(
            ["gets", "getting"],
            &format!("the {} home", self.effects[index].card.name()),
            index,
        ))
    }

    /// A move that uncovers nothing empties a pile, unless it only changes piles.
    pub fn frees(&self) -> String {
        match self.first().uncovered {
            Some(card) => format!("frees the {} to move or be built on", card.name()),
            None => format!("leaves {} empty", name(self.first().from)),
        }
    }
}
