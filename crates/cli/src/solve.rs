//! `thieves solve`: whether one position can be won, and how.

use std::io::{self, Write};
use std::ops::ControlFlow;
use std::time::Duration;

use bytesize::ByteSize;
use indicatif::HumanCount;
use thieves_rules::{Move, RuleSet};
use thieves_solver::{Outcome, Solver, Verdict};

use crate::failure::Failure;
use crate::row::{Player, Row, Settings};
use crate::source::Source;
use crate::{amounts, progress};

pub const EXAMPLES: &str = r#"Examples:
  thieves solve --deal 2
  thieves solve --deal 2 --moves "s s s" --json
  thieves solve game.txt --time 5m --memory 8GiB"#;

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    source: Source,
    /// How long to search
    #[arg(long, default_value = "10s", value_parser = amounts::time)]
    time: Duration,
    /// Search this many positions instead; with --threads 1 the result is the same on any machine
    #[arg(long, value_name = "N", conflicts_with = "time")]
    nodes: Option<u64>,
    /// How many cores to use [default: all]
    #[arg(long, value_name = "N", value_parser = amounts::threads)]
    threads: Option<usize>,
    /// The most memory to use
    #[arg(long, default_value = "2GiB", value_parser = amounts::memory)]
    memory: ByteSize,
    /// Print one JSON row, as in a survey
    #[arg(long)]
    json: bool,
}

pub fn run(options: &Options) -> Result<(), Failure> {
    let loaded = options.source.load()?;
    Solver::limit_passed(&loaded.position).map(Failure::BadInput).map_or(Ok(()), Err)?;
    let budget = amounts::budget(options.time, options.nodes);
    let threads = options.threads.unwrap_or_else(amounts::all_cores);
    let bar = progress::bar(0, "{spinner} {elapsed}: {human_pos} positions searched");
    let outcome = thieves_solver::solve(
        &loaded.position,
        budget,
        amounts::search_bytes(options.memory),
        threads,
        |nodes| {
            bar.set_position(nodes);
            ControlFlow::Continue(())
        },
    );
    bar.finish_and_clear();
    let text = if options.json {
        let player = Player::Solver { budget, memory: options.memory.as_u64() };
        let row = Row::new(
            Settings { rules: *loaded.position.rules(), player },
            loaded.game.start.deal(),
            loaded.game.moves.len(),
        );
        row.with_result(&outcome.verdict, outcome.nodes, outcome.elapsed).line()
    } else {
        let rules = loaded.position.rules();
        let of = if *rules == RuleSet::FORTY_THIEVES {
            String::new()
        } else {
            format!(" of {}", rules.title())
        };
        let subject = match (loaded.game.start.deal(), loaded.game.moves.len()) {
            (Some(number), 0) => format!("Deal {number}{of}"),
            (Some(number), after) => format!("Deal {number}{of}, after move {after},"),
            (None, _) => format!("This position{of}"),
        };
        match loaded.position.unknown_cards() {
            0 => describe(&subject, rules, &outcome),
            count => format!(
                "{subject} may or may not be winnable.\n\
                 A verdict needs every card, and {count} {} unknown. `thieves hint` needs none of them.\n",
                if count == 1 { "is" } else { "are" }
            ),
        }
    };
    Ok(io::stdout().write_all(text.as_bytes())?)
}

fn describe(subject: &str, rules: &RuleSet, outcome: &Outcome) -> String {
    let effort = format!(
        "{} positions in {:.2} s",
        HumanCount(outcome.nodes),
        outcome.elapsed.as_secs_f64()
    );
    match &outcome.verdict {
        Verdict::Winnable(moves) if moves.is_empty() => format!("{subject} is won already.\n"),
        Verdict::Winnable(moves) => {
            let line = |moves: &[Move]| {
                moves.iter().map(Move::to_string).collect::<Vec<_>>().join(" ") + "\n"
            };
            let (count, lines) = (moves.len(), moves.chunks(20).map(line).collect::<String>());
            let by = match rules.face_down {
                _ if !rules.hides_cards() => "",
                0 => ", by a player who knows the order of the stock",
                _ => ", by a player who knows every hidden card",
            };
            let noun = if count == 1 { "move" } else { "moves" };
            format!(
                "{subject} can be won in {count} {noun}{by}.\n\
                 The search took {effort}.\n\n{lines}"
            )
        }
        Verdict::Unwinnable => {
            format!("{subject} cannot be won, however it is played.\nThe proof took {effort}.\n")
        }
        Verdict::Unknown => format!(
            "{subject} may or may not be winnable.\n\
             A search of {effort} found neither a win nor a proof. A longer one may.\n"
        ),
    }
}
