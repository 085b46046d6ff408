//! Why a plan begins as it does, in a few words. Each reason is a fact about the plan as it plays
//! out.

use thieves_rules::{Card, Move, Position, Source, Target};

const NUMBERS: [&str; 10] =
    ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
/// What happens more moves ahead than this explains little, so nearer reasons come first.
const NEAR: usize = 6;

fn number(count: usize) -> String {
    NUMBERS.get(count - 1).map_or(count.to_string(), |&word| word.to_owned())
}

/// " in three moves", for the move with this index. Nothing for the first.
fn when(index: usize) -> String {
    if index == 0 { String::new() } else { format!(" in {} moves", number(index + 1)) }
}

/// What one move of the plan does.
struct Effect {
    card: Card,
    from: Source,
    to: Target,
    /// The face-up card that it leaves free.
    uncovered: Option<Card>,
    turns_up: bool,
    base: Option<Card>,
    /// Empty piles afterwards.
    empty_piles: usize,
}

/// Up to the first card that is turned, since a fair player does not know what follows.
fn effects(position: &mut Position, plan: &[Move]) -> Vec<Effect> {
    let mut has_turned_up = false;
    let effect = |&made: &Move| {
        if has_turned_up {
            return None;
        }
        let Move::Carry { from, to, count } = made else { return None };
        let (cards, face_down) = match from {
            Source::Waste => (position.waste(), 0),
            Source::Pile(pile) => (position.pile(pile), position.face_down(pile)),
        };
        let left = cards.len() - usize::from(count);
        let (card, uncovered) = (cards[left], cards[face_down..left].last().copied());
        let base =
            if let Target::Pile(pile) = to { position.pile(pile).last().copied() } else { None };
        position.play(made).ok()?;
        has_turned_up = left > 0 && left == face_down;
        Some(Effect {
            card,
            from,
            to,
            uncovered,
            turns_up: has_turned_up,
            base,
            empty_piles: position.empty_piles(),
        })
    };
    plan.iter().map_while(effect).collect()
}

/// With whether it says only what the first move is.
pub fn reason(position: &Position, plan: &[Move]) -> (String, bool) {
    let mut end = position.clone();
    let effects = effects(&mut end, plan);
    let Some(first) = effects.first() else {
        let what = if position.stock().is_empty() { "the waste over" } else { "a card" };
        return (format!("nothing needs doing yet: turn {what}"), false);
    };
    if end.is_won() {
        return (format!("wins{}", when(effects.len() - 1)), false);
    }
    let empties = |within: usize| {
        let index = effects
            .iter()
            .take(within)
            .position(|effect| effect.empty_piles > position.empty_piles())?;
        let Source::Pile(pile) = effects[index].from else { return None };
        Some(format!("empties pile {}{}", pile + 1, when(index)))
    };
    let uncovers = |card: Card| format!("uncovers the {}", card.name());
    let uncovers_for_use = || {
        let is_used = |card: &Card| {
            effects[1..]
                .iter()
                .take(NEAR)
                .any(|later| later.card == *card || later.base == Some(*card))
        };
        first.uncovered.filter(is_used).map(uncovers)
    };
    let clears_waste = || {
        let last = effects.iter().rposition(|effect| effect.from == Source::Waste)?;
        Some(match position.waste().len() - end.waste().len() {
            1 => format!("gets the {} out of the waste{}", effects[last].card.name(), when(last)),
            cards => format!("clears {} cards from the waste{}", number(cards), when(last)),
        })
    };
    let sends_home = |within: usize| {
        let index = effects.iter().take(within).position(|effect| effect.to == Target::Home)?;
        Some(format!("sends the {} home{}", effects[index].card.name(), when(index)))
    };
    let turns_up = |within: usize| {
        let index = effects.iter().take(within).position(|effect| effect.turns_up)?;
        let Source::Pile(pile) = effects[index].from else { return None };
        Some(format!("turns up a card in pile {}{}", pile + 1, when(index)))
    };
    // A card that goes into an empty pile is moved for the sake of a later move, however distant.
    let is_parked = first.to != Target::Home && first.base.is_none();
    let plain = || match (first.uncovered, first.base) {
        (Some(card), _) => uncovers(card),
        (None, Some(base)) => format!("builds on the {}", base.name()),
        (None, None) => format!("moves the {} aside", first.card.name()),
    };
    let near = turns_up(1)
        .or_else(|| empties(NEAR))
        .or_else(|| (first.from == Source::Waste).then(clears_waste)?)
        .or_else(uncovers_for_use);
    let restates_move = near.is_none() && first.to == Target::Home;
    let text = near
        .or_else(|| sends_home(1))
        .or_else(|| turns_up(usize::MAX))
        .or_else(|| empties(usize::MAX))
        .or_else(clears_waste)
        .or_else(|| sends_home(if is_parked { usize::MAX } else { NEAR }))
        .unwrap_or_else(plain);
    (text, restates_move)
}
