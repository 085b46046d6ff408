//! One game: its cards, everything done to them, and what statistics need to know of it.

pub mod assist;
pub mod catalogue;
pub mod daily;
pub mod fallback;
pub mod finding;
pub mod history;
pub mod knowledge;
pub mod link;
pub mod stats;
mod summary;

use thieves_rules::{Position, Replay, RuleSet, Start};

use history::{Event, History, Refused};
pub use summary::{Aid, Summary, Win};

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

    pub fn rules(&self) -> RuleSet {
        *self.start.rules()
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

/// "deal 2", or "Josephine, deal 2" for a relative.
pub fn full_title(start: &Start) -> String {
    let title = title(start).to_ascii_lowercase();
    match *start.rules() {
        RuleSet::FORTY_THIEVES => title,
        rules => format!("{}, {title}", rules.title),
    }
}

/// FNV-1a, which unlike the standard library's hash is the same in every release.
pub fn fingerprint(text: &str) -> String {
    let mix = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    format!("{:016x}", text.bytes().fold(0xcbf2_9ce4_8422_2325, mix))
}
