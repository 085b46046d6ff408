//! Which game of each kind is the player's own: the one that choosing the kind opens.
//!
//! 1. It is the deal that the player last asked for or moved in.
//! 2. A game that is only looked at, the daily deal and typed cards take its place only while no
//!    game of the kind is in progress. One day's deal does take the place of another's.
//! 3. Once it is won or given up, or if the player never chose it, the latest game in progress
//!    comes first.

use thieves_rules::RuleSet;

use super::bookmarks;
use super::library::Library;
use super::saves;
use crate::game::{Shared, Summary};

/// The game that choosing a kind leads to, if there is any.
pub fn to_resume(library: &Library, rules: RuleSet) -> Option<Shared> {
    let own = bookmarks::own(&library.storage, rules).and_then(|id| library.summary(&id));
    let holds_its_place =
        |game: &Shared| game.is_chosen() && !game.lies_won(rules) && game.given_up_for.is_none();
    let latest = || {
        let games = library.summaries().into_iter();
        let begun = games.filter(|game| game.is_in_progress() && game.is_of(rules));
        begun.max_by_key(|game| (!game.is_side_game(), game.started))
    };
    own.clone().filter(holds_its_place).or_else(latest).or(own)
}

/// The player's own game of a kind, if it is in progress.
pub fn in_progress(library: &Library, rules: RuleSet) -> Option<Shared> {
    to_resume(library, rules).filter(|game| game.is_in_progress())
}

/// For a game that the player has asked for or moved in.
pub fn claim(library: &mut Library, rules: RuleSet, game: &Summary) {
    match game.is_side_game() {
        true => claim_if_free(library, rules, game),
        false => make_own(library, rules, game),
    }
}

/// For a game that has only been opened.
pub fn claim_if_free(library: &mut Library, rules: RuleSet, game: &Summary) {
    let keeps_it_out =
        |own: Shared| own.id != game.id && (own.daily.is_none() || game.daily.is_none());
    if !in_progress(library, rules).is_some_and(keeps_it_out) {
        make_own(library, rules, game);
    }
}

pub fn make_own(library: &mut Library, rules: RuleSet, game: &Summary) {
    let displaced = bookmarks::own(&library.storage, rules);
    bookmarks::set_own(&mut library.storage, rules, &game.id, game.is_chosen());
    // The game before stays, since Undo may lead back to it.
    if let Some(id) = displaced.filter(|id| *id != game.id && game.previous.as_ref() != Some(id)) {
        discard_if_unwanted(library, &id);
    }
}

/// Forgets a deal in which nobody has moved, so that skipped deals do not fill the storage.
pub fn discard_if_unwanted(library: &mut Library, id: &str) {
    if !bookmarks::is_own(&library.storage, id) {
        saves::discard_if_untouched(&mut library.storage, id);
    }
}
