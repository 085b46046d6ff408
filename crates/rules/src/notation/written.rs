//! Reading what Thieves wrote itself. That takes far less code than the grammar that forgives, which
//! the page's first download can then leave out.

use super::layout::{Layout, Listed};
use crate::{Card, RuleSet, Start};

impl Card {
    /// Reads one only as it prints.
    pub fn from_code(code: &str) -> Option<Card> {
        let is_it = |card: &Card| code.chars().eq([card.rank().letter(), card.suit().letter()]);
        Card::deck().find(is_it)
    }
}

impl Start {
    /// Reads one only as it prints.
    pub fn read_as_written(text: &str) -> Option<Start> {
        let mut lines = text.lines();
        let rules: RuleSet = lines.next()?.strip_prefix("game: ")?.parse().ok()?;
        let start = match text.split_once("\ndeal: ") {
            Some((_, number)) => Start::Deal(rules, number.parse().ok()?),
            None => {
                let mut layout = Layout::new(rules);
                lines.try_for_each(|line| take(&mut layout, line))?;
                Start::Position(layout.position()?)
            }
        };
        Some(start).filter(|start| start.to_string() == text.trim_ascii_end())
    }
}

fn take(layout: &mut Layout, line: &str) -> Option<()> {
    let (name, value) = line.split_once(':')?;
    if name == "redeals" {
        layout.redeals = value.trim_ascii().parse().ok()?;
        return Some(());
    }
    let listed = |word: &str| -> Option<Listed> {
        match word.trim_matches(['<', '>']) {
            "??" => Some(None),
            code => Card::from_code(code).map(Some),
        }
    };
    let cards: Vec<Listed> = value.split(' ').skip(1).map(listed).collect::<Option<_>>()?;
    let known = || cards.iter().copied().collect::<Option<Vec<Card>>>();
    match name {
        "foundations" | "falling" => {
            known()?.into_iter().try_for_each(|top| layout.send_home(top, name == "falling"))?
        }
        "waste" => layout.waste = known()?,
        "stock" => layout.stock = cards,
        number => {
            let pile = layout.piles.get_mut(number.parse::<usize>().ok()?.checked_sub(1)?)?;
            *pile = (cards, value.matches('<').count());
        }
    }
    Some(())
}
