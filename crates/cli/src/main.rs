//! The `thieves` command.

// `println!` and `eprintln!` panic on a full disk or a closed pipe.
#![warn(clippy::print_stdout, clippy::print_stderr)]

mod amounts;
mod chart;
mod decoding;
mod export;
mod failure;
mod habits;
mod hint;
mod http;
mod play;
mod progress;
mod report;
mod review;
mod row;
mod show;
mod site;
mod solve;
mod solvitaire;
mod source;
mod stderr;
mod survey;
mod survey_file;
mod svg_file;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

/// Forty Thieves (Napoleon at St Helena), the hard two-deck solitaire, and its relatives.
///
/// With no command, it opens the game in your browser.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true, after_help = EXAMPLES)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    play: play::Options,
}

const EXAMPLES: &str = "Examples:
  thieves                  play in your browser
  thieves export site      write the game as a static site
  thieves show --deal 2    print the cards of deal 2
  thieves solve --deal 2   say whether deal 2 can be won, and how
  thieves hint --deal 2    suggest a move, without looking at the stock";

#[derive(Subcommand)]
enum Command {
    /// Serve the game on this computer and open it in the browser
    #[command(after_help = play::EXAMPLES)]
    Play(play::Options),
    /// Write the game as a static site, for any web host
    #[command(after_help = export::EXAMPLES)]
    Export(export::Options),
    /// Print a position, after any moves
    #[command(after_help = show::EXAMPLES)]
    Show(show::Options),
    /// Say whether a position can be won, and how
    #[command(after_help = solve::EXAMPLES)]
    Solve(solve::Options),
    /// Suggest a move, from what a player can see
    #[command(after_help = hint::EXAMPLES)]
    Hint(hint::Options),
    /// Review a game: the chances, luck against play, and the move that lost
    #[command(after_help = review::EXAMPLES)]
    Review(review::Options),
    /// Name a player's costliest habits, and estimate their skill
    #[command(after_help = habits::EXAMPLES)]
    Habits(habits::Options),
    /// Solve a range of deals, writing one JSON line for each
    #[command(after_help = survey::EXAMPLES)]
    Survey(survey::Options),
    /// Merge surveys, and print their rates with 95% intervals
    #[command(after_help = report::EXAMPLES)]
    Report(report::Options),
}

fn main() -> ExitCode {
    let cli = Cli::parse();
    let outcome = match cli.command.unwrap_or(Command::Play(cli.play)) {
        Command::Play(options) => play::run(&options),
        Command::Export(options) => export::run(&options),
        Command::Show(options) => show::run(&options),
        Command::Solve(options) => solve::run(&options),
        Command::Hint(options) => hint::run(&options),
        Command::Review(options) => review::run(&options),
        Command::Habits(options) => habits::run(&options),
        Command::Survey(options) => survey::run(&options),
        Command::Report(options) => report::run(&options),
    };
    outcome.map_or_else(failure::Failure::report, |()| ExitCode::SUCCESS)
}
