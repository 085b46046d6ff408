//! One game: its cards, everything done to them, and what statistics need to know of it.

pub mod assist;
pub mod hint;
pub mod history;
pub mod link;
pub mod stats;

use serde::{Deserialize, Serialize};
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

    /// Takes in what another copy of the same game knows.
    pub fn absorb(&mut self, other: &Summary) {
        self.started = self.started.or(other.started);
        self.millis = self.millis.max(other.millis);
        self.hints = self.hints.max(other.hints);
        self.best = self.best.into_iter().chain(other.best).reduce(Win::best_of);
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
    pub fn restore(summary: Summary, journal: String) -> Option<Game> {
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
                summary.best = Some(summary.best.map_or(win, |best| best.best_of(win)));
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
