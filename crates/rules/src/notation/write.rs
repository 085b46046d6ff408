//! Writing a position or game file. Nothing here ends in a newline.

use std::fmt::{self, Display};

use crate::{Card, Hidden, Place, Position, Replay, Start};

fn list<T: Display>(
    f: &mut fmt::Formatter<'_>,
    label: impl Display,
    items: impl IntoIterator<Item = T>,
) -> fmt::Result {
    write!(f, "\n{label}:")?;
    items.into_iter().try_for_each(|item| write!(f, " {item}"))
}

impl Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "game: {}", self.rules.name)?;
        let tops = |falling: bool| {
            let all = 0..4 * self.rules.decks;
            let indices = all.filter(move |&index| self.rules.is_falling(index) == falling);
            indices.filter_map(|index| self.foundation_top(index))
        };
        list(f, "foundations", tops(false))?;
        if self.rules.has_falling_foundations() {
            list(f, "falling", tops(true))?;
        }
        let code = |place: Place, index: usize, card: Card| match self
            .is_unknown(Hidden { place, index })
        {
            true => "??".to_owned(),
            false => card.to_string(),
        };
        for (nth, pile) in (0..).zip(&self.piles) {
            let cards = pile.cards.iter().enumerate().map(|(index, &card)| {
                let code = code(Place::Pile(nth), index, card);
                if index < pile.face_down.into() { format!("<{code}>") } else { code }
            });
            list(f, nth + 1, cards)?;
        }
        if self.rules.has_waste() {
            list(f, "waste", &self.waste)?;
        }
        if self.rules.has_stock() {
            let cards = self.stock.iter().enumerate().rev();
            list(f, "stock", cards.map(|(index, &card)| code(Place::Stock, index, card)))?;
        }
        if self.rules.redeals > 0 {
            list(f, "redeals", [self.redeals])?;
        }
        Ok(())
    }
}

impl Display for Start {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Start::Deal(rules, number) => write!(f, "game: {}\ndeal: {number}", rules.name),
            Start::Position(position) => position.fmt(f),
        }
    }
}

impl<M: Display> Display for Replay<M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.start.fmt(f)?;
        if self.moves.is_empty() { Ok(()) } else { list(f, "moves", &self.moves) }
    }
}
