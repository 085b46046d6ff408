//! `thieves hint`: the fair player's next move.

use std::io::{self, Write};

use serde::Serialize;
use thieves_coach::{Analyst, Chance, Plan, finish, words};
use thieves_rules::{Move, Position, Turn};

use crate::failure::Failure;
use crate::source::Source;

pub const EXAMPLES: &str = r#"Examples:
  thieves hint --deal 2
  thieves hint --deal 2 --moves "2-1 2-f" --json
  thieves hint game.txt --all"#;

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    source: Source,
    /// Also list the plans that were weighed, the best first
    #[arg(long)]
    all: bool,
    /// Print {"move": ..., "reason": ..., "chance": ...}
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Advice {
    r#move: Option<Move>,
    reason: String,
    /// `None` where it is neither settled nor estimated.
    chance: Option<f32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    choices: Option<Vec<Choice>>,
}

#[derive(Serialize)]
struct Choice {
    moves: Vec<Move>,
    chance: Option<f32>,
    reason: String,
}

fn reason(position: &Position, Plan { moves, chance }: &Plan) -> String {
    match chance {
        _ if !moves.is_empty() => words::reason(position, moves),
        Chance::Won => "the game is won".to_owned(),
        Chance::Lost => {
            "the game is lost, and the coach sees no move that makes progress".to_owned()
        }
        _ => "the coach sees no way on, though it has no proof that there is none".to_owned(),
    }
}

fn choices(position: &Position, plans: &[Plan]) -> Vec<Choice> {
    let choice = |(rank, plan): (usize, &Plan)| Choice {
        moves: plan.moves.clone(),
        chance: plan.chance.figure(),
        reason: match rank {
            0 => reason(position, plan),
            _ => words::reason_against(position, &plans[0], plan),
        },
    };
    plans.iter().enumerate().map(choice).collect()
}

fn describe(advice: &Advice) -> String {
    let next = advice.r#move.map_or("no move".to_owned(), |next| next.to_string());
    let choice = |Choice { moves, chance, reason }: &Choice| {
        let moves: Vec<_> = moves.iter().map(Move::to_string).collect();
        let chance = chance.map_or("?".to_owned(), words::percent);
        format!("\n{chance:>8}  {}: {reason}", moves.join(" "))
    };
    let choices: String = advice.choices.iter().flatten().map(choice).collect();
    format!("{next}: {}{choices}", advice.reason)
}

pub fn run(options: &Options) -> Result<(), Failure> {
    let (turn, mut analyst) = (Turn::of(&options.source.load()?.game, false), Analyst::default());
    let (best, position) = (finish(|| analyst.best(&turn)), turn.position());
    let advice = Advice {
        r#move: best.moves.first().copied(),
        reason: reason(position, &best),
        chance: best.chance.figure(),
        choices: options.all.then(|| choices(position, &finish(|| analyst.ranked(&turn)))),
    };
    let text = match options.json {
        true => serde_json::to_string(&advice).expect("plain data"),
        false => describe(&advice),
    };
    Ok(writeln!(io::stdout(), "{text}")?)
}
