//! What each move of a line does.

use thieves_rules::{Card, Move, Position, Source, Target};

/// A reason counts only so many moves ahead, and those moves must be the ones that will be hinted.
pub const COUNTED: usize = 6;

pub fn number(count: usize) -> String {
    let words = ["one", "two", "three", "four", "five", "six"];
    words.get(count - 1).map_or(count.to_string(), |&word| word.to_owned())
}

/// "pile 3", "the waste"
pub fn name(source: Source) -> String {
    match source {
        Source::Waste => "the waste".to_owned(),
        Source::Pile(pile) => format!("pile {}", pile + 1),
    }
}

/// "home", "to pile 3"
pub fn direction(to: Target) -> String {
    match to {
        Target::Home => "home".to_owned(),
        Target::Pile(pile) => format!("to {}", name(Source::Pile(pile))),
    }
}

/// From the buried one to the free one.
pub fn face_up(position: &Position, source: Source) -> &[Card] {
    match source {
        Source::Waste => position.waste(),
        Source::Pile(pile) => &position.pile(pile)[position.face_down(pile)..],
    }
}

/// Where a card lies in view, but not at home. The waste comes first.
pub fn whereabouts(
    position: &Position,
    is_it: impl Fn(Source, usize, Card) -> bool,
) -> Option<(Source, Card)> {
    position.free_cards().find_map(|(source, _)| {
        let mut from_the_top = face_up(position, source).iter().rev().enumerate();
        Some((source, *from_the_top.find(|&(depth, &card)| is_it(source, depth, card))?.1))
    })
}

pub struct Effect {
    pub card: Card,
    pub from: Source,
    pub to: Target,
    /// The face-up card that it leaves free.
    pub uncovered: Option<Card>,
    pub turns_up: bool,
    pub base: Option<Card>,
    pub after: Position,
}

/// Up to the first card that is turned, since a fair player does not know what follows.
pub fn of(start: &Position, line: &[Move]) -> Vec<Effect> {
    let mut effects: Vec<Effect> = Vec::new();
    for &made in line {
        let Move::Carry { from, to, count } = made else { break };
        let before = effects.last().map_or(start, |effect| &effect.after);
        let (mut after, turns_up) = (before.clone(), before.reveals(made));
        if after.play(made).is_err() {
            break;
        }
        let cards = face_up(before, from);
        let left = cards.len() - usize::from(count);
        let base =
            if let Target::Pile(pile) = to { before.pile(pile).last().copied() } else { None };
        let uncovered = cards[..left].last().copied();
        effects.push(Effect { card: cards[left], from, to, uncovered, turns_up, base, after });
        if turns_up {
            break;
        }
    }
    effects
}
