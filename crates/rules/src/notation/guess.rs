//! Which game some cards are of, where their text does not say.

use super::field::{Field, Label};
use crate::{Position, RuleSet};

/// Longer than any position, so that a text that is none is refused quickly.
const MOST_BYTES: usize = 20_000;

/// How well a game's rules explain a position, from worst to best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    /// If all that is not listed is in the stock.
    WithStock,
    Whole,
}

/// Whether play could have come to it, as far as a look at each pile tells.
fn is_plausible(position: &Position) -> bool {
    let rules = position.rules();
    let is_built = |pile: u8| {
        let beyond_the_deal = position.pile(pile).get(usize::from(rules.depth) - 1..);
        beyond_the_deal.unwrap_or_default().windows(2).all(|pair| rules.builds(pair[1], pair[0]))
    };
    // A row that is dealt, or a shift, puts any card on any other.
    let is_mixed = rules.sends_suits_whole() || rules.has_falling_foundations();
    (!rules.aces_home || !position.foundations.contains(&0))
        && (is_mixed || (0..rules.piles).all(is_built))
}

pub(super) fn is_worth_trying(fields: &[Field]) -> bool {
    fields.iter().map(|field| field.value.len()).sum::<usize>() <= MOST_BYTES
}

/// Of some games, those that explain the cards best. `lay_out` gives a position and its settled fields.
pub(super) fn best_fits(
    games: impl Iterator<Item = RuleSet>,
    fields: &[Field],
    lay_out: impl Fn(RuleSet) -> Option<(Position, Vec<Field>)>,
) -> Vec<RuleSet> {
    if !is_worth_trying(fields) {
        return Vec::new();
    }
    let fit = |rules: RuleSet| {
        let (position, fields) = lay_out(rules).filter(|(position, _)| is_plausible(position))?;
        let has = |label: Label| fields.iter().any(|field| field.label == label);
        let is_whole = has(Label::Stock) || position.stock().is_empty();
        let fit = if is_whole { Fit::Whole } else { Fit::WithStock };
        has(Label::Pile(rules.piles.into())).then_some((rules, fit))
    };
    let fits: Vec<(RuleSet, Fit)> = games.filter_map(fit).collect();
    let best = fits.iter().map(|&(_, fit)| fit).max();
    fits.into_iter().filter(|&(_, fit)| Some(fit) == best).map(|(rules, _)| rules).collect()
}
