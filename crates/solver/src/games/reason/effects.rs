//! What each move of a line does.

use thieves_rules::{Action, Card, Move, Place, Position, Rank};

/// A reason counts only so many moves ahead, and those moves must be the ones that will be hinted.
pub const COUNTED: usize = 6;

pub fn number(count: usize) -> String {
    let words = ["one", "two", "three", "four", "five", "six"];
    words.get(count - 1).map_or(count.to_string(), |&word| word.to_owned())
}

/// "pile 3", "the waste"
pub fn name(source: Place) -> String {
    source.name()
}

/// "a six", "an eight"
pub fn a(rank: Rank) -> String {
    format!("{} {}", if matches!(rank.number(), 1 | 8) { "an" } else { "a" }, rank.name())
}

/// "home", "to pile 3"
pub fn direction(to: Option<Place>) -> String {
    match to {
        Some(pile @ Place::Pile(_)) => format!("to {}", pile.name()),
        _ => "home".to_owned(),
    }
}

/// From the buried one to the free one.
pub fn face_up(position: &Position, source: Place) -> &[Card] {
    match source {
        Place::Waste => position.waste(),
        Place::Pile(pile) => &position.pile(pile)[position.face_down(pile)..],
        _ => &[],
    }
}

/// Where a card lies in view, but not at home. The waste comes first.
pub fn whereabouts(
    position: &Position,
    is_it: impl Fn(Place, usize, Card) -> bool,
) -> Option<(Place, Card)> {
    position.free_cards().find_map(|(source, _)| {
        let mut from_the_top = face_up(position, source).iter().rev().enumerate();
        Some((source, *from_the_top.find(|&(depth, &card)| is_it(source, depth, card))?.1))
    })
}

pub struct Effect {
    pub card: Card,
    pub from: Place,
    /// `None` for any foundation.
    pub to: Option<Place>,
    /// The face-up card that it leaves free.
    pub uncovered: Option<Card>,
    pub turns_up: bool,
    pub base: Option<Card>,
    pub after: Position,
}

impl Effect {
    /// `None` for a draw, or a move that is not legal.
    pub fn of(before: &Position, made: Move) -> Option<Effect> {
        let (Move::Carry { from, .. }, Ok(Action::Carry(lift, place))) =
            (made, Action::of(before, made))
        else {
            return None;
        };
        let (to, base) = match place {
            Place::Pile(pile) => (Some(Place::Pile(pile)), before.pile(pile).last().copied()),
            _ => (None, None),
        };
        let uncovered = face_up(before, from).iter().rev().nth(lift.count()).copied();
        let mut after = before.clone();
        after.play(made).ok()?;
        Some(Effect {
            card: lift.card(before),
            from,
            to,
            uncovered,
            turns_up: before.reveals(made),
            base,
            after,
        })
    }
}

/// Up to the first card that is turned, since a fair player does not know what follows.
pub fn of(start: &Position, line: &[Move]) -> Vec<Effect> {
    let mut effects: Vec<Effect> = Vec::new();
    for &made in line {
        let before = effects.last().map_or(start, |effect| &effect.after);
        let Some(effect) = Effect::of(before, made) else { break };
        effects.push(effect);
        if effects[effects.len() - 1].turns_up {
            break;
        }
    }
    effects
}

/// What is wrong with the move that tempts a hasty player, if one does.
pub fn temptation(position: &Position, tempting: Move, drawback: Option<String>) -> Option<String> {
    let Effect { card, to, .. } = Effect::of(position, tempting)?;
    Some(format!("the {} could go {}, but would {}", card.name(), direction(to), drawback?))
}

/// What a card gives up by going into an empty pile.
pub fn filling(position: &Position, card: Card) -> String {
    let which = if position.empty_piles() == 1 { "your only" } else { "an" };
    let stays = if card.rank() == Rank::KING { ", and a king is the last to leave" } else { "" };
    format!("use up {which} empty pile{stays}")
}
