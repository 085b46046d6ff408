//! What a line's first move is for. The nearest and plainest gain is named.

use thieves_rules::{Action, Move, Place, Position, Rank, Source, Target};

use super::effects::{COUNTED, Effect, direction, face_up, name, number, whereabouts};

struct Line<'a> {
    start: &'a Position,
    moves: &'a [Move],
    effects: &'a [Effect],
    first: &'a Effect,
}

pub fn reason(start: &Position, moves: &[Move], effects: &[Effect]) -> String {
    let line = Line { start, moves, effects, first: &effects[0] };
    line.wins()
        .or_else(|| line.turns_up(1))
        .or_else(|| line.empties(COUNTED))
        .or_else(|| line.begins_run())
        .or_else(|| line.frees_for_use())
        .or_else(|| line.makes_a_place())
        .or_else(|| line.lets_another_home())
        .or_else(|| line.leaves_the_waste())
        .or_else(|| line.digs())
        .or_else(|| line.can_be_spared())
        .or_else(|| line.turns_up(usize::MAX))
        .or_else(|| line.empties(usize::MAX))
        .or_else(|| line.serves_the_waste())
        .unwrap_or_else(|| line.frees())
}

/// For the move with this index: "empties pile 4 in three moves", or "works towards emptying pile 4".
fn timed([does, doing]: [&str; 2], what: &str, index: usize) -> String {
    match index {
        0 => format!("{does} {what}"),
        1..COUNTED => format!("{does} {what} in {} moves", number(index + 1)),
        _ => format!("works towards {doing} {what}"),
    }
}

impl Line<'_> {
    fn soon(&self) -> impl Iterator<Item = &Effect> {
        self.effects.iter().take(COUNTED).skip(1)
    }

    fn wins(&self) -> Option<String> {
        let index = self.effects.iter().take(COUNTED).position(|effect| effect.after.is_won())?;
        Some(timed(["wins", "winning"], "the game", index))
    }

    fn turns_up(&self, within: usize) -> Option<String> {
        let index = self.effects.iter().take(within).position(|effect| effect.turns_up)?;
        let what = format!("a card in {}", name(self.effects[index].from));
        Some(timed(["turns up", "turning up"], &what, index))
    }

    /// Never the pile that the move fills, which is only borrowed.
    fn empties(&self, within: usize) -> Option<String> {
        let gains = |effect: &Effect| effect.after.empty_piles() > self.start.empty_piles();
        let index = self.effects.iter().take(within).position(gains)?;
        let is_emptied = |&pile: &u8| {
            self.effects[index].after.pile(pile).is_empty() && !self.start.pile(pile).is_empty()
        };
        let pile = (0..self.start.rules().piles).find(is_emptied)?;
        (self.first.to != Target::Pile(pile))
            .then(|| timed(["empties", "emptying"], &name(Source::Pile(pile)), index))
    }

    fn begins_run(&self) -> Option<String> {
        let (run, _) = self.start.opening_run(self.moves.iter().copied())?;
        let Action::Carry(lift, Place::Pile(to)) = Action::of_step(self.start, run).ok()? else {
            return None;
        };
        let card = lift.card(self.start).name();
        Some(format!("steps aside, so that the run from the {card} can move to pile {}", to + 1))
    }

    fn frees_for_use(&self) -> Option<String> {
        let card = self.first.uncovered?;
        self.soon().find_map(|later| match later.to {
            _ if later.from == self.first.from && later.card == card => {
                Some(format!("frees the {} to go {}", card.name(), direction(later.to)))
            }
            Target::Pile(pile)
                if self.first.from == Source::Pile(pile) && later.base == Some(card) =>
            {
                Some(format!("frees the {} to take the {}", card.name(), later.card.name()))
            }
            _ => None,
        })
    }

    fn makes_a_place(&self) -> Option<String> {
        let Effect { to, card, .. } = *self.first;
        let next = self.soon().find(|later| later.to == to && later.base == Some(card))?;
        Some(format!("gives the {} from {} a place to go", next.card.name(), name(next.from)))
    }

    fn lets_another_home(&self) -> Option<String> {
        let Effect { to: Target::Home, card, .. } = *self.first else { return None };
        let follows = |later: &&Effect| {
            later.to == Target::Home
                && later.card.suit() == card.suit()
                && later.card.rank().number() == card.rank().number() + 1
        };
        Some(format!("lets the {} follow it", self.soon().find(follows)?.card.name()))
    }

    fn leaves_the_waste(&self) -> Option<String> {
        let Effect { from: Source::Waste, to, base, uncovered, .. } = *self.first else {
            return None;
        };
        Some(match uncovered {
            _ if self.start.stock().is_empty() && uncovered.is_none() => {
                "clears the last of the waste".to_owned()
            }
            Some(card) if self.start.stock().is_empty() => {
                format!("brings you down to the {}", card.name())
            }
            _ if to != Target::Home && base.is_none() => {
                "worth the empty pile, since the next card would bury it".to_owned()
            }
            _ => "keeps the waste short, since the next card would bury it".to_owned(),
        })
    }

    fn digs(&self) -> Option<String> {
        let Effect { from, ref after, .. } = *self.first;
        let mut from_the_top = face_up(after, from).iter().rev().take(COUNTED).enumerate();
        let (depth, card) =
            from_the_top.find(|&(_, &card)| after.foundation_for(card).is_some())?;
        let verb = if depth == 0 { "frees" } else { "digs towards" };
        Some(format!("{verb} the {}, which can go home", card.name()))
    }

    fn can_be_spared(&self) -> Option<String> {
        let Effect { to: Target::Home, card, ref after, .. } = *self.first else { return None };
        if card.rank() == Rank::ACE {
            return Some("nothing builds on an ace, so it is only in the way".to_owned());
        }
        if self.start.is_safe_to_send_home(card) {
            return Some("every card that could build on it is home already".to_owned());
        }
        let is_free_twin =
            |source, depth, other| source != Source::Waste && depth == 0 && other == card;
        let (source, _) = whereabouts(after, is_free_twin)?;
        Some(format!("its twin in {} stays to be built on", name(source)))
    }

    fn serves_the_waste(&self) -> Option<String> {
        let later = self.effects.iter().find(|effect| effect.from == Source::Waste)?;
        Some(format!("makes room to get the {} out of the waste", later.card.name()))
    }

    /// A move that uncovers nothing empties a pile, unless it only changes piles.
    fn frees(&self) -> String {
        match self.first.uncovered {
            Some(card) => format!("frees the {} to move or be built on", card.name()),
            None => format!("leaves {} empty", name(self.first.from)),
        }
    }
}
