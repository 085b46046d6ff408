//! A player's games, from the page's export or from JSON Lines.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use serde::Deserialize;
use serde_json::Value;
use thieves_app::game::{Shared, progress, stats};
use thieves_app::store::backup::{self, LARGEST_FILE_MIB};
use thieves_app::store::record::Record;
use thieves_coach::school::{Assessment, OwnMoves};
use thieves_rules::{Replay, RuleSet, Start, parse_moves};

use crate::decoding::{ZERO_BYTES, decoded};
use crate::failure::Failure;
use crate::review::MOST_MOVES;
use crate::source::name_of;

/// Each takes some tenths of a second.
const MOST_ROWS: usize = 10_000;

pub struct Played {
    pub game: Replay,
    pub own: OwnMoves,
    /// If the page has worked it out already.
    pub assessment: Option<Assessment>,
}

pub struct Games {
    /// Oldest first.
    pub played: Vec<Played>,
    pub is_export: bool,
}

#[derive(Deserialize)]
struct Row {
    game: Option<String>,
    /// As text or as a number.
    deal: Value,
    /// As a list or as one text.
    played: Value,
}

pub fn read(path: &Path) -> Result<Games, Failure> {
    let name = name_of(path);
    let refuse = |cause: String| Failure::BadInput(format!("{name}: {cause}"));
    let text = text_of(path).map_err(|error| refuse(error.to_string()))?;
    // An export is one object, which an editor may have spread over many lines.
    let is_export = text.contains("\"settings\"") && text.contains("\"games\"");
    let played = match is_export {
        true => of_export(&name, &text).map_err(Failure::BadInput)?,
        false => of_rows(&text).map_err(refuse)?,
    };
    match (played.is_empty(), is_export) {
        (false, _) => Ok(Games { played, is_export }),
        (true, true) => {
            Err(refuse("it has no finished game with moves of the player's own".to_owned()))
        }
        (true, false) => Err(refuse("it has no games".to_owned())),
    }
}

fn text_of(path: &Path) -> io::Result<String> {
    let most = u64::from(LARGEST_FILE_MIB) << 20;
    let file: Box<dyn Read> =
        if path == Path::new("-") { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    let mut bytes = Vec::new();
    if file.take(most + 1).read_to_end(&mut bytes)? as u64 > most {
        return Err(io::Error::other(format!("it is over {LARGEST_FILE_MIB} MiB")));
    }
    let text = io::read_to_string(decoded(&bytes[..]))?;
    if text.contains('\0') { Err(io::Error::other(format!("it {ZERO_BYTES}"))) } else { Ok(text) }
}

/// Of each kind of game, those that the page would review.
fn of_export(name: &str, text: &str) -> Result<Vec<Played>, String> {
    let (records, mut games) = (backup::games_in(name, text)?, Vec::new());
    let damaged = |nth: usize| format!("{name} is damaged: game {} in it does not replay", nth + 1);
    let is_of_no_kind = |it: &Record| !RuleSet::ALL.iter().any(|&rules| it.game.is_of(rules));
    records.iter().position(is_of_no_kind).map_or(Ok(()), |nth| Err(damaged(nth)))?;
    for &rules in RuleSet::ALL {
        let of_kind = records.iter().filter(|record| record.game.is_of(rules));
        let played = stats::played(of_kind.map(|record| Shared::new(record.game.clone())));
        for summary in progress::to_review(&played).collect::<Vec<_>>().into_iter().rev() {
            let nth =
                records.iter().position(|record| record.game == **summary).expect("it is listed");
            let game = records[nth].clone().replay().ok_or_else(|| damaged(nth))?;
            let (own, assessment) = (summary.own_moves(), summary.assessment().cloned());
            games.push(Played { game: game.replay(), own, assessment });
        }
    }
    Ok(games)
}

fn of_rows(text: &str) -> Result<Vec<Played>, String> {
    // Files that were joined have a byte-order mark each.
    let lines = (1..).zip(text.lines().map(|line| line.trim_start_matches('\u{feff}').trim()));
    let lines: Vec<_> = lines.filter(|(_, line)| !line.is_empty()).collect();
    if lines.len() > MOST_ROWS {
        return Err(format!("it has {} lines, and the most is {MOST_ROWS}", lines.len()));
    }
    let read = |(number, line): (usize, &str)| {
        let game = of_row(line).map_err(|cause| format!("line {number}: {cause}"))?;
        Ok(Played { game, own: OwnMoves::ALL, assessment: None })
    };
    lines.into_iter().map(read).collect()
}

fn words(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Array(values) => values.iter().map(words).collect::<Vec<_>>().join(" "),
        other => other.to_string(),
    }
}

fn of_row(line: &str) -> Result<Replay, String> {
    let row: Row = serde_json::from_str(line).map_err(|error| {
        let cause = error.to_string().replace(" at line 1 column", " at column");
        format!("this is not a game with \"deal\" and \"played\": {}", cause.escape_debug())
    })?;
    let rules = row.game.map_or(Ok(RuleSet::FORTY_THIEVES), |name| name.parse());
    let rules = rules.map_err(|error| error.to_string())?;
    let start = Start::Deal(rules, words(&row.deal).parse().map_err(|error| format!("{error}"))?);
    let moves = parse_moves(&words(&row.played)).map_err(|error| error.to_string())?;
    if moves.len() > MOST_MOVES {
        return Err(format!("a game may have {MOST_MOVES} moves, and this has {}", moves.len()));
    }
    let game = Replay { start, moves };
    game.end().map_err(|error| error.to_string())?;
    Ok(game)
}
