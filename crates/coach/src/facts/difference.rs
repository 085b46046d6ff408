//! Compares where two plans end, and finds the plain thing that differs most.

use thieves_rules::{Action, Card, Move, Place, Position, Rank, Suit};

use super::Fact;
use super::ending::{Ending, foreseeable};
use crate::plan::moves_to_get_ready;

/// A win is too long to compare whole, so it is followed for at most so many moves.
const MOST_MOVES_OF_A_WIN: usize = 12;
/// A gain that takes more moves than this counts for less.
const PICTURED_AT_ONCE: usize = 5;

/// Roughly what each thing is worth to a player, in tenths of a card home.
mod weight {
    pub const SUIT: usize = 90;
    /// Far above the rest, since whatever else differs follows from it.
    pub const TWIN: usize = 200;
    pub const EMPTY_PILE: usize = 50;
    pub const TURNED_CARD: usize = 60;
    pub const WASTE_CARD: usize = 24;
    pub const KEPT_FOR_TWIN: usize = 22;
    pub const JOIN: usize = 16;
    pub const CARD_HOME: usize = 10;
    pub const SHALLOWER_PILE: usize = 9;
    pub const FREE_CARD: usize = 5;
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Difference {
    /// `None` where nothing plain differs in the better plan's favour.
    pub fact: Option<Fact>,
    /// After so many of the better plan's moves it is true, and stays so.
    pub soon: usize,
    /// How many of the better plan's moves were compared.
    pub length: usize,
}

/// Of two plans from one position.
pub fn difference(start: &Position, better: &[Move], other: &[Move]) -> Difference {
    let whole = foreseeable(start, better);
    let lengths = match start.is_won_by(better) {
        true => {
            let committed = whole.min(moves_to_get_ready(start, better) + 1);
            committed..=whole.min(MOST_MOVES_OF_A_WIN).max(committed)
        }
        false => whole..=whole,
    };
    let shortest = *lengths.start();
    let by_length = facts_along(start, &better[..*lengths.end()], other);
    let at_length = |length: usize| {
        let so_far = &by_length[..=length];
        so_far[length].iter().rev().map(move |&(weight, fact)| {
            let soon = first_for_good(fact, so_far);
            // Every win empties the piles in the end, and a player cannot picture a far gain.
            let delay = length - shortest + soon.saturating_sub(PICTURED_AT_ONCE);
            (weight * 100 / (10 + 2 * delay), Difference { fact: Some(fact), soon, length })
        })
    };
    let heaviest = lengths.rev().flat_map(at_length).max_by_key(|&(weight, _)| weight);
    heaviest.map_or(Difference { fact: None, soon: 1, length: shortest }, |(_, it)| it)
}

/// How many of a plan's moves it takes for a fact about its end to be true, and to stay so.
pub fn moves_until(fact: Fact, start: &Position, plan: &[Move], other: &[Move]) -> usize {
    first_for_good(fact, &facts_along(start, plan, other))
}

/// The facts after each number of a plan's moves, from none on.
fn facts_along(start: &Position, plan: &[Move], other: &[Move]) -> Vec<Vec<(usize, Fact)>> {
    (0..=plan.len()).map(|moves| facts(start, &plan[..moves], other)).collect()
}

fn first_for_good(fact: Fact, by_length: &[Vec<(usize, Fact)>]) -> usize {
    let is_same = |part: Fact| match (part, fact) {
        (Fact::ClearsWaste { count, .. }, Fact::ClearsWaste { count: all, .. }) => count == all,
        _ => part == fact,
    };
    let (last, holds) =
        (by_length.len() - 1, |&moves: &usize| by_length[moves].iter().any(|it| is_same(it.1)));
    (1..=last).rev().take_while(holds).last().unwrap_or(last)
}

/// All that is true of one plan only, with its weight, the heaviest first.
pub fn facts(start: &Position, better: &[Move], other: &[Move]) -> Vec<(usize, Fact)> {
    let first = other.first().and_then(|&made| match Action::of(start, made) {
        Ok(Action::Carry(lift, to)) => Some((lift.card(start), lift.place(), to)),
        _ => None,
    });
    let [now, ours, theirs] = [&[], better, other].map(|moves| Ending::of(start, moves));
    let ends = Ends { now, ours, theirs, first };
    let found = [
        ends.suit(),
        ends.twin(),
        ends.turned_card(),
        ends.empty_piles(),
        ends.waste(),
        ends.joins(),
        ends.cards_home(),
        ends.foundation(),
        ends.free_card(),
    ];
    // By insertion, since the library's stable sort would be half a per cent of the page's first download.
    let mut facts: Vec<(_, _)> = Vec::new();
    for fact in found.into_iter().flatten() {
        facts.insert(facts.partition_point(|other| other.0 >= fact.0), fact);
    }
    facts
}

struct Ends {
    now: Ending,
    ours: Ending,
    theirs: Ending,
    /// The card that the other plan moves first, from where and to where.
    first: Option<(Card, Place, Place)>,
}

type Weighed = Option<(usize, Fact)>;

fn more(ours: usize, theirs: usize) -> Option<usize> {
    ours.checked_sub(theirs).filter(|&more| more > 0)
}

impl Ends {
    fn sends_suits_whole(&self) -> bool {
        self.now.position.rules().sends_suits_whole()
    }

