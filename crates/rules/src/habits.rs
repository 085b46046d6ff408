//! What a player can tell of a move at a glance.

use crate::{Action, Kind, Move, Place, Position};

#[doc(hidden)]
impl Position {
    /// Whether the reverse of a legal move would be legal after it.
    pub fn can_be_taken_back(&self, made: Move) -> bool {
        let Ok(Action::Carry(lift, to)) = Action::of_step(self, made) else { return false };
        match (lift.place(), to) {
            (Place::Foundation(_), _) => true,
            (Place::Pile(pile), Place::Pile(_)) if !self.finishes_suit(made) => {
                match self.pile(pile)[self.face_down(pile)..lift.index(self)].last() {
                    Some(&base) => self.rules.builds(lift.card(self), base),
                    None => self.face_down(pile) == 0 && self.rules.kind != Kind::Crescent,
                }
            }
            _ => false,
        }
    }

    /// The pile from which a legal carry sends a whole suit home, if it does.
    fn finished_pile(&self, made: Move) -> Option<u8> {
        let Move::Carry { to, count, .. } = made else { return None };
        let Place::Pile(pile) = to.filter(|_| self.rules.is_spider())? else { return None };
        let Ok(Action::Carry(lift, _)) = Action::of(self, made) else { return None };
        let joins = self.rules.joins(lift.card(self), *self.pile(pile).last()?);
        (joins && self.run_length(pile) + usize::from(count) == 13).then_some(pile)
    }

    /// Whether a legal carry makes a suit whole, in Spider.
    pub fn finishes_suit(&self, made: Move) -> bool {
        self.finished_pile(made).is_some()
    }

    /// Whether a legal move shows a card that had not been seen.
    pub fn reveals(&self, made: Move) -> bool {
        let Move::Carry { from, count, .. } = made else {
            return !self.stock.is_empty() && !self.is_redealt();
        };
        let uncovers = |pile: u8, count: usize| {
            self.face_down(pile) > 0 && self.face_down(pile) + count == self.pile(pile).len()
        };
        matches!(from, Place::Pile(pile) if uncovers(pile, count.into()))
            || self.finished_pile(made).is_some_and(|pile| uncovers(pile, self.run_length(pile)))
    }

    /// Any move home, else any build that is not a mere swap, else a card into an empty pile that
    /// cannot go back, else a draw.
    pub fn hasty_move(&self) -> Option<Move> {
        let haste = |made: Move| {
            let Move::Carry { from, to, count } = made else { return Some(3) };
            let is_whole_run = |pile| usize::from(count) == self.run_length(pile);
            match (from, to) {
                (_, None) => Some(0),
                _ if self.rules.kind != Kind::FortyThieves => {
                    (!self.can_be_taken_back(made)).then(|| 1 + u8::from(self.is_empty_pile(to)))
                }
                (Place::Pile(pile), _) => {
                    (!self.is_empty_pile(to) && is_whole_run(pile)).then_some(1)
                }
                _ => Some(1 + u8::from(self.is_empty_pile(to))),
            }
        };
        let ranked = self.legal_moves().into_iter().filter_map(|made| Some((haste(made)?, made)));
        ranked.min_by_key(|&(haste, _)| haste).map(|(_, made)| made)
    }

    /// "the nine of spades from pile 2 to pile 1", or "turning a card".
    pub fn describe(&self, made: Move) -> String {
        match Action::of_step(self, made) {
            Ok(Action::Carry(lift, _)) if matches!(lift.place(), Place::Foundation(_)) => {
                format!("the {} across to its other foundation", lift.card(self).name())
            }
            Ok(Action::Carry(lift, to)) => {
                let more = if lift.count() > 1 {
                    format!(" and {} more", lift.count() - 1)
                } else {
                    String::new()
                };
                format!(
                    "the {}{more} from {} to {}",
                    lift.card(self).name(),
                    lift.place().name(),
                    to.name()
                )
            }
            Ok(Action::Redeal) => "turning the waste over".to_owned(),
            Ok(Action::DealRow) => "dealing a row".to_owned(),
            Ok(Action::Shift) => "shifting the piles".to_owned(),
            _ => "turning a card".to_owned(),
        }
    }
}
