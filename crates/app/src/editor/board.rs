//! What the editor's tools do to a sketch.

use thieves_rules::games::GameRecord;
use thieves_rules::{Card, DealNumber, Place, Position, Rank, Sketch, Sketched};

use crate::table::spot::Spot;

/// Those that hold cards, in the order in which they are filled.
pub fn places(sketch: &Sketch) -> Vec<Place> {
    let mut places =
        Vec::from_iter(GameRecord::of(&sketch.rules).slots().iter().map(|slot| slot.place));
    places.retain(|&place| place != Place::Stock || sketch.rules.has_stock());
    places.sort_by_key(|place| match *place {
        Place::Pile(pile) => (0, pile),
        Place::Waste => (1, 0),
        Place::Foundation(index) => (2, index),
        Place::Stock => (3, 0),
    });
    places
}

/// How many of a place's cards can be chosen one by one.
pub fn choosable(sketch: &Sketch, place: Place) -> usize {
    match place {
        Place::Pile(pile) => sketch.piles[usize::from(pile)].len(),
        Place::Waste => sketch.waste.len(),
        Place::Stock | Place::Foundation(_) => 0,
    }
}

/// The first pile that is short, while the piles before it are as a deal leaves them and no other card is out.
pub fn next_to_deal(sketch: &Sketch) -> Option<Place> {
    let deal = Position::deal(sketch.rules, DealNumber::MAX);
    let is_unplayed =
        sketch.waste.is_empty() && sketch.homes == Sketch::of_any_deal(sketch.rules).homes;
    let lengths = (0..)
        .zip(&sketch.piles)
        .map(|(pile, cards)| (pile, cards.len().cmp(&deal.pile(pile).len())));
    let (pile, length) = lengths.filter(|_| is_unplayed).find(|(_, length)| length.is_ne())?;
    length.is_lt().then_some(Place::Pile(pile))
}

fn list(sketch: &mut Sketch, place: Place) -> Option<&mut Vec<Sketched>> {
    match place {
        Place::Pile(pile) => Some(&mut sketch.piles[usize::from(pile)]),
        Place::Waste => Some(&mut sketch.waste),
        Place::Stock => Some(&mut sketch.stock),
        Place::Foundation(_) => None,
    }
}

/// A foundation takes the card as its top one, with all that lie under it.
pub fn put(sketch: &mut Sketch, at: Spot, card: Card) {
    if let Place::Foundation(chosen) = at.place {
        let is_falling = sketch.rules.is_falling(chosen);
        let preference =
            |&index: &usize| (index != usize::from(chosen), sketch.homes[index].is_some());
        let home = sketch.homes_of(card, is_falling).min_by_key(preference);
        let can_be_top = card.rank() == Rank::KING || !sketch.rules.sends_suits_whole();
        home.filter(|_| can_be_top).inspect(|&index| sketch.homes[index] = Some(card));
    }
    match (list(sketch, at.place), at.index) {
        (Some(cards), Some(index)) if cards[index].is_face_down() => {
            cards[index] = Sketched::FaceDown(card)
        }
        (Some(cards), Some(index)) => cards[index] = Sketched::FaceUp(card),
        (Some(cards), None) => cards.push(Sketched::FaceUp(card)),
        (None, _) => {}
    }
}

pub fn offered(sketch: &Sketch, at: Spot) -> Vec<Card> {
    let surplus =
        |sketch: &Sketch| sketch.left().iter().map(|(_, left)| -left.min(&0)).sum::<isize>();
    let copies = |(card, left): (Card, isize)| {
        let mut after = sketch.clone();
        put(&mut after, at, card);
        let fits = after != *sketch && surplus(&after) <= surplus(sketch);
        vec![card; if fits { left.max(1) as usize } else { 0 }]
    };
    sketch.left().into_iter().flat_map(copies).collect()
}

/// The chosen card, or else the last.
pub fn take(sketch: &mut Sketch, at: Spot) -> Option<Sketched> {
    if let Place::Foundation(index) = at.place {
        let base = Sketch::of_any_deal(sketch.rules).homes[usize::from(index)];
        let top = std::mem::replace(&mut sketch.homes[usize::from(index)], base);
        return top.filter(|_| top != base).map(Sketched::FaceUp);
    }
    let cards = list(sketch, at.place)?;
    Some(cards.remove(at.index.or(cards.len().checked_sub(1))?))
}

/// With the cards that lie on it. Nothing moves where one of them cannot lie.
pub fn carry(sketch: &mut Sketch, from: Spot, place: Place) {
    let (mut after, to) = (sketch.clone(), Spot { place, index: None });
    for _ in 0..from.index.map_or(1, |index| choosable(sketch, from.place) - index) {
        match take(&mut after, from).map(Sketched::card) {
            Some(Some(card)) if offered(&after, to).contains(&card) => put(&mut after, to, card),
            Some(None) if matches!(place, Place::Pile(_)) => turn_over(&mut after, to),
            _ => return,
        }
    }
    *sketch = after;
}

/// Turns the chosen card over, with those that must follow. With none chosen, it adds an unknown one.
pub fn turn_over(sketch: &mut Sketch, at: Spot) {
    let has_backs = sketch.rules.face_down > 0 && matches!(at.place, Place::Pile(_));
    let Some(cards) = list(sketch, at.place).filter(|_| has_backs) else { return };
    let backs = cards.iter().take_while(|it| it.is_face_down()).count();
    let (turned, side): (_, fn(Card) -> Sketched) = match at.index {
        None => return cards.insert(backs, Sketched::Unknown),
        Some(index) if index >= backs => (backs..index + 1, Sketched::FaceDown),
        Some(index) if cards[index..backs].contains(&Sketched::Unknown) => return,
        Some(index) => (index..backs, Sketched::FaceUp),
    };
    cards[turned].iter_mut().for_each(|it| *it = it.card().map_or(*it, side));
}