    fn suit(&self) -> Weighed {
        let home = |end: &Ending, suit| end.position.foundations(suit).iter().sum::<u8>();
        let is_ours_alone = |&suit: &Suit| {
            home(&self.ours, suit) > home(&self.now, suit)
                && home(&self.theirs, suit) == home(&self.now, suit)
        };
        let suit =
            Suit::ALL.into_iter().find(is_ours_alone).filter(|_| self.sends_suits_whole())?;
        Some((weight::SUIT, Fact::FinishesSuit(suit)))
    }

    fn sent_home_first(&self) -> Option<(Card, Place)> {
        let (card, from, Place::Foundation(_)) = self.first? else { return None };
        Some((card, from))
    }

    fn twin(&self) -> Weighed {
        let (card, from) = self.sent_home_first()?;
        let left_behind = |&(sent, place): &(Card, Place)| match place {
            Place::Pile(pile) if sent == card && place != from => {
                self.now.piles[usize::from(pile)].contains(&card).then_some(pile)
            }
            _ => None,
        };
        let pile = self.ours.sent.iter().find_map(left_behind)?;
        let is_shut_out = self.theirs.position.foundation_for(card).is_none()
            && self.theirs.sent.iter().filter(|(sent, _)| *sent == card).count() == 1
            && !self.ours.sent.contains(&(card, from));
        is_shut_out.then_some((weight::TWIN, Fact::SendsTwin { card, pile }))
    }

    fn turned_card(&self) -> Weighed {
        let (pile, hidden) = (self.ours.turns_up?, |pile| self.now.position.face_down(pile));
        match self.theirs.turns_up {
            None => Some((weight::TURNED_CARD, Fact::TurnsCard(pile))),
            Some(other) => (hidden(pile) < hidden(other)).then(|| {
                (weight::SHALLOWER_PILE, Fact::DigsShallowerPile { pile, hidden: hidden(pile) })
            }),
        }
    }

    fn empty_piles(&self) -> Weighed {
        let [now, ours, theirs] = [&self.now, &self.ours, &self.theirs].map(Ending::empty_piles);
        let is_empty = |end: &Ending, pile: u8| end.position.pile(pile).is_empty();
        let is_new = |&pile: &u8| {
            is_empty(&self.ours, pile)
                && !is_empty(&self.now, pile)
                && !is_empty(&self.theirs, pile)
        };
        let gain = more(ours, theirs)?;
        let fact = match (0..self.now.position.rules().piles).find(is_new) {
            Some(pile) if ours > now => Fact::EmptiesPile(pile),
            _ if ours == now && self.ours.fills_empty_pile => Fact::WinsEmptyPileBack,
            _ => Fact::KeepsEmptyPiles(ours),
        };
        // Where an empty pile stays empty, it is no gain.
        self.now.position.rules().fills_empty_piles.then_some((weight::EMPTY_PILE * gain, fact))
    }

