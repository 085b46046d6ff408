mod audit;
mod commands;
mod gate;
mod school;
mod shipped;
mod sprt;
mod training;

use std::path::{Path, PathBuf};

use clap::Parser;
use thieves_lab::commands::Command;

/// A file beside the shipped networks.
fn shipped_file(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../solver/weights").join(name)
}

/// Runs a command line. `@` stands for the folder, and `weights/` for that of the shipped networks.
fn lab(folder: &Path, line: &str) -> Result<bool, String> {
    let expand = |word: &str| match (word.strip_prefix('@'), word.strip_prefix("weights/")) {
        (Some(name), _) => folder.join(name),
        (_, Some(name)) => shipped_file(name),
        _ => word.into(),
    };
    let words = ["lab"].into_iter().chain(line.split(' ')).map(expand);
    let command = Command::try_parse_from(words).map_err(|error| error.to_string())?;
    command.run().map_err(|error| format!("{error:#}"))
}
