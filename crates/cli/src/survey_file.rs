//! Opening a survey's file so that a run goes on where the last one stopped.

use std::collections::HashSet;
use std::fs::{File, TryLockError};
use std::io::{self, Read, Write};
use std::path::Path;

use thieves_rules::DealNumber;

use crate::failure::Failure;
use crate::row::{Row, Settings, read_rows};
use crate::stderr;

/// Opens and locks the file for more rows, and lists the deals that it has already. A file that is
/// refused is left unchanged.
pub fn resume(path: &Path, settings: Settings) -> Result<(File, HashSet<DealNumber>), Failure> {
    let name = path.display().to_string();
    let refuse = |cause: &str| Failure::BadInput(format!("{name}: {cause}"));
    let mut file = File::options()
        .read(true)
        .append(true)
        .create(true)
        .open(path)
        .map_err(|error| refuse(&error.to_string()))?;
    // A pipe or a device, such as `/dev/stdout`, has no rows to read back.
    if !file.metadata()?.is_file() {
        return Ok((file, HashSet::new()));
    }
    // Some network file systems have no locks, and a survey must still run there.
    if let Err(TryLockError::WouldBlock) = file.try_lock() {
        return Err(refuse(
            "another survey is writing to it: give each its own file, and merge them with report",
        ));
    }
    let mut text = String::new();
    file.read_to_string(&mut text).map_err(|error| match error.kind() {
        io::ErrorKind::InvalidData => refuse("it is not UTF-8 text, so rows cannot be added to it"),
        _ => refuse(&error.to_string()),
    })?;
    let (mut done, mut other_player) = (HashSet::new(), None);
    let player = Row::new(settings, None, 0).player_name();
    let cut_off_bytes =
        read_rows(&name, text.as_bytes(), |line, row| match difference(&row, settings) {
            Some(difference) => Err(refuse(&format!(
                "line {line} {difference}: resume with the same settings, or use another file"
            ))),
            None => {
                done.extend(row.deal_from_start().filter(|_| !row.is_false_win()));
                if row.player_name() != player {
                    other_player = Some(line);
                }
                Ok(())
            }
        })?;
    if let Some(line) = other_player {
        stderr::line(format!(
            "thieves: warning: {name}: line {line} is by another version of the hints. Its deal is \
             not played again, and report keeps the versions apart"
        ));
    }
    if cut_off_bytes > 0 {
        File::options().write(true).open(path)?.set_len((text.len() - cut_off_bytes) as u64)?;
    } else if !text.is_empty() && !text.ends_with('\n') {
        file.write_all(b"\n")?;
    }
    Ok((file, done))
}

/// The first setting in which a row differs from this survey, as part of a sentence.
fn difference(row: &Row, settings: Settings) -> Option<String> {
    let ours = Row::new(settings, None, 0);
    let memory = |bytes: Option<u64>| format!("{} bytes", bytes.unwrap_or(0));
    let pairs = [
        ("game", row.game.clone(), ours.game),
        ("player", row.player.clone(), ours.player),
        ("budget", row.budget.clone(), ours.budget),
        ("memory cap", memory(row.memory.or(ours.memory)), memory(ours.memory)),
    ];
    let (setting, there, here) = pairs.into_iter().find(|(_, there, here)| there != here)?;
    Some(format!("has the {setting} {there:?}, and this survey has {here:?}"))
}
