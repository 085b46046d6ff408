//! `thieves export`: the game as a static site.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use crate::failure::Failure;
use crate::site;

/// An `index.html` with this tag is from an earlier export, and so may be overwritten.
const GENERATOR_TAG: &str = r#"<meta name="generator" content="Thieves">"#;

pub const EXAMPLES: &str = "Examples:
  thieves export site
  thieves export /var/www/html/thieves";

#[derive(clap::Args)]
pub struct Options {
    /// The folder to write to. An earlier export there is replaced; other files never are
    dir: PathBuf,
}

pub fn run(options: &Options) -> Result<(), Failure> {
    let dir = &options.dir;
    refuse_to_overwrite(dir)?;
    let cannot_write = |path: &Path, error: io::Error| {
        Failure::System(format!("cannot write {}: {error}", path.display()))
    };
    fs::create_dir_all(dir).map_err(|error| cannot_write(dir, error))?;
    // The service worker goes last, so that no visitor stores half of an update for offline use.
    let (worker, rest): (Vec<_>, Vec<_>) =
        site::FILES.iter().partition(|(name, _)| *name == "sw.js");
    for (name, bytes) in rest.into_iter().chain(worker) {
        let path = dir.join(name);
        fs::write(&path, bytes).map_err(|error| cannot_write(&path, error))?;
    }
    let (count, dir) = (site::FILES.len(), dir.display());
    Ok(writeln!(io::stdout(), "Wrote {count} files to {dir}. Any static host can serve them.")?)
}

fn refuse_to_overwrite(dir: &Path) -> Result<(), Failure> {
    if dir.exists() && !dir.is_dir() {
        return Err(Failure::BadInput(format!("{} is a file, not a folder", dir.display())));
    }
    if fs::read_to_string(dir.join("index.html")).is_ok_and(|page| page.contains(GENERATOR_TAG)) {
        return Ok(());
    }
    match site::FILES.iter().map(|(name, _)| dir.join(name)).find(|path| path.exists()) {
        Some(path) => Err(Failure::BadInput(format!(
            "{} is not from an earlier export and would be overwritten: choose another folder",
            path.display()
        ))),
        None => Ok(()),
    }
}
