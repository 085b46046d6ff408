//! The `thieves` command.

mod export;
mod failure;
mod play;
mod show;
mod site;
mod source;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

/// Forty Thieves (Napoleon at St Helena), the hard two-deck solitaire.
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
  thieves show --deal 2    print the cards of deal 2";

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
}

fn main() -> ExitCode {
    let cli = Cli::parse();
    let outcome = match cli.command.unwrap_or(Command::Play(cli.play)) {
        Command::Play(options) => play::run(&options),
        Command::Export(options) => export::run(&options),
        Command::Show(options) => show::run(&options),
    };
    outcome.map_or_else(failure::Failure::report, |()| ExitCode::SUCCESS)
}
