//! The JSON row that `solve` and `survey` write, and that `survey` and `report` read back.

use std::io::{self, BufRead, BufReader, Read};
use std::time::Duration;

use serde::{Deserialize, Serialize};
use thieves_rules::{DealNumber, Move, Position, RuleSet, parse_moves};
use thieves_solver::Budget;

use crate::amounts::budget_name;
use crate::decoding::{ZERO_BYTES, decoded};
use crate::failure::Failure;

const VERSION: u32 = 1;
const MOST_ROW_BYTES: u64 = 1 << 20;
const SOLVER: &str = "solver";
const HINTS: &str = "hints";
const TAUGHT: &str = "taught";
/// Raise it whenever the hints would play any game differently. A test holds it to that.
const HINTS_VERSION: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    Winnable,
    Unwinnable,
    Unknown,
}

#[derive(Serialize, Deserialize)]
pub struct Row {
    #[serde(default = "first_version")]
    version: u32,
    #[serde(default = "classic_game")]
    pub game: String,
    /// As text, because many JSON readers round integers above 2^53.
    pub deal: Option<String>,
    /// How many moves were made before the position that was searched.
    #[serde(default)]
    pub after: usize,
    #[serde(default = "solver")]
    pub player: String,
    /// The solver has none, since a win or a proof holds whichever version found it.
    pub player_version: Option<u32>,
    #[serde(default)]
    pub budget: String,
    /// `--memory`, in bytes.
    pub memory: Option<u64>,
    pub verdict: Verdict,
    pub moves: Option<Vec<String>>,
    /// Every move of a player other than the solver, whether or not it won.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub played: Option<Vec<String>>,
    #[serde(default)]
    nodes: u64,
    #[serde(default)]
    pub seconds: f64,
}

fn first_version() -> u32 {
    1
}

fn classic_game() -> String {
    RuleSet::FORTY_THIEVES.name.to_owned()
}

fn solver() -> String {
    SOLVER.to_owned()
}

/// Who plays a deal.
#[derive(Clone, Copy)]
pub enum Player {
    Solver { budget: Budget, memory: u64 },
    Hints,
    Taught,
}

/// The options that a row records. A survey resumes only a file whose rows have the same.
#[derive(Clone, Copy)]
pub struct Settings {
    pub rules: RuleSet,
    pub player: Player,
}

impl Row {
    /// The row of a search that has not begun.
    pub fn new(settings: Settings, deal: Option<DealNumber>, after: usize) -> Row {
        let (player, player_version, budget, memory) = match settings.player {
            Player::Solver { budget, memory } => (SOLVER, None, budget_name(budget), Some(memory)),
            Player::Hints => (HINTS, Some(HINTS_VERSION), "fixed".to_owned(), None),
            Player::Taught => (TAUGHT, Some(1), "fixed".to_owned(), None),
        };
        Row {
            version: VERSION,
            game: settings.rules.name.to_owned(),
            deal: deal.map(|number| number.to_string()),
            after,
            player: player.to_owned(),
            player_version,
            budget,
            memory,
            verdict: Verdict::Unknown,
            moves: None,
            played: None,
            nodes: 0,
            seconds: 0.0,
        }
    }

    pub fn with_result(
        self,
        verdict: &thieves_solver::Verdict,
        nodes: u64,
        elapsed: Duration,
    ) -> Row {
        let (verdict, moves) = match verdict {
            thieves_solver::Verdict::Winnable(moves) => (Verdict::Winnable, &moves[..]),
            thieves_solver::Verdict::Unwinnable => (Verdict::Unwinnable, &[][..]),
            thieves_solver::Verdict::Unknown => (Verdict::Unknown, &[][..]),
        };
        let moves = Some(moves.iter().map(Move::to_string).collect());
        Row { verdict, moves, nodes, seconds: elapsed.as_micros() as f64 / 1e6, ..self }
    }

    pub fn line(&self) -> String {
        serde_json::to_string(self).expect("plain data") + "\n"
    }

    /// The deal's number, if the row is about a deal from its start.
    pub fn deal_from_start(&self) -> Option<DealNumber> {
        self.deal.as_ref().filter(|_| self.after == 0)?.parse().ok()
    }

