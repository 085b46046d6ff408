//! Merges rows, so that each deal counts once.

use std::collections::{BTreeMap, BTreeSet};

use thieves_rules::DealNumber;

use crate::failure::Failure;
use crate::row::{Row, Verdict};

/// Where a row was read.
#[derive(Clone, Copy)]
struct Origin {
    file: u32,
    line: u32,
}

/// The result that counts for one deal. It is small, since there may be millions.
pub struct Entry {
    pub verdict: Verdict,
    pub seconds: f64,
    pub moves: u32,
    origin: Origin,
}

/// One player's results in one game.
#[derive(Default)]
pub struct Group {
    pub game: String,
    pub deals: BTreeMap<DealNumber, Entry>,
    budgets: BTreeSet<String>,
}

impl Group {
    pub fn budgets(&self) -> String {
        self.budgets.iter().map(String::as_str).collect::<Vec<_>>().join(", ")
    }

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
    files: Vec<String>,
    /// How many wins do not replay, and the first.
    false_wins: Option<(usize, DealNumber, Origin)>,
}

/// Replaces control characters, so that a file cannot send escape codes to the terminal.
fn printable(text: &str) -> String {
    text.replace(char::is_control, "\u{fffd}")
}

impl Tally {
    pub fn begin_file(&mut self, name: &str) {
        self.files.push(name.to_owned());
    }

    fn name(&self, Origin { file, line }: Origin) -> String {
        format!("{} line {line}", self.files[file as usize])
    }

    /// How many rows were left out because their moves do not win, if any were.
    pub fn false_wins(&self) -> Option<usize> {
        self.false_wins.map(|(count, ..)| count)
    }

    /// One for all the wins that do not replay.
    pub fn warning(&self) -> Option<String> {
        let (count, deal, origin) = self.false_wins?;
        let more = if count > 1 {
            format!("; {count} rows in all have such moves")
        } else {
            String::new()
        };
        Some(format!(
            "{}: the moves given do not win deal {deal}, so it is left out{more}",
            self.name(origin)
        ))
    }

    /// No player may have settled the deal the other way.
    fn check_agreement(&self, game: &str, deal: DealNumber, new: &Entry) -> Result<(), Failure> {
        let of_game = self.groups.values().filter(|group| group.game == game);
        let contradiction = of_game.filter_map(|group| group.deals.get(&deal)).find_map(|known| {
            match (known.verdict, new.verdict) {
                (Verdict::Winnable, Verdict::Unwinnable) => Some([known.origin, new.origin]),
                (Verdict::Unwinnable, Verdict::Winnable) => Some([new.origin, known.origin]),
                _ => None,
            }
        });
        let Some([won, lost]) = contradiction.map(|both| both.map(|at| self.name(at))) else {
            return Ok(());
        };
        Err(Failure::BadInput(format!(
            "the verdicts on deal {deal} of {game} contradict: winnable in {won}, unwinnable in {lost}"
        )))
    }

    /// A row of the file that was last begun.
    pub fn add(&mut self, line: usize, row: &Row) -> Result<(), Failure> {
        let Some(deal) = row.deal_from_start() else {
            self.left_out += 1;
            return Ok(());
        };
        let (game, moves) = (row.game.clone(), row.moves.as_deref().unwrap_or_default());
        let origin = Origin { file: self.files.len() as u32 - 1, line: line as u32 };
        if row.is_false_win() {
            self.false_wins.get_or_insert((0, deal, origin)).0 += 1;
            return Ok(());
        }
        let entry =
            Entry { verdict: row.verdict, seconds: row.seconds, moves: moves.len() as u32, origin };
        self.check_agreement(&game, deal, &entry)?;
        let group = self.groups.entry(format!("{game}, {}", row.player_name())).or_default();
        group.game = game;
        group.budgets.insert(printable(&row.budget));
        // Of several rows for a deal, keep the quickest verdict, so that file order does not matter.
        let rank = |entry: &Entry| (entry.verdict == Verdict::Unknown, entry.seconds, entry.moves);
        if group.deals.get(&deal).is_none_or(|known| rank(&entry) < rank(known)) {
            group.deals.insert(deal, entry);
        }
        Ok(())
    }
}
