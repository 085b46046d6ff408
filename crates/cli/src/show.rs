//! `thieves show`: a position as text.

use std::io::{self, Write};

use crate::failure::Failure;
use crate::source::Source;
use crate::{solvitaire, stderr};

pub const EXAMPLES: &str = r#"Examples:
  thieves show --deal 2
  thieves show --deal 2 --moves "2-1 2-f s"
  thieves show --deal 2 --game number-ten
  thieves show game.txt --format solvitaire
  thieves show --deal 2 | thieves show - --moves "s s""#;

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    source: Source,
    /// How to write the position
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum Format {
    /// The position file that every command reads
    #[default]
    Text,
    /// The deal JSON of the Solvitaire solver
    Solvitaire,
}

pub fn run(options: &Options) -> Result<(), Failure> {
    let position = options.source.load()?.position;
    match options.format {
        Format::Text => Ok(writeln!(io::stdout(), "{position}")?),
        Format::Solvitaire if position.rules().has_falling_foundations() => Err(Failure::BadInput(
            "Solvitaire's format cannot hold Crescent's falling foundations; use --format text"
                .to_owned(),
        )),
        Format::Solvitaire if position.unknown_cards() > 0 => Err(Failure::BadInput(
            "Solvitaire's format cannot hold unknown cards; use --format text".to_owned(),
        )),
        Format::Solvitaire => {
            for warning in solvitaire::warnings(&position) {
                stderr::line(format!("thieves: warning: {warning}"));
            }
            Ok(writeln!(io::stdout(), "{}", solvitaire::write(&position))?)
        }
    }
}
