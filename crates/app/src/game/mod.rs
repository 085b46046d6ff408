//! One game: its cards, everything done to them, and what statistics need to know of it.

pub mod catalogue;
pub mod chart;
pub mod course;
pub mod daily;
pub mod dialect;
pub mod history;
pub mod line_chart;
pub mod link;
pub mod progress;
pub mod records;
pub mod score;
pub mod sheet;
pub mod standing;
pub mod stats;
mod summary;
mod title;
pub mod trend;
pub mod typed;

use thieves_rules::games::GameRecord;
use thieves_rules::{Move, Position, Replay, RuleSet, Start, Transcript};

use history::{Change, History, Refused};
pub use summary::{Aid, Assessed, Cost, Shared, Summary, Win};
pub use title::{brief_title, full_title, title, title_with_game};

#[derive(Clone)]
pub struct Game {
    pub summary: Summary,
    start: Start,
    history: History,
    /// Every change so far, each followed by a space. It only grows, so it keeps abandoned lines.
    journal: String,
}

impl Game {
    /// A game that begins after the moves of a legal replay.
    pub fn new(id: String, transcript: Transcript) -> Game {
        let Transcript { start, moves } = transcript;
        let mut summary = Summary {
            id,
            start: start.to_string(),
            linked_moves: moves.len(),
            ..Summary::default()
        };
        let history = History::new(start.position());
        summary.home = history.position().cards_home();
        summary.most_turned = Some(history.position().cards_turned());
        let mut game = Game { summary, start, history, journal: String::new() };
        for made in moves {
            game.add_to_journal(&Change::Play(vec![made])).expect("the replay was checked");
        }
        game
    }

    /// Replays a saved game, or finds that it is damaged. The journal decides its result.
    pub fn restore(mut summary: Summary, journal: String) -> Option<Game> {
        let start = summary.parse_start()?;
        summary.start = start.to_string();
        summary.open_stock &= !summary.is_followed();
        let mut history = History::new(start.position());
        let (mut has_moved, mut wins, mut most_home) = (false, Vec::new(), 0);
        let mut most_turned = history.position().cards_turned();
        for (nth, word) in journal.split_terminator(' ').enumerate() {
            most_home = history.position().cards_home().max(most_home);
            let change = word.parse().ok()?;
            let is_opening = nth == 0
                && summary.started.is_none()
                && opening(history.position()).is_some_and(|opening| opening == change);
            history.apply(&change).ok()?;
            most_turned = history.position().cards_turned().max(most_turned);
            if matches!(change, Change::Play(_)) && nth >= summary.linked_moves && !is_opening {
                has_moved = true;
                wins.extend(history.position().is_won().then(|| history.line().len()));
            }
        }
        (summary.home, summary.most_home) = (history.position().cards_home(), most_home);
        summary.most_turned = Some(most_turned);
        summary.agree_with_journal(has_moved, &wins);
        let whole = journal.is_ascii() && (journal.is_empty() || journal.ends_with(' '));
        (whole && history.line().len() == summary.moves).then_some(Game {
            summary,
            start,
            history,
            journal,
        })
    }

    /// Does what the player asked, at `now` by the calendar.
    pub fn apply(&mut self, change: &Change, now: u64) -> Result<(), Refused> {
        let before = self.summary.moves;
        self.add_to_journal(change)?;
        // A move from before the watched ones leaves them behind. A way back may be a way to them.
        if let Some(from) = self.summary.watched_from {
            match change {
                Change::Play(_) => self.summary.watched &= before > from,
                Change::Undo => self.summary.watched |= self.summary.moves > before.max(from),
                Change::Return(_) => self.summary.watched |= self.summary.moves > from,
                Change::Redo | Change::Rewind(_) => {}
            }
        }
        if matches!(change, Change::Play(_)) {
            self.note_play(now);
        }
        Ok(())
    }

