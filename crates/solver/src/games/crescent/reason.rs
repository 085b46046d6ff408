//! Why a line of Crescent begins as it does, and what a move gives up.

use thieves_rules::{Move, Place, Position};

use crate::games::reason::effects::{Effect, direction, name, whereabouts};
use crate::games::reason::purpose::Line;

pub fn reason(position: &Position, moves: &[Move]) -> String {
    let Some(line) = Line::of(position, moves) else { return shifting(position, moves) };
    line.wins()
        .or_else(|| crosses(&line))
        .or_else(|| line.frees_for_use())
        .or_else(|| makes_way_home(&line))
        .or_else(|| line.makes_a_place().filter(|_| line.first().base.is_some()))
        .or_else(|| line.digs())
        .or_else(|| line.works_towards_home())
        .or_else(|| readies_a_shift(&line))
        .unwrap_or_else(|| line.frees())
}

fn is_crossing(effect: &Effect) -> bool {
    matches!(effect.from, Place::Foundation(_))
}

/// The next card of the first move's suit that goes home from a pile.
fn next_home<'a>(line: &'a Line) -> Option<&'a Effect> {
    let is_next = |later: &&Effect| {
        later.to.is_none() && !is_crossing(later) && later.card.suit() == line.first().card.suit()
    };
    line.effects.iter().skip(1).find(is_next)
}

fn crosses(line: &Line) -> Option<String> {
    is_crossing(line.first()).then(|| match next_home(line) {
        Some(next) => format!(
            "moves the meeting point, towards the {} in {}",
            next.card.name(),
            name(next.from)
        ),
        None => "moves the point where the suit’s foundations meet".to_owned(),
    })
}

fn makes_way_home(line: &Line) -> Option<String> {
    let follows = |next: &&Effect| {
        line.first().to.is_none()
            && line.start.foundation_for(next.card).is_none()
            && line.first().after.foundation_for(next.card).is_some()
    };
    let next = next_home(line).filter(follows)?;
    Some(format!("lets the {} in {} follow it", next.card.name(), name(next.from)))
}

fn readies_a_shift(line: &Line) -> Option<String> {
    let is_last = line.moves.get(line.effects.len()) == Some(&Move::Draw);
    is_last
        .then(|| format!("the shift that is coming would cover it in {}", name(line.first().from)))
}

fn shifting(position: &Position, moves: &[Move]) -> String {
    let mut after = position.clone();
    let sequel = after.play(Move::Draw).ok().and_then(|_| Line::of(&after, moves.get(1..)?));
    let used = sequel.as_ref().map(Line::first).filter(|first| !is_crossing(first));
    let ready = after.free_cards().find(|&(_, card)| after.foundation_for(card).is_some());
    let why = match used.map(|first| (first.card, first.to)).or(ready.map(|(_, card)| (card, None)))
    {
        Some((card, to)) => format!("the {} comes free, and can go {}", card.name(), direction(to)),
        None => "the cards that are free now lead nowhere".to_owned(),
    };
    format!("shift the piles: {why}")
}

/// Words to follow "it would".
pub fn drawback(position: &Position, made: Move) -> Option<String> {
    let Some(Effect { card, from, to, uncovered, .. }) = Effect::of(position, made) else {
        let (_, ready) =
            position.free_cards().find(|&(_, card)| position.foundation_for(card).is_some())?;
        return Some(format!("cover the {}, which can go home", ready.name()));
    };
    let twin = whereabouts(position, |_, depth, other| other == card && depth > 0);
    let ready =
        |pile| position.pile(pile).iter().find(|&&under| position.foundation_for(under).is_some());
    match (from, to, twin) {
        (Place::Foundation(_), ..) => None,
        (_, Some(Place::Pile(pile)), _) if let Some(under) = ready(pile) => {
            Some(format!("bury the {} deeper in {}", under.name(), name(Place::Pile(pile))))
        }
        (_, None, _) if position.is_safe_to_send_home(card) => None,
        (_, _, Some((source, _))) => {
            Some(format!("take the place that its twin in {} is waiting for", name(source)))
        }
        _ => uncovered.is_none().then(|| format!("leave {} empty for good", name(from))),
    }
}
