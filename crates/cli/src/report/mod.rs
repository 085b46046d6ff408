//! `thieves report`: surveys merged into rates, or two compared.

mod compare;
mod intervals;
mod plot;
mod tally;

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use crate::failure::Failure;
use crate::row::{Verdict, read_rows};
use crate::{source, stderr, svg_file};
use tally::{Group, Tally};

pub const EXAMPLES: &str = "Examples:
  thieves report survey.jsonl
  thieves report part-*.jsonl --svg verdicts.svg
  thieves report --compare before.jsonl after.jsonl --json";

#[derive(clap::Args)]
pub struct Options {
    /// Surveys, or - for standard input. A deal counts once, and a verdict beats "unknown"
    #[arg(required_unless_present = "compare", value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Also draw the verdicts against time, into this file
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
    /// Instead, say how much more often B wins than A, on the deals that both hold
    #[arg(long, num_args = 2, value_names = ["A", "B"], action = clap::ArgAction::Set, conflicts_with_all = ["files", "svg"])]
    compare: Vec<PathBuf>,
    /// Print the comparison as one JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(options: &Options) -> Result<(), Failure> {
    if let [first, second] = &options.compare[..] {
        return compare::run(first, second, options.json);
    }
    if options.json {
        return Err(Failure::BadInput("--json goes only with --compare".to_owned()));
    }
    let tally = tally_of(&options.files)?;
    if let Some(path) = &options.svg {
        svg_file::check(path)?;
        svg_file::write(path, &plot::draw(&tally.groups))?;
    }
    let mut paragraphs: Vec<String> =
        tally.groups.iter().map(|(name, group)| describe(name, group)).collect();
    if tally.left_out > 0 {
        paragraphs.push(format!(
            "Rows left out for not being about a deal from its start: {}\n",
            tally.left_out
        ));
    }
    if let Some(count) = tally.false_wins() {
        paragraphs.push(format!("Rows left out for moves that do not win: {count}\n"));
    }
    Ok(io::stdout().write_all(paragraphs.join("\n").as_bytes())?)
}

/// It has at least one group.
fn tally_of(paths: &[impl AsRef<Path>]) -> Result<Tally, Failure> {
    let mut tally = Tally::default();
    for path in paths.iter().map(AsRef::as_ref) {
        let name = source::name_of(path);
        let file = open(path).map_err(|error| Failure::BadInput(format!("{name}: {error}")))?;
        tally.begin_file(&name);
        let cut_off_bytes = read_rows(&name, file, |line, row| tally.add(line, &row))?;
        if cut_off_bytes > 0 {
            stderr::line(format!("thieves: {name}: the last row is cut off, and is left out"));
        }
    }
    tally.warning().into_iter().for_each(|it| stderr::line(format!("thieves: warning: {it}")));
    if tally.groups.is_empty() {
        let names: Vec<_> = paths.iter().map(|path| source::name_of(path.as_ref())).collect();
        let cause = "there are no rows to count about a deal from its start";
        return Err(Failure::BadInput(format!("{}: {cause}", names.join(", "))));
    }
    Ok(tally)
}

fn open(path: &Path) -> io::Result<Box<dyn Read>> {
    match path == Path::new("-") {
        true => Ok(Box::new(io::stdin().lock())),
        false => Ok(Box::new(File::open(path)?)),
    }
}

fn describe(name: &str, group: &Group) -> String {
    let deals = group.deals.len();
    let budgets = group.budgets();
    let mut text = format!(
        "{name}: {deals} {} (budget {budgets})\n",
        if deals == 1 { "deal" } else { "deals" }
    );
    for (verdict, label) in [
        (Verdict::Winnable, "winnable"),
        (Verdict::Unwinnable, "unwinnable"),
        (Verdict::Unknown, "unknown"),
    ] {
        let count = group.with_verdict(verdict).count();
        let (low, high) = intervals::share(count, deals);
        let [share, low, high] = [100.0 * count as f64 / deals as f64, 100.0 * low, 100.0 * high];
        text += &format!(
            "  {label:<10} {count:>7} {share:>6.1}%   95% interval {low:.1}% to {high:.1}%\n"
        );
    }
    let wins = group.with_verdict(Verdict::Winnable);
    if wins.clone().next().is_some() {
        let mean = wins.clone().map(|win| f64::from(win.moves)).sum::<f64>() / wins.count() as f64;
        text += &format!("  a win takes {mean:.1} moves on average\n");
    }
    text
}
