//! How far a game has come, and what that earns against par.

use serde::{Deserialize, Serialize};
use thieves_rules::RuleSet;
use thieves_words::say;

use super::{Aid, Summary};

/// Spider's usual score: so much to begin with, less one a move, and so much for each suit.
const FIRST_POINTS: i64 = 500;
const SUIT_POINTS: i64 = 100;
const SUIT: usize = 13;

/// Where suits go home whole, few do, so the cards that were turned up count too.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Score {
    pub home: usize,
    /// 0 in other games.
    pub turned: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Medal {
    Bronze,
    Silver,
    Gold,
}

/// What following the hints makes of a deal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Par {
    pub home: usize,
    pub moves: usize,
    /// An older save does not say.
    pub turned: Option<usize>,
}

impl Score {
    /// `None` where cards turned count, and are not known.
    pub fn new(rules: &RuleSet, home: usize, turned: Option<usize>) -> Option<Score> {
        Some(Score { home, turned: if rules.sends_suits_whole() { turned? } else { 0 } })
    }

    /// Of a game at its best.
    pub fn of(game: &Summary, rules: &RuleSet) -> Option<Score> {
        let all = game.best.map(|_| rules.cards_dealt_face_down());
        Score::new(rules, game.most_cards_home(), all.or(game.most_turned))
    }

    pub fn cards(self) -> usize {
        self.home + self.turned
    }

    /// "40 cards home", or in Spider "31 cards turned up" and "2 suits home, 31 turned up".
    pub fn told(self, rules: &RuleSet) -> String {
        match rules.sends_suits_whole() {
            true => say!(suits_and_turned, suits = self.home / SUIT, turned = self.turned),
            false => say!(count_of_cards_home, home = self.home),
        }
    }
}

impl Par {
    pub fn score(self, rules: &RuleSet) -> Option<Score> {
        Score::new(rules, self.home, self.turned)
    }

    /// "a win in 200 moves", or as [`Score::told`].
    pub fn told(self, rules: &RuleSet) -> Option<String> {
        match self.home == rules.cards() {
            true => Some(say!(a_win_in, moves = self.moves)),
            false => Some(self.score(rules)?.told(rules)),
        }
    }
}

impl Medal {
    pub const ALL: [Medal; 3] = [Medal::Bronze, Medal::Silver, Medal::Gold];

    /// Gold is for a win or par, silver for three quarters of par, and bronze for half. Following
    /// the hints makes par, so a loss with hints earns no gold.
    pub fn of(game: &Summary, rules: &RuleSet) -> Option<Medal> {
        if !game.is_players_own() || game.started.is_none() {
            return None;
        }
        if game.aid().is_some_and(|aid| aid != Aid::Watching) {
            return Some(Medal::Gold);
        }
        let (score, par) = (Score::of(game, rules)?.cards(), game.par?.score(rules)?.cards());
        let mut by_quarters = Medal::ALL.into_iter().zip(2..5);
        let (earned, _) =
            by_quarters.rfind(|(_, quarters)| score > 0 && 4 * score >= quarters * par)?;
        Some(if game.hints == 0 { earned } else { earned.min(Medal::Silver) })
    }

    pub fn name(self) -> &'static str {
        ["bronze", "silver", "gold"][self as usize]
    }
}

/// `None` in a game that keeps no such score.
pub fn points(rules: &RuleSet, home: usize, moves: usize) -> Option<i64> {
    let points = FIRST_POINTS - moves as i64 + SUIT_POINTS * (home / SUIT) as i64;
    rules.sends_suits_whole().then_some(points)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lost(home: usize, most_turned: Option<usize>, par: Par) -> Summary {
        let (start, started, par) = ("deal: 2".to_owned(), Some(1), Some(par));
        Summary { start, started, home, most_turned, par, lost: true, ..Summary::default() }
    }

    #[test]
    fn medals_go_by_quarters_of_par() {
        let par = Par { home: 60, moves: 150, turned: None };
        let medal = |home| Medal::of(&lost(home, None, par), &RuleSet::FORTY_THIEVES);
        let [bronze, silver, gold] = Medal::ALL.map(Some);
        assert_eq!(
            [29, 30, 44, 45, 59, 60, 90].map(medal),
            [None, bronze, bronze, silver, silver, gold, gold]
        );
        let linked = Summary { linked_moves: 1, ..lost(60, None, par) };
        assert_eq!(Medal::of(&linked, &RuleSet::FORTY_THIEVES), None);
    }

    #[test]
    fn spider_counts_suits_and_cards_turned() {
        let (spider, par) =
            ("spider".parse().unwrap(), Par { home: 13, moves: 200, turned: Some(31) });
        assert_eq!(par.told(&spider).unwrap(), "1 suit home, 31 turned up");
        assert_eq!(Medal::of(&lost(0, Some(33), par), &spider), Some(Medal::Silver));
        assert_eq!(Medal::of(&lost(0, None, par), &spider), None);
        assert_eq!(
            [(0, 0), (26, 130), (104, 300)].map(|(home, moves)| points(&spider, home, moves)),
            [500, 570, 1000].map(Some)
        );
    }
}
