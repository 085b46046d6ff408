//! Where a plan ends, as far as the player can foresee it.

use std::iter;

use thieves_rules::{Action, Card, Move, Place, Position};

/// Before any draw. A card that the plan turns up is left out of the piles, since it is unknown.
pub struct Ending {
    pub position: Position,
    /// The cards of each pile that were in view.
    pub piles: Vec<Vec<Card>>,
    /// The pile in which it turns up a card.
    pub turns_up: Option<u8>,
    /// Each card that it sends home, with the place that it came from.
    pub sent: Vec<(Card, Place)>,
    pub fills_empty_pile: bool,
    /// Each card that it builds on, even if only for a while.
    pub covered: Vec<Card>,
}

/// How many of a line's moves come up to and including the first that draws or turns up a card.
pub fn foreseeable(start: &Position, moves: &[Move]) -> usize {
    let mut position = start.clone();
    let ends =
        |&made: &Move| made == Move::Draw || position.reveals(made) || position.play(made).is_err();
    moves.iter().position(ends).map_or(moves.len(), |last| last + 1)
}

impl Ending {
    pub fn of(start: &Position, moves: &[Move]) -> Ending {
        let (mut position, mut sent, mut fills_empty_pile) = (start.clone(), Vec::new(), false);
        let mut covered = Vec::new();
        for &made in &moves[..foreseeable(start, moves)] {
            let Ok(Action::Carry(lift, to)) = Action::of(&position, made) else { break };
            match (lift.place(), to) {
                (_, Place::Pile(pile)) => {
                    fills_empty_pile |= position.pile(pile).is_empty();
                    covered.extend(position.pile(pile).last());
                }
                (Place::Foundation(_), _) => {}
                (from, _) => sent.push((lift.card(&position), from)),
            }
            position.play(made).expect("a legal move");
        }
        let all = 0..start.rules().piles;
        Ending {
            piles: all
                .clone()
                .map(|pile| position.pile(pile)[start.face_down(pile)..].to_vec())
                .collect(),
            turns_up: all.clone().find(|&pile| position.face_down(pile) < start.face_down(pile)),
            position,
            sent,
            fills_empty_pile,
            covered,
        }
    }

    pub fn empty_piles(&self) -> usize {
        self.position.empty_piles()
    }

    /// In the piles and the waste.
    pub fn copies_in_view(&self, card: Card) -> usize {
        self.piles.iter().flatten().chain(self.position.waste()).filter(|&&it| it == card).count()
    }

    /// Those at the free ends of the piles.
    pub fn free_cards(&self) -> impl Iterator<Item = Card> {
        self.piles.iter().filter_map(|pile| pile.last().copied())
    }

    pub fn is_free(&self, card: Card) -> bool {
        self.free_cards().any(|free| free == card)
    }

    /// Each card that lies on the next of its own run, with that one.
    pub fn joins(&self) -> Vec<(Card, Card)> {
        let pairs = self.piles.iter().flat_map(|pile| iter::zip(pile.iter().skip(1), pile));
        let pairs = pairs.map(|(&card, &base)| (card, base));
        pairs.filter(|&(card, base)| self.position.rules().joins(card, base)).collect()
    }
}
