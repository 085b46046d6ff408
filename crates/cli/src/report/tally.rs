//! Merges rows, so that each deal counts once.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use thieves_rules::{DealNumber, Replay, Start, parse_moves};

use crate::failure::Failure;
use crate::row::{Row, Verdict};
use crate::stderr;

/// The result that counts for one deal.
pub struct Entry {
    verdict: Verdict,
    pub seconds: f64,
    pub moves: usize,
}

/// One player's results in one game.
#[derive(Default)]
pub struct Group {
    pub deals: HashMap<DealNumber, Entry>,
    pub budgets: BTreeSet<String>,
}

impl Group {
    pub fn with_verdict(&self, verdict: Verdict) -> impl Iterator<Item = &Entry> + Clone {
        self.deals.values().filter(move |entry| entry.verdict == verdict)
    }
}

#[derive(Default)]
pub struct Tally {
    /// By their heading: "game, player".
    pub groups: BTreeMap<String, Group>,
    /// How many rows were not about a deal from its start.
    pub left_out: usize,
    /// Each settled deal's verdict from any player, and where it was read.
    settled: HashMap<(String, DealNumber), (Verdict, String)>,
}

/// Replaces control characters, so that a file cannot send escape codes to the terminal.
fn printable(text: &str) -> String {
    text.replace(char::is_control, "\u{fffd}")
}

impl Tally {
    pub fn add(&mut self, origin: String, row: &Row) -> Result<(), Failure> {
        let Some(deal) = row.deal_from_start() else {
            self.left_out += 1;
            return Ok(());
        };
        let (game, moves) = (printable(&row.game), row.moves.as_deref().unwrap_or_default());
        if row.verdict == Verdict::Winnable && replays_to_a_win(row, deal, moves) == Some(false) {
            stderr::line(format!(
                "thieves: warning: {origin}: the moves given do not win deal {deal}"
            ));
        }
        if row.verdict != Verdict::Unknown {
            let (first, read_at) =
                self.settled.entry((game.clone(), deal)).or_insert((row.verdict, origin.clone()));
            if *first != row.verdict {
                let (won, lost) = if *first == Verdict::Winnable {
                    (&*read_at, &origin)
                } else {
                    (&origin, &*read_at)
                };
                return Err(Failure::BadInput(format!(
                    "the verdicts on deal {deal} of {game} contradict: winnable in {won}, unwinnable in {lost}"
                )));
            }
        }
        let group = self.groups.entry(format!("{game}, {}", printable(&row.player))).or_default();
        group.budgets.insert(printable(&row.budget));
        let entry = Entry { verdict: row.verdict, seconds: row.seconds, moves: moves.len() };
        // Of several rows for a deal, keep the quickest verdict, so that file order does not matter.
        let rank = |entry: &Entry| (entry.verdict == Verdict::Unknown, entry.seconds, entry.moves);
        if group.deals.get(&deal).is_none_or(|known| rank(&entry) < rank(known)) {
            group.deals.insert(deal, entry);
        }
        Ok(())
    }
}

/// `None` for a game that this release does not know.
fn replays_to_a_win(row: &Row, deal: DealNumber, moves: &[String]) -> Option<bool> {
    let start = Start::Deal(row.game.parse().ok()?, deal);
    let wins = |moves| Replay { start, moves }.end().is_ok_and(|end| end.is_won());
    Some(parse_moves(&moves.join(" ")).is_ok_and(wins))
}
