//! `thieves survey`: a row for each of many deals.

use std::collections::{BTreeMap, HashSet};
use std::io::{self, Write};
use std::ops::{ControlFlow, RangeInclusive};
use std::path::PathBuf;
use std::sync::{Mutex, mpsc};
use std::thread;
use std::time::{Duration, Instant};

use bytesize::ByteSize;
use thieves_rules::{DealNumber, Move, Position, RuleSet};
use thieves_solver::taught::Strategy;
use thieves_solver::{Budget, Verdict};

use crate::failure::Failure;
use crate::row::{Player, Row, Settings};
use crate::{amounts, progress, source, survey_file};

pub const EXAMPLES: &str = "Examples:
  thieves survey --deals 1..1000 --out survey.jsonl     run it again to resume
  thieves survey --deals 1..100 --time 100ms | thieves report -
  thieves survey --deals 1..100 --player hints --game streets | thieves report -
  seq 1 9 | parallel thieves survey --deals {}000..{}999 --threads 1 --out part-{}.jsonl";

#[derive(clap::Args)]
pub struct Options {
    /// The deals, with both ends included
    #[arg(long, value_name = "FIRST..LAST", value_parser = amounts::deals)]
    deals: RangeInclusive<u128>,
    #[arg(long, value_name = "NAME", default_value = "forty-thieves", help = source::game_help("The game to deal"))]
    game: RuleSet,
    /// Who plays the deals
    #[arg(long, value_enum, default_value_t)]
    player: PlayerName,
    /// How long to search each deal
    #[arg(long, default_value = "1s", value_parser = amounts::time)]
    time: Duration,
    /// Search this many positions of each deal instead, with the same result on any machine
    #[arg(long, value_name = "N", conflicts_with = "time")]
    nodes: Option<u64>,
    /// How many deals to search at once [default: one for each core]
    #[arg(long, value_name = "N", value_parser = amounts::threads)]
    threads: Option<usize>,
    /// The most memory for each deal
    #[arg(long, default_value = "1GiB", value_parser = amounts::memory)]
    memory: ByteSize,
    /// Add the rows to this file, passing over the deals that it has already
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum PlayerName {
    /// The solver, which knows every card
    #[default]
    Solver,
    /// The fair hints, which see what a player sees. Their strength is fixed, so --time, --nodes and --memory do not apply
    Hints,
    /// The strategy that How to play teaches, followed to the letter. It plays the classic game alone
    Taught,
}

pub fn run(options: &Options) -> Result<(), Failure> {
    let budget = amounts::budget(options.time, options.nodes);
    let player = match options.player {
        PlayerName::Solver => Player::Solver { budget, memory: options.memory.as_u64() },
        PlayerName::Hints => Player::Hints,
        PlayerName::Taught if options.game == RuleSet::FORTY_THIEVES => Player::Taught,
        PlayerName::Taught => {
            let game = options.game.name;
            let cause = format!("the taught strategy is for forty-thieves, and not for {game}");
            return Err(Failure::BadInput(cause));
        }
    };
    let settings = Settings { rules: options.game, player };
    let (mut out, done): (Box<dyn Write>, _) = match &options.out {
        Some(path) => {
            survey_file::resume(path, settings).map(|(file, done)| (Box::new(file) as _, done))?
        }
        None => (Box::new(io::stdout()), HashSet::new()),
    };
    let total = u64::try_from(options.deals.end() - options.deals.start() + 1).unwrap_or(u64::MAX);
    let bar = progress::bar(total, "{wide_bar} {human_pos} of {human_len} deals, {eta} to go");
    bar.set_position(done.iter().filter(|deal| options.deals.contains(&deal.get())).count() as u64);
    bar.reset_eta();

    let to_do =
        options.deals.clone().filter_map(DealNumber::new).filter(|deal| !done.contains(deal));
    let to_do = Mutex::new((0u64..).zip(to_do));
    let search = |deal: DealNumber| {
        let (position, row) =
            (Position::deal(options.game, deal), Row::new(settings, Some(deal), 0));
        match options.player {
            PlayerName::Solver => solve(&position, budget, options.memory, row).line(),
            PlayerName::Hints => follow_hints(&position, row).line(),
            PlayerName::Taught => {
                let began = Instant::now();
                played(&position, Strategy::taught().play(&position), 0, began, row).line()
            }
        }
    };
    thread::scope(|scope| {
        let (finished, rows) = mpsc::channel();
        for _ in 0..options.threads.unwrap_or_else(amounts::all_cores) {
            let (finished, next) = (finished.clone(), || to_do.lock().ok()?.next());
            scope.spawn(move || {
                std::iter::from_fn(next)
                    .try_for_each(|(index, deal)| finished.send((index, search(deal))))
            });
        }
        drop(finished);
        // A file gets each row as soon as it is ready, in one write, so that a kill loses only the
        // deals being searched. For standard output, rows are held back into the order of the deals.
        let (mut held_back, mut written) = (BTreeMap::new(), 0);
        for (index, line) in rows {
            held_back.insert(if options.out.is_some() { written } else { index }, line);
            while let Some(line) = held_back.remove(&written) {
                bar.suspend(|| out.write_all(line.as_bytes()))?;
                written += 1;
            }
            bar.inc(1);
        }
        Ok(())
    })
}

fn solve(position: &Position, budget: Budget, memory: ByteSize, row: Row) -> Row {
    let go_on = |_| ControlFlow::Continue(());
    let outcome = thieves_solver::solve(position, budget, amounts::search_bytes(memory), 1, go_on);
    row.with_result(&outcome.verdict, outcome.nodes, outcome.elapsed)
}

fn follow_hints(deal: &Position, row: Row) -> Row {
    let (began, mut player) = (Instant::now(), thieves_solver::Player::default());
    let moves = player.play_out(&mut deal.clone());
    played(deal, moves, player.nodes(), began, row)
}

fn played(deal: &Position, moves: Vec<Move>, nodes: u64, began: Instant, row: Row) -> Row {
    let played = Some(moves.iter().map(Move::to_string).collect());
    let verdict = if deal.is_won_by(&moves) { Verdict::Winnable(moves) } else { Verdict::Unknown };
    let mut row = row.with_result(&verdict, nodes, began.elapsed());
    row.played = played;
    row
}