    /// The player, with any version but the first.
    pub fn player_name(&self) -> String {
        match self.player_version {
            None | Some(1) => self.player.clone(),
            Some(version) => format!("{} version {version}", self.player),
        }
    }

    /// Whether it claims a win from the start of a deal that its moves do not bear out.
    pub fn is_false_win(&self) -> bool {
        let claim = self.deal_from_start().filter(|_| self.verdict == Verdict::Winnable);
        claim.zip(self.game.parse().ok()).is_some_and(|(deal, rules)| {
            let moves = parse_moves(&self.moves.as_deref().unwrap_or_default().join(" "));
            !moves.is_ok_and(|moves| Position::deal(rules, deal).is_won_by(&moves))
        })
    }

    /// With its game and its player spelt as they are written, so that each has one name.
    fn checked(mut self) -> Result<Row, String> {
        let number = self.deal.as_deref().map(str::parse::<DealNumber>);
        number.transpose().map_err(|error| error.to_string())?;
        self.game =
            self.game.parse::<RuleSet>().map_err(|error| error.to_string())?.name.to_owned();
        self.player = self.player.trim().to_lowercase();
        let is_in_name = |c: char| c.is_ascii_alphanumeric() || matches!(c, '-' | '_');
        if self.player.is_empty() || !self.player.chars().all(is_in_name) {
            let player: String = self.player.chars().take(30).collect();
            return Err(format!(
                "{player:?} is not a player's name: write {SOLVER:?}, {HINTS:?} or {TAUGHT:?}"
            ));
        }
        self.player_version = self.player_version.or(Some(1)).filter(|_| self.player != SOLVER);
        Ok(self)
    }

    fn parse(line: &str) -> Result<Row, String> {
        #[derive(Deserialize)]
        struct Versioned {
            version: u32,
        }
        if line.contains('\0') {
            return Err(format!("it {ZERO_BYTES}"));
        }
        if let Ok(Versioned { version }) = serde_json::from_str(line)
            && version > VERSION
        {
            return Err(format!(
                "this row has version {version}, and this Thieves reads version {VERSION}"
            ));
        }
        let row: Row = serde_json::from_str(line).map_err(|error| {
            let cause = error.to_string().replace(" at line 1 column", " at column");
            format!(
                "this is not a survey row: {}",
                cause.escape_debug().to_string().replace("\\\"", "\"")
            )
        })?;
        row.checked()
    }
}

/// Calls `on_row` with each row of a file and its line number. A last row that was cut off while it
/// was being written is not an error: the result is its length in bytes, or 0 if there is none.
pub fn read_rows(
    name: &str,
    file: impl Read,
    mut on_row: impl FnMut(usize, Row) -> Result<(), Failure>,
) -> Result<usize, Failure> {
    const ROW_START: &str = "{\"version\"";
    let mut file = BufReader::new(decoded(file));
    for number in 1.. {
        let refuse = |cause: String| Failure::BadInput(format!("{name}: line {number}: {cause}"));
        let line = next_line(&mut file).map_err(|error| refuse(error.to_string()))?;
        if line.is_empty() {
            break;
        }
        // Files that were joined have a byte-order mark each, and a cut may leave half a character.
        let text = line.trim_start_matches('\u{feff}').trim().trim_end_matches('\u{fffd}');
        match Row::parse(text) {
            Ok(row) => on_row(number, row)?,
            Err(_) if text.is_empty() => {}
            Err(cause) => {
                let starts_like_a_row = text.starts_with(ROW_START) || ROW_START.starts_with(text);
                let is_unfinished = serde_json::from_str::<serde::de::IgnoredAny>(text)
                    .is_err_and(|error| error.is_eof());
                if starts_like_a_row && is_unfinished && !line.ends_with('\n') {
                    return Ok(line.len());
                }
                return Err(refuse(cause));
            }
        }
    }
    Ok(0)
}

/// With its line ending, so that it is empty only at the end.
fn next_line(file: &mut impl BufRead) -> io::Result<String> {
    let mut bytes = Vec::new();
    if file.take(MOST_ROW_BYTES + 1).read_until(b'\n', &mut bytes)? as u64 > MOST_ROW_BYTES {
        return Err(io::Error::other("it is over 1 MiB, too long to be a row"));
    }
    String::from_utf8(bytes).map_err(io::Error::other)
}
