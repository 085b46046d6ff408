//! `thieves review`: a game's chances, its costliest decisions, and the move that lost it.

mod plot;

use std::io::{self, Write};
use std::path::PathBuf;
use std::thread;
use std::time::{Duration, Instant};

use serde::Serialize;
use thieves_coach::review::{Decision, Review, Reviewer};
use thieves_coach::timeline::Timeline;
use thieves_coach::{Inquest, Judge, Searcher};
use thieves_rules::Replay;

use crate::failure::Failure;
use crate::source::Source;
use crate::{amounts, progress, svg_file};

/// Each position takes a search of its own. No real game comes near this.
const MOST_MOVES: usize = 5000;

pub const EXAMPLES: &str = r#"Examples:
  thieves review game.txt
  thieves review --deal 2 --moves "s s s s s s" --json
  thieves review game.txt --time 1m --svg game.svg"#;

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    source: Source,
    /// How long to look for the move that lost
    #[arg(long, default_value = "10s", value_parser = amounts::time)]
    time: Duration,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    /// Also draw the graph, into this file
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
}

#[derive(Serialize)]
struct Output<'a> {
    version: u32,
    chances: Vec<Option<f32>>,
    luck: Option<f32>,
    play: Option<f32>,
    winnable_until: Option<usize>,
    lost_from: Option<usize>,
    decisions: &'a [Decision],
}

pub fn run(options: &Options) -> Result<(), Failure> {
    let game = options.source.load()?.game;
    if game.moves.len() > MOST_MOVES {
        let cause =
            format!("a review takes at most {MOST_MOVES} moves, and this has {}", game.moves.len());
        return Err(Failure::BadInput(cause));
    }
    options.svg.as_deref().map_or(Ok(()), svg_file::check)?;
    let bar = progress::bar(0, "{spinner} {elapsed}: reviewing");
    let (review, timeline) = thread::scope(|scope| {
        let proofs = scope.spawn(|| prove(&game, options.time));
        (weigh(&game), proofs.join().expect("the search does not panic"))
    });
    bar.finish_and_clear();
    if let Some(path) = &options.svg {
        svg_file::write(path, &plot::draw(&review, &timeline))?;
    }
    let output = Output {
        version: 1,
        chances: (0..=game.moves.len()).map(|at| review.chances.get(at).copied()).collect(),
        luck: review.luck,
        play: review.play,
        winnable_until: timeline.last_winnable(),
        lost_from: timeline.first_lost(),
        decisions: &review.decisions,
    };
    let text = match options.json {
        true => serde_json::to_string(&output).expect("plain data"),
        false => describe(&game, &review, &timeline),
    };
    Ok(writeln!(io::stdout(), "{text}")?)
}

fn weigh(game: &Replay) -> Review {
    let (mut reviewer, mut judge) = (Reviewer::new(game), Judge::default());
    while !reviewer.work(&mut judge) {}
    reviewer.review
}

fn prove(game: &Replay, time: Duration) -> Timeline {
    let (mut inquest, mut searcher, began) =
        (Inquest::new(game), Searcher::default(), Instant::now());
    while began.elapsed() < time && inquest.work(&mut searcher, u64::MAX) {}
    inquest.timeline
}

fn describe(game: &Replay, review: &Review, timeline: &Timeline) -> String {
    let named = |at: usize| {
        let before = Replay { start: game.start.clone(), moves: game.moves[..at].to_vec() };
        before.end().expect("the game is legal").describe(game.moves[at])
    };
    let no_chances = || match game.start.rules() {
        rules if !rules.hides_cards() => {
            format!("Nothing is hidden in {}, so there is no luck.", rules.title)
        }
        rules => format!("{} has no estimate of the chance of winning.", rules.title),
    };
    let mut paragraphs = vec![review.summary().unwrap_or_else(no_chances)];
    paragraphs
        .extend(review.decisions.iter().map(|decision| decision.told(&named(decision.after))));
    let is_won = game.end().is_ok_and(|end| end.is_won());
    paragraphs.push(format!("With every card known: {}", timeline.told(is_won, named)));
    paragraphs.join("\n\n")
}
