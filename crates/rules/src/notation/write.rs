//! Writing a position or game file. Nothing here ends in a newline.

use std::fmt::{self, Display};

use crate::{Card, Position, Rank, Replay, Start, Suit};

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
        let tops = Suit::ALL.into_iter().flat_map(|suit| {
            let ranks = self.foundations(suit).iter().filter_map(|&height| Rank::new(height));
            ranks.map(move |rank| Card::new(rank, suit))
        });
        list(f, "foundations", tops)?;
        for (number, pile) in (1..).zip(&self.piles) {
            let cards = (0..).zip(&pile.cards).map(|(index, card)| {
                if index < pile.face_down { format!("<{card}>") } else { card.to_string() }
            });
            list(f, number, cards)?;
        }
        list(f, "waste", &self.waste)?;
        list(f, "stock", self.stock.iter().rev())?;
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

impl Display for Replay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.start.fmt(f)?;
        if self.moves.is_empty() { Ok(()) } else { list(f, "moves", &self.moves) }
    }
}
