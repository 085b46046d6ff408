//! What is known of a game without replaying it.

use std::ops::Range;
use std::rc::Rc;

use serde::{Deserialize, Serialize};
use thieves_coach::deals::Grade;
use thieves_coach::school::{Assessment, OwnMoves};
use thieves_rules::{RuleSet, Start};
use thieves_words::say;

use super::score::Par;
use super::title::title;
use super::typed;

/// The years 2000 to 2099, in milliseconds since 1970.
const PLAUSIBLE_DATES: Range<u64> = 946_684_800_000..4_102_444_800_000;
const DAY_MILLIS: u64 = 86_400_000;
/// A shorter game says little about the player.
const LEAST_MOVES_REVIEWED: usize = 30;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    /// Letters and digits; copies of a game add `~` and a suffix.
    pub id: String,
    /// A game file without moves.
    pub start: String,
    /// The fingerprint of the link that opened it.
    pub link: Option<String>,
    pub linked_moves: usize,
    /// The game that was on the table before.
    pub previous: Option<String>,
    /// When the player made a first move, in milliseconds since 1970.
    pub started: Option<u64>,
    pub millis: u64,
    pub hints: usize,
    /// It stands at a dead end, or was given up. A win counts all the same.
    #[serde(rename = "abandoned")]
    pub lost: bool,
    /// The id of the new deal for which it was given up.
    pub given_up_for: Option<String>,
    /// How often giving it up was undone. That leaves the journal as it is, so this tells which of
    /// two copies is the later.
    #[serde(default)]
    pub taken_back: usize,
    /// The least time and the fewest moves of the wins that had the least aid.
    pub best: Option<Win>,
    pub moves: usize,
    pub home: usize,
    /// The most cards that were home in any earlier position.
    #[serde(default)]
    pub most_home: usize,
    /// The most of the piles' face-down cards that have been turned up. An older save does not say.
    pub most_turned: Option<usize>,
    pub par: Option<Par>,
    /// Where it was dealt as winnable.
    pub grade: Option<Grade>,
    /// The date whose deal it is, in days since 1970.
    pub daily: Option<i32>,
    #[serde(default)]
    pub open_stock: bool,
    /// It has had help that looks at the stock.
    #[serde(default)]
    pub coached: bool,
    /// Its line may hold moves that "Show me" made.
    #[serde(default)]
    pub watched: bool,
    /// How many moves came before the earliest of those.
    pub watched_from: Option<usize>,
    /// The least that any of its wins had.
    pub won_with: Option<Aid>,
    /// Of a game that was reviewed before games were assessed.
    pub cost: Option<Cost>,
    /// The numbers of moves after which the coach gave advice, in order.
    #[serde(default)]
    pub hinted_at: Vec<usize>,
    pub assessed: Option<Assessed>,
}

/// What the coach made of the player's own moves, as the game stood after so many moves.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Assessed {
    pub moves: usize,
    pub assessment: Assessment,
}

/// There may be 50,000, and lists of them are often made.
pub type Shared = Rc<Summary>;

