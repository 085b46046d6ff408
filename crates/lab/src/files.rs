//! Files that are still of use after the program that writes them is killed.

use std::fs::{self, File};
use std::io::{Read, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use rayon::prelude::*;

/// What a kill may lose. With fewer, threads would wait for one another.
const LINES_PER_THREAD: usize = 4;

pub fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| format!("cannot read {}", path.display()))
}

fn make_folder_for(path: &Path) -> std::io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)
}

/// A kill leaves either the old file or the new one.
pub fn replace(path: &Path, bytes: impl AsRef<[u8]>) -> Result<()> {
    let part = path.with_added_extension("part");
    make_folder_for(path)
        .and_then(|()| fs::write(&part, bytes))
        .and_then(|()| fs::rename(&part, path))
        .with_context(|| format!("cannot write {}", path.display()))
}

/// A job's results so far, a line for each. The first line says what the job is, so that no other
/// job can go on with them.
pub struct Log {
    file: File,
    lines: Vec<String>,
}

impl Log {
    /// Begins the file, or goes on with it. A last line that was cut short is dropped.
    pub fn open(path: &Path, job: &str) -> Result<Log> {
        Log::try_open(path, job).with_context(|| format!("cannot go on with {}", path.display()))
    }

    fn try_open(path: &Path, job: &str) -> Result<Log> {
        make_folder_for(path)?;
        let mut file = File::options().read(true).append(true).create(true).open(path)?;
        file.try_lock().context("another job is using it")?;
        let (mut text, heading) = (String::new(), format!("{job}\n"));
        file.read_to_string(&mut text)?;
        if let Some(missing) = heading.strip_prefix(&text) {
            file.write_all(missing.as_bytes())?;
            text.clone_from(&heading);
        }
        let found = text.lines().next().unwrap_or_default();
        ensure!(text.starts_with(&heading), "it is for \"{found}\", and this is \"{job}\"");
        text.truncate(text.rfind('\n').map_or(0, |end| end + 1));
        file.set_len(text.len() as u64)?;
        Ok(Log { file, lines: text.lines().skip(1).map(str::to_owned).collect() })
    }

    pub fn lines(&self) -> &[String] {
        &self.lines
    }

    /// A line for each input. Those that it lacks are worked out now, a few at a time.
    pub fn complete<T: Sync>(
        mut self,
        inputs: &[T],
        work: impl Fn(&T) -> String + Sync,
    ) -> Result<Vec<String>> {
        let missing = inputs.get(self.lines.len()..).unwrap_or_default();
        for batch in missing.chunks(LINES_PER_THREAD * rayon::current_num_threads()) {
            self.append(batch.par_iter().with_max_len(1).map(&work).collect())?;
        }
        self.lines.truncate(inputs.len());
        Ok(self.lines)
    }

    pub fn append(&mut self, lines: Vec<String>) -> Result<()> {
        self.file.write_all(
            lines.iter().map(|line| format!("{line}\n")).collect::<String>().as_bytes(),
        )?;
        self.lines.extend(lines);
        Ok(())
    }
}
