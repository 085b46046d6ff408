//! One game: its cards, everything done to them, and what statistics need to know of it.

pub mod assist;
pub mod daily;
pub mod fallback;
pub mod finding;
pub mod history;
pub mod knowledge;
pub mod link;
pub mod stats;

use serde::{Deserialize, Serialize};
use thieves_coach::deals::Grade;
use thieves_rules::{Position, Replay, Start};

use history::{Event, History, Refused};

/// What is known of a game without replaying it.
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
    pub abandoned: bool,
    /// The least time and the fewest moves with which it has been won.
    pub best: Option<Win>,
    pub moves: usize,
    pub home: usize,
    /// Where it was dealt as winnable.
    pub grade: Option<Grade>,
    /// The date whose deal it is, in days since 1970.
    pub daily: Option<i32>,
    #[serde(default)]
    pub open_stock: bool,
    /// It has had help that looks at the stock.
    #[serde(default)]
    pub coached: bool,
    /// It has had moves that "Show me" made.
    #[serde(default)]
    pub watched: bool,
    /// Of its first win. Help only adds up, so no later one had less.
    pub won_with: Option<Aid>,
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
    pub fn family(&self) -> &str {
        self.id.split('~').next().unwrap_or_default()
    }

    pub fn parse_start(&self) -> Option<Start> {
        self.start.parse::<Replay>().ok().map(|replay| replay.start)
    }

    pub fn is_dealt_as_winnable(&self) -> bool {
        self.grade.is_some() || self.daily.is_some()
    }

    /// "Deal 12345 · Easy"
    pub fn title(&self, start: &Start) -> String {
        let kind = self.grade.map(Grade::name).or(self.daily.map(|_| "Daily"));
        title(start) + &kind.map_or(String::new(), |kind| format!(" · {kind}"))
    }

    fn aid_so_far(&self) -> Aid {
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

    /// Settles how a win that was saved without `won_with` came about, before any more help is noted.
    fn settle_aid(&mut self) {
        self.won_with = self.aid();
    }

    fn add_win(&mut self, win: Win, aid: Aid) {
        let is_own = |aid: Aid| aid != Aid::Watching;
        self.best = match self.best.zip(self.aid()) {
            Some((best, before)) if is_own(before) == is_own(aid) => Some(best.best_of(win)),
            Some((best, before)) if is_own(before) => Some(best),
            _ => Some(win),
        };
        self.won_with = Some(self.won_with.map_or(aid, |before| before.min(aid)));
    }

    /// Takes in what another copy of the same game knows.
    pub fn absorb(&mut self, other: &Summary) {
        self.started = self.started.or(other.started);
        self.millis = self.millis.max(other.millis);
        self.settle_aid();
        other.best.zip(other.aid()).into_iter().for_each(|(win, aid)| self.add_win(win, aid));
        self.hints = self.hints.max(other.hints);
        self.coached |= other.coached;
        self.watched |= other.watched;
    }
}

#[derive(Clone)]
pub struct Game {
    pub summary: Summary,
    start: Start,
    history: History,
    /// Every event so far, each followed by a space. It only grows, so it keeps abandoned lines.
    journal: String,
}

impl Game {
    /// A game that begins after the moves of a legal replay.
    pub fn new(id: String, replay: Replay) -> Game {
        let Replay { start, moves } = replay;
        let summary = Summary {
            id,
            start: start.to_string(),
            linked_moves: moves.len(),
            ..Summary::default()
        };
        let history = History::new(start.position());
        let mut game = Game { summary, start, history, journal: String::new() };
        for made in moves {
            game.record(&Event::Play(vec![made])).expect("the replay was checked");
        }
        game
    }

    /// Replays a saved game, or finds that it is damaged.
    pub fn restore(mut summary: Summary, journal: String) -> Option<Game> {
        summary.settle_aid();
        let start = summary.parse_start()?;
        let mut history = History::new(start.position());
        for word in journal.split_terminator(' ') {
            history.apply(&word.parse().ok()?).ok()?;
        }
        let whole = journal.is_ascii() && (journal.is_empty() || journal.ends_with(' '));
        (whole && history.line().len() == summary.moves).then_some(Game {
            summary,
            start,
            history,
            journal,
        })
    }

    /// Does what the player asked, at `now` by the calendar.
    pub fn apply(&mut self, event: &Event, now: u64) -> Result<(), Refused> {
        self.record(event)?;
        let summary = &mut self.summary;
        if matches!(event, Event::Play(_)) {
            summary.started.get_or_insert(now);
            if self.history.position().is_won() {
                let win = Win { millis: summary.millis, moves: summary.moves };
                summary.add_win(win, summary.aid_so_far());
            }
        }
        Ok(())
    }

    fn record(&mut self, event: &Event) -> Result<(), Refused> {
        self.history.apply(event)?;
        self.journal += &format!("{event} ");
        self.summary.moves = self.history.line().len();
        self.summary.home = self.position().cards_home();
        Ok(())
    }

    pub fn start(&self) -> &Start {
        &self.start
    }

    pub fn position(&self) -> &Position {
        self.history.position()
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    pub fn journal(&self) -> &str {
        &self.journal
    }

    /// The game so far, without its detours.
    pub fn replay(&self) -> Replay {
        Replay { start: self.start.clone(), moves: self.history.line().collect() }
    }
}

/// "Deal 2"
pub fn title(start: &Start) -> String {
    start.deal().map_or("Your own cards".to_owned(), |number| format!("Deal {number}"))
}

/// FNV-1a, which unlike the standard library's hash is the same in every release.
pub fn fingerprint(text: &str) -> String {
    let mix = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    format!("{:016x}", text.bytes().fold(0xcbf2_9ce4_8422_2325, mix))
}
