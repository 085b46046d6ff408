//! Finds the stored game that a link leads back to.

use thieves_rules::Transcript;

use super::dealing;
use super::saves::Saved;
use super::storage::Storage;
use crate::game::{Shared, Summary, fingerprint, link};

/// A deal may have been played any number of times. A link looks through so many of them.
const MOST_CANDIDATES: usize = 20;

pub struct Link {
    pub replay: Transcript,
    pub open_stock: bool,
    pub fingerprint: String,
}

impl Link {
    /// An error is a clause that says what is wrong with it.
    pub fn read(fragment: &str) -> Result<Link, String> {
        let (replay, open_stock) = link::read(fragment)?;
        // With the stock open it is another game, which must not spoil one played blind.
        let fingerprint = fingerprint(&(replay.to_string() + if open_stock { "open" } else { "" }));
        Ok(Link { replay, open_stock, fingerprint })
    }

    /// Whether it opened this game, which is not over yet.
    pub fn has_opened(&self, game: &Summary) -> bool {
        game.link.as_ref() == Some(&self.fingerprint) && !game.is_over()
    }

    /// The day whose deal it opens, if any.
    pub fn day(&self, today: i32) -> Option<i32> {
        dealing::day_of(&self.replay, today).filter(|_| !self.open_stock)
    }

    /// The ids of the games that it may lead back to.
    pub fn candidates(&self, games: &[Shared]) -> Vec<String> {
        let (start, moves) = (self.replay.start.to_string(), self.replay.moves.len());
        let may_be_it = |game: &&Shared| {
            game.start == start
                && (!game.is_over() || game.daily.is_some() || moves > 0 && game.moves == moves)
        };
        games
            .iter()
            .rev()
            .filter(may_be_it)
            .take(MOST_CANDIDATES)
            .map(|game| game.id.clone())
            .collect()
    }

    /// The unfinished game that it opened before, or else the one that it was copied from.
    pub fn game_among(&self, storage: &Storage, stored: &[Shared]) -> Option<Saved> {
        let load = |game: &Shared| Saved::load(storage, &game.id).ok()?;
        let (start, moves) = (self.replay.start.to_string(), &self.replay.moves);
        let opened_before = stored.iter().filter(|game| self.has_opened(game));
        let of_these_cards = stored.iter().filter(|game| {
            game.start == start
                && game.open_stock == self.open_stock
                && game.linked_moves <= moves.len()
        });
        let is_its_source = |Saved { game, .. }: &Saved| match game.summary.is_over() {
            true => !moves.is_empty() && game.transcript().moves == *moves,
            false => game.transcript().moves.starts_with(moves),
        };
        let mut opened_before = opened_before.filter_map(load);
        opened_before.next().or_else(|| of_these_cards.filter_map(load).find(is_its_source))
    }
}