    /// Sends home the cards that are safe as they are dealt. That does not begin the game.
    pub fn autoplay_opening(&mut self) -> bool {
        let opening = opening(self.position()).filter(|_| self.journal.is_empty());
        opening.is_some_and(|opening| self.add_to_journal(&opening).is_ok())
    }

    /// How many of the line's first moves are those.
    pub fn opening(&self) -> usize {
        let safe = self.start.position().safe_moves_home();
        if self.replay().moves.starts_with(&safe) { safe.len() } else { 0 }
    }

    /// Whether the cards lie as they were dealt, but for any that went home by themselves.
    pub fn is_unmoved(&self) -> bool {
        self.summary.is_unmoved(&self.journal)
    }

    /// Adds moves that "Show me" made, as one undo step.
    pub fn keep_watched(&mut self, moves: Vec<Move>, now: u64) -> Result<(), Refused> {
        let before = self.summary.moves;
        self.add_to_journal(&Change::play(moves))?;
        let summary = &mut self.summary;
        // An older save does not say where its watched moves begin.
        let earlier = summary.watched_from.unwrap_or(if summary.watched { 0 } else { before });
        (summary.watched, summary.coached) = (true, true);
        summary.watched_from = Some(earlier.min(before));
        self.note_play(now);
        Ok(())
    }

    /// A game that was given up is in progress again.
    fn note_play(&mut self, now: u64) {
        let summary = &mut self.summary;
        summary.started.get_or_insert(now);
        (summary.lost, summary.given_up_for) = (false, None);
        if self.history.position().is_won() {
            let win = Win { millis: summary.millis, moves: summary.moves };
            summary.add_win(win, summary.aid_so_far());
        }
    }

    fn add_to_journal(&mut self, change: &Change) -> Result<(), Refused> {
        self.history.apply(change)?;
        self.journal += &format!("{change} ");
        self.summary.moves = self.history.line().len();
        self.summary.most_home = self.summary.most_cards_home();
        self.summary.home = self.position().cards_home();
        self.summary.most_turned =
            self.summary.most_turned.max(Some(self.position().cards_turned()));
        // Any step leaves a dead end. If it leads to another, the table will find that out.
        self.summary.lost &= self.summary.given_up_for.is_some();
        Ok(())
    }

    pub fn start(&self) -> &Start {
        &self.start
    }

    pub fn rules(&self) -> RuleSet {
        *self.start.rules()
    }

    pub fn record(&self) -> &'static GameRecord {
        GameRecord::of(self.start.rules())
    }

    /// "Deal 12345 · Easy"
    pub fn title(&self) -> String {
        self.summary.title(&self.start)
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

    /// The game so far, without its detours, and with the cards that have been named in their places.
    pub fn replay(&self) -> Replay {
        let start = match self.summary.is_followed() {
            true => Start::Position(self.history.position_at(0)),
            false => self.start.clone(),
        };
        Replay { start, moves: self.history.line().collect() }
    }

    /// The same from the cards that it began with, for passing on.
    pub fn transcript(&self) -> Transcript {
        let (mut seen, mut known) = (self.start.position(), self.history.position_at(0));
        let name = |made| {
            let named = seen.named_by(made, &known);
            seen.play_named(&named).and(known.play(made)).expect("the line is legal");
            named
        };
        Transcript { start: self.start.clone(), moves: self.history.line().map(name).collect() }
    }
}

/// A win is left to the player, and so is a game that is played elsewhere.
fn opening(start: &Position) -> Option<Change> {
    let safe = start.safe_moves_home();
    let wins = start.cards_home() + safe.len() == start.rules().cards();
    (!safe.is_empty() && !wins && start.unknown_cards() == 0).then_some(Change::play(safe))
}

/// FNV-1a, which unlike the standard library's hash is the same in every release.
pub fn fingerprint(text: &str) -> String {
    let mix = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    format!("{:016x}", text.bytes().fold(0xcbf2_9ce4_8422_2325, mix))
}
