//! Lines of single moves: between steps and the rules' moves, and shortened by edits.

use std::marker::PhantomData;

use thieves_rules::{Action, Move, Place, Position};

use super::state::{Tableau, code};
use super::step::Step;
use super::variant::{Scope, Variant};
use crate::search::shorten::edits::{self, LooseReplay};

/// The prover's wins can wander for thousands of moves, which would take too long to edit.
const MOST_EDITED: usize = 1000;

pub fn as_moves(start: &Position, singles: impl IntoIterator<Item = Step>) -> Vec<Move> {
    let mut position = start.clone();
    let play = |step: Step| {
        let Step { from, to, count, .. } = step;
        let made = match (from.checked_sub(Step::HOME), to.checked_sub(Step::HOME)) {
            _ if step == Step::DRAW => Move::Draw,
            (_, None) => Move::between_piles(from, to, count),
            (Some(from), Some(to)) => Move::single(Place::Foundation(from), Place::Foundation(to)),
            (None, Some(to)) => {
                let plain =
                    position.pile(from).last().and_then(|&card| position.foundation_for(card));
                let to = if plain == Some(to) { None } else { Some(Place::Foundation(to)) };
                Move::Carry { from: Place::Pile(from), to, count: 1 }
            }
        };
        position.play(made).expect("a step is legal").made()
    };
    singles.into_iter().map(play).collect()
}

/// Of a legal move.
pub fn as_step(position: &Position, made: Move) -> Step {
    let number = |place: Place| match place {
        Place::Pile(pile) => usize::from(pile),
        Place::Foundation(index) => usize::from(Step::HOME + index),
        _ => unreachable!("these games have no waste"),
    };
    let Ok(Action::Carry(lift, to)) = Action::of(position, made) else { return Step::DRAW };
    Step::new(number(lift.place()), number(to), lift.count(), false)
}

/// A move with the card that it carries and the one that it lands on, or 0.
#[derive(Clone, Copy)]
struct Intent {
    step: Step,
    card: u8,
    base: u8,
}

fn intent(table: &Tableau, step: Step) -> Intent {
    let cards = if step.from < Step::HOME { table.pile(step.from.into()) } else { &[] };
    let card = cards.len().checked_sub(step.count.into()).and_then(|index| cards.get(index));
    let base = if step.is_to_pile() { table.top(step.to.into()) } else { 0 };
    Intent { step, card: card.copied().unwrap_or(0), base }
}

struct Replay<V> {
    stock: Vec<u8>,
    variant: PhantomData<V>,
}

impl<V: Variant> LooseReplay for Replay<V> {
    type ReplayState = Tableau;
    type Intent = Intent;

    fn has_won(table: &Tableau) -> bool {
        table.cards_in_piles() == 0 && (table.draws == 0 || !V::DEALS_TO_PILES)
    }

    fn make(&self, table: &mut Tableau, intent: Intent) -> Intent {
        V::make(table, intent.step, &self.stock);
        intent
    }

    /// The same cards go to the same place, from wherever they now lie.
    fn nearest(&self, table: &Tableau, wanted: Intent) -> Option<Intent> {
        let Intent { step, card, base } = wanted;
        let piles = 0..V::PILES as u8;
        let holds_card = |&from: &u8| intent(table, Step { from, ..step }).card == card;
        let from = match step.from {
            Step::HOME.. => step.from,
            from => [from].into_iter().chain(piles.clone()).find(holds_card)?,
        };
        let takes_it = |&to: &u8| to != from && table.top(to.into()) == base;
        let to = match step.to {
            Step::HOME.. => step.to,
            to => [to].into_iter().chain(piles).find(takes_it)?,
        };
        let step = Step { from, to, ..step };
        V::is_legal(table, step).then_some(Intent { step, card, base })
    }

    fn is_worth_retrying(_: &Tableau, intent: Intent) -> bool {
        !intent.step.is_to_pile() || intent.card + 1 == intent.base && V::DEALS_TO_PILES
    }

    fn is_optional(intent: Intent) -> bool {
        intent.step.is_to_pile() || (Step::HOME..u8::MAX).contains(&intent.step.from)
    }

    fn alternatives(&self, table: &Tableau, of: Intent) -> impl Iterator<Item = Intent> {
        let mut steps = Vec::new();
        V::steps(table, Scope::Proof, &mut steps);
        let Step { from, to, count, .. } = of.step;
        steps.retain(|step| (step.from, step.count) == (from, count) && step.to != to);
        steps.retain(|&step| V::is_legal(table, step));
        steps.into_iter().map(|step| intent(table, step))
    }
}

pub fn shorten<V: Variant>(start: &Position, line: &[Move]) -> Vec<Move> {
    if line.len() > MOST_EDITED {
        return line.to_vec();
    }
    let stock = start.stock().iter().copied().map(code).collect();
    let (replay, first) = (Replay::<V> { stock, variant: PhantomData }, V::pack(start, false));
    let (mut table, mut position) = (first, start.clone());
    let record = |&made: &Move| {
        let intent = intent(&table, as_step(&position, made));
        position.play(made).expect("a legal line");
        replay.make(&mut table, intent)
    };
    let intents = line.iter().map(record).collect();
    as_moves(start, edits::shorten(&replay, first, intents).into_iter().map(|intent| intent.step))
}
