//! `thieves hint`: the fair player's next move.

use std::io::{self, Write};

use serde::Serialize;
use thieves_rules::View;
use thieves_solver::Player;

use crate::failure::Failure;
use crate::source::Source;

pub const EXAMPLES: &str = r#"Examples:
  thieves hint --deal 2
  thieves hint --deal 2 --moves "2-1 2-f" --json
  thieves hint game.txt"#;

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    source: Source,
    /// Print {"move": ..., "reason": ..., "chance": ...}
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Advice {
    r#move: Option<String>,
    reason: String,
    /// `None` in a game that has no chances.
    chance: Option<f32>,
}

pub fn run(options: &Options) -> Result<(), Failure> {
    let position = options.source.load()?.position;
    let (mut player, view) = (Player::default(), View::of(&position));
    let (next, reason) = match player.hint(&view) {
        Some(hint) => (Some(hint.next.to_string()), hint.reason),
        None if position.is_won() => (None, "the game is won".to_owned()),
        None => (None, "nothing can be drawn, and no move makes progress".to_owned()),
    };
    let advice = Advice { r#move: next, reason, chance: player.chance(&view) };
    let text = match options.json {
        true => serde_json::to_string(&advice).expect("plain data"),
        false => format!("{}: {}", advice.r#move.as_deref().unwrap_or("no move"), advice.reason),
    };
    Ok(writeln!(io::stdout(), "{text}")?)
}
