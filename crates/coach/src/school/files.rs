//! Joins the school's files into one text. The site's build includes this file too.

use std::path::{Path, PathBuf};
use std::{fs, io};

fn sorted_entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut paths = paths.collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}

/// The folder has one for each game, under that game's name.
pub fn joined(folder: &Path) -> io::Result<String> {
    let mut text = String::new();
    for game in sorted_entries(folder)?.iter().filter(|path| path.is_dir()) {
        text += &format!("game {}\n", game.file_name().unwrap_or_default().display());
        for file in sorted_entries(game)?.iter().filter(|it| it.extension() == Some("txt".as_ref()))
        {
            text += &fs::read_to_string(file)?;
        }
    }
    Ok(text)
}