    fn waste(&self) -> Weighed {
        let [ours, theirs] = [&self.ours, &self.theirs].map(|end| end.position.waste());
        let (count, &card) = (more(theirs.len(), ours.len())?, theirs.last()?);
        let has_twin_gone = self.now.position.waste()[theirs.len()..].contains(&card);
        (!has_twin_gone).then_some((weight::WASTE_CARD * count, Fact::ClearsWaste { card, count }))
    }

    /// Only where a card may also lie on another suit, at a cost.
    fn joins(&self) -> Weighed {
        let (ours, theirs) = (self.ours.joins(), self.theirs.joins());
        let gain = more(ours.len(), theirs.len()).filter(|_| self.sends_suits_whole())?;
        let before = self.now.joins();
        let ours_alone = ours.into_iter().filter(|pair| !theirs.contains(pair));
        let (card, base) = ours_alone.min_by_key(|pair| before.contains(pair))?;
        let fact = match before.contains(&(card, base)) {
            true => Fact::KeepsJoined { card, base },
            false => Fact::JoinsSuit { card, base },
        };
        Some((weight::JOIN * gain, fact))
    }

    /// A card that the other plan could still send home at once is no difference worth naming.
    fn cards_home(&self) -> Weighed {
        let gain = more(self.ours.sent.len(), self.theirs.sent.len())?;
        let is_ours_alone = |card: &Card| {
            let can_wait = self.first.is_some()
                && self.theirs.is_free(*card)
                && self.theirs.position.foundation_for(*card).is_some();
            !can_wait && self.theirs.sent.iter().all(|(sent, _)| sent != card)
        };
        let card = self.ours.sent.iter().rev().map(|&(card, _)| card).find(is_ours_alone)?;
        Some((weight::CARD_HOME * gain, Fact::SendsHome(card)))
    }

    fn foundation(&self) -> Weighed {
        let (card, _) = self.sent_home_first()?;
        let is_ready = |end: &Ending| end.position.foundation_for(card).is_some();
        let is_in_view = self.theirs.copies_in_view(card) > 0;
        let is_unseen = self.now.position.face_down_cards().contains(&card);
        let weight = if is_in_view { weight::KEPT_FOR_TWIN } else { weight::FREE_CARD - 1 };
        (is_ready(&self.ours) && !is_ready(&self.theirs) && (is_in_view || is_unseen))
            .then_some((weight, Fact::KeepsFoundation(card)))
    }

    fn free_card(&self) -> Weighed {
        // An ace takes no card, so it is of use only if it can go home.
        let is_of_use = |card: Card| {
            card.rank() != Rank::ACE || self.ours.position.foundation_for(card).is_some()
        };
        let ours_alone =
            self.ours.free_cards().filter(|&card| is_of_use(card) && !self.theirs.is_free(card));
        let weighed = |card: Card| match self.first {
            _ if !self.now.is_free(card) => (weight::FREE_CARD, Fact::Frees(card)),
            Some((moved, _, Place::Pile(pile)))
                if self.now.piles[usize::from(pile)].last() == Some(&card) =>
            {
                let is_twin_free =
                    self.now.position.free_cards().filter(|it| it.1 == moved).count() == 2;
                let twin = (self.ours.copies_in_view(moved) == 2
                    && !is_twin_free
                    && self.now.position.rules().copies(moved.suit()) == 2)
                    .then_some(moved);
                let weight = twin.map_or(weight::FREE_CARD + 2, |_| weight::KEPT_FOR_TWIN);
                (weight, Fact::LeavesFree { card, twin })
            }
            Some((moved, ..)) if moved == card => {
                (weight::FREE_CARD + 1, Fact::LeavesFree { card, twin: None })
            }
            _ => (weight::FREE_CARD - 2, Fact::LeavesFree { card, twin: None }),
        };
        let is_plain = |card: &Card| match self.now.is_free(*card) {
            true => !self.ours.covered.contains(card),
            false => self.theirs.sent.iter().all(|(sent, _)| sent != card),
        };
        ours_alone.filter(is_plain).map(weighed).max_by_key(|&(weight, _)| weight)
    }
}