/// The chance that a game's decisions gave away, as it stood after so many moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cost {
    pub moves: usize,
    pub thousandths: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Aid {
    Nothing,
    Help,
    Watching,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Win {
    pub millis: u64,
    pub moves: usize,
}

impl Win {
    pub fn best_of(self, other: Win) -> Win {
        Win { millis: self.millis.min(other.millis), moves: self.moves.min(other.moves) }
    }
}

impl Summary {
    /// The id that a game shares with its copies.
    pub fn original_id(&self) -> &str {
        // Statistics asks this of every game, and `split` is slow in the page.
        &self.id[..self.id.bytes().position(|byte| byte == b'~').unwrap_or(self.id.len())]
    }

    pub fn parse_start(&self) -> Option<Start> {
        typed::read(&self.start, RuleSet::FORTY_THIEVES).ok().map(|replay| replay.start)
    }

    /// It is asked of every stored game, so it reads a start as written here without parsing it.
    pub fn is_of(&self, rules: RuleSet) -> bool {
        let named = self.start.strip_prefix("game: ").and_then(|rest| rest.split_once('\n'));
        named.map_or_else(
            || self.parse_start().is_some_and(|start| *start.rules() == rules),
            |(name, _)| name == rules.name,
        )
    }

    pub fn is_in_progress(&self) -> bool {
        self.started.is_some() && !self.is_over()
    }

    /// Whether its journal holds no more than the cards that went home as they were dealt.
    pub fn is_unmoved(&self, journal: &str) -> bool {
        let is_opening = self.started.is_none() && self.linked_moves == 0;
        journal.is_empty() || is_opening && !journal.trim_end().contains(' ')
    }

    pub fn most_cards_home(&self) -> usize {
        self.home.max(self.most_home)
    }

    /// In thousandths, unless the game has gone on since that was worked out.
    pub fn cost_of_decisions(&self) -> Option<usize> {
        self.cost.filter(|cost| cost.moves == self.moves).map(|cost| cost.thousandths)
    }

    /// Unless the game has gone on since.
    pub fn assessment(&self) -> Option<&Assessment> {
        self.assessed.as_ref().filter(|it| it.moves == self.moves).map(|it| &it.assessment)
    }

    pub fn is_long_enough(&self) -> bool {
        self.started.is_some() && self.moves >= LEAST_MOVES_REVIEWED
    }

    pub fn can_be_assessed(&self) -> bool {
        self.is_long_enough() && !self.own_moves().among.is_empty()
    }

    /// None where the stock was open, or where an older save does not say which moves had help.
    pub fn own_moves(&self) -> OwnMoves {
        let is_unclear = self.open_stock || self.hints > 0 && self.hinted_at.is_empty();
        let end = match self.watched {
            _ if is_unclear => 0,
            true => self.watched_from.unwrap_or(0),
            false => self.moves,
        };
        OwnMoves { among: self.linked_moves..end, hinted: self.hinted_at.clone() }
    }

    pub fn note_advice_at(&mut self, moves: usize) {
        if let Err(at) = self.hinted_at.binary_search(&moves) {
            self.hinted_at.insert(at, moves);
        }
    }

    /// It has been won or lost.
    pub fn is_over(&self) -> bool {
        self.best.is_some() || self.lost
    }

    /// Only a game in progress can be lost.
    pub fn reach_dead_end(&mut self) {
        self.lost |= self.is_in_progress();
    }

    pub fn give_up_for(&mut self, next: &Summary) {
        if self.is_in_progress() {
            (self.lost, self.given_up_for) = (true, Some(next.id.clone()));
        }
    }

    /// Undoes [`give_up_for`](Self::give_up_for). A game that was lost before stays lost.
    pub fn take_back_from(&mut self, next: &Summary) {
        if self.given_up_for.take_if(|id| *id == next.id).is_some() {
            self.lost = false;
            self.taken_back = self.taken_back.saturating_add(1);
        }
    }

    /// The daily deal and typed cards are played beside the player's own game of their kind.
    pub fn is_side_game(&self) -> bool {
        self.daily.is_some() || !self.is_dealt()
    }

    /// Whether the player has moved in it or asked for a new deal and got this one. Thieves also
    /// deals by itself, so that the table is never bare.
    pub fn is_chosen(&self) -> bool {
        self.started.is_some()
            || self.previous.is_some() && self.link.is_none() && !self.is_side_game()
    }

    /// A game from the far future would stand last in every streak. One with no date stands first.
    pub fn forget_impossible_dates(&mut self) {
        let is_possible = |time: &u64| *time < PLAUSIBLE_DATES.end;
        self.started = self.started.map(|time| if is_possible(&time) { time } else { 0 });
        self.daily = self.daily.filter(|&day| day >= 0 && is_possible(&(day as u64 * DAY_MILLIS)));
    }

    /// When it was begun, unless that is not known.
    pub fn date(&self) -> Option<u64> {
        self.started.filter(|started| PLAUSIBLE_DATES.contains(started))
    }

    /// Whether every card is home now, and not only was once.
    pub fn lies_won(&self, rules: RuleSet) -> bool {
        self.home == rules.cards()
    }

    pub fn is_dealt(&self) -> bool {
        self.start.contains("deal:")
    }

    /// Whether it began with unknown cards, as a game that is played elsewhere does.
    pub fn is_followed(&self) -> bool {
        self.start.contains('?')
    }

    /// Whether it is the player's own game: a deal, with no moves from a link or a watched win.
    /// Only such a game sets a record, or adds to or breaks a streak.
    pub fn is_players_own(&self) -> bool {
        self.linked_moves == 0 && self.aid() != Some(Aid::Watching) && self.is_dealt()
    }

    /// "Deal 12345 · Easy"
    pub fn title(&self, start: &Start) -> String {
        let kind = self.grade.map(Grade::title).or(self.daily.map(|_| say!(daily)));
        title(start) + &kind.map_or(String::new(), |kind| format!(" · {kind}"))
    }

    /// Seeing the stock is help, and stays so when it is turned down again.
    pub fn set_open_stock(&mut self, open: bool) {
        self.open_stock = open && !self.is_followed();
        self.coached |= self.open_stock;
    }

    pub fn aid_so_far(&self) -> Aid {
        match self.hints > 0 || self.coached || self.linked_moves > 0 {
            _ if self.watched => Aid::Watching,
            true => Aid::Help,
            false => Aid::Nothing,
        }
    }

    /// What it took to win, if it has been won.
    pub fn aid(&self) -> Option<Aid> {
        self.best.map(|_| self.won_with.unwrap_or(self.aid_so_far()))
    }

    /// Corrects what it says of the result by what the journal shows: whether the player has moved,
    /// and the lengths of the wins.
    pub(super) fn agree_with_journal(&mut self, has_moved: bool, wins: &[usize]) {
        self.started = has_moved.then_some(self.started.unwrap_or(0));
        self.best = wins.iter().min().map(|&fewest| Win {
            millis: self.best.map_or(self.millis, |best| best.millis),
            moves: self
                .best
                .map(|best| best.moves)
                .filter(|it| wins.contains(it))
                .unwrap_or(fewest),
        });
        self.settle_aid();
    }

    /// Settles how a win that was saved without `won_with` came about, before any more help is noted.
    fn settle_aid(&mut self) {
        self.won_with = self.aid();
    }

    pub(super) fn add_win(&mut self, win: Win, aid: Aid) {
        self.best = match self.best.zip(self.aid()) {
            Some((best, before)) if before == aid => Some(best.best_of(win)),
            Some((best, before)) if before < aid => Some(best),
            _ => Some(win),
        };
        self.won_with = Some(self.won_with.map_or(aid, |before| before.min(aid)));
    }

    /// Takes in what another copy of the same game knows.
    pub fn absorb(&mut self, other: &Summary) {
        self.started = [self.started, other.started].into_iter().flatten().min();
        self.millis = self.millis.max(other.millis);
        self.settle_aid();
        other.best.zip(other.aid()).into_iter().for_each(|(win, aid)| self.add_win(win, aid));
        self.hints = self.hints.max(other.hints);
        self.coached |= other.coached || other.watched;
        self.grade = self.grade.or(other.grade);
        self.most_home = self.most_cards_home().max(other.most_cards_home());
        self.most_turned = self.most_turned.max(other.most_turned);
        self.par = self.par.filter(|par| par.turned.is_some()).or(other.par).or(self.par);
        self.cost = self.cost.filter(|cost| cost.moves == self.moves).or(other.cost);
        other.hinted_at.iter().for_each(|&moves| self.note_advice_at(moves));
        if self.assessment().is_none() && other.assessed.is_some() {
            self.assessed.clone_from(&other.assessed);
        }
    }

    /// Takes in how a copy with the same journal was left. Where one is longer, its word stands.
    pub fn absorb_end(&mut self, other: &Summary) {
        let recency = |game: &Summary| (game.taken_back, game.lost, game.given_up_for.clone());
        (self.taken_back, self.lost, self.given_up_for) = recency(self).max(recency(other));
        self.watched |= other.watched;
    }
}
