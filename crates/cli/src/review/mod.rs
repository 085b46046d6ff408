//! `thieves review`: a game's chances, its costliest decisions, and the move that lost it.

mod plot;

use std::io::{self, Write};
use std::path::PathBuf;
use std::thread;
use std::time::{Duration, Instant};

use serde::Serialize;
use thieves_coach::review::{Decision, Finding, LosingMove, Review, Reviewer};
use thieves_coach::timeline::Timeline;
use thieves_coach::{Analyst, Habit, Inquest, after, finish, words};
use thieves_rules::{Move, Position, Replay};

use crate::failure::Failure;
use crate::source::Source;
use crate::{amounts, progress, svg_file};

/// Each position takes a search of its own. No real game comes near this.
pub const MOST_MOVES: usize = 5000;
const DECISIONS_LISTED: usize = 3;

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
    decisions: Vec<Told<'a>>,
}

#[derive(Serialize)]
struct Told<'a> {
    after: usize,
    played: &'a [Move],
    /// The best that could follow the move played.
    then: &'a [Move],
    better: &'a [Move],
    cost: f32,
    reason: String,
    habit: Habit,
}

fn position_of(game: &Replay, decision: &Decision) -> Position {
    after(&game.start.position(), &game.moves[..decision.after])
}

fn told<'a>(game: &Replay, decision: &'a Decision) -> Told<'a> {
    let (played, then) = decision.played.moves.split_at(1);
    Told {
        after: decision.after,
        played,
        then,
        better: &decision.better.moves,
        cost: decision.cost(),
        reason: words::why(&position_of(game, decision), decision),
        habit: decision.habit,
    }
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
    let mut analyst = Analyst::default();
    let (mut review, Inquest { timeline, win, .. }) = thread::scope(|scope| {
        let proofs = scope.spawn(|| prove(&game, options.time));
        let mut reviewer = Reviewer::new(game.start.position(), false);
        let review = finish(|| reviewer.review(&mut analyst, &game, false));
        (review, proofs.join().expect("the search does not panic"))
    });
    let losing = timeline.turning_point().map(|at| {
        let so_far = Replay { start: game.start.clone(), moves: game.moves[..=at].to_vec() };
        finish(|| LosingMove::of(&mut analyst, &so_far, false, &win))
    });
    review.add_proofs(&game, false, &timeline, losing.as_ref());
    let findings = review.findings(&timeline, losing.as_ref());
    bar.finish_and_clear();
    if let Some(path) = &options.svg {
        svg_file::write(path, &plot::draw(&review, &findings, &timeline))?;
    }
    let output = Output {
        version: 1,
        chances: review.chances.iter().map(|chance| chance.figure()).collect(),
        luck: review.luck.filter(|_| review.play().is_some()),
        play: review.play(),
        winnable_until: timeline.last_winnable(),
        lost_from: timeline.first_lost(),
        decisions: review
            .decisions
            .iter()
            .take(DECISIONS_LISTED)
            .map(|it| told(&game, it))
            .collect(),
    };
    let text = match options.json {
        true => serde_json::to_string(&output).expect("plain data"),
        false => describe(&game, &review, &findings, &timeline),
    };
    Ok(writeln!(io::stdout(), "{text}")?)
}

fn prove(game: &Replay, time: Duration) -> Inquest {
    let (mut inquest, began) = (Inquest::new(game), Instant::now());
    while began.elapsed() < time && inquest.work(u64::MAX).is_pending() {}
    inquest
}

fn describe(game: &Replay, review: &Review, findings: &[Finding], timeline: &Timeline) -> String {
    let paragraph = |finding: &Finding| {
        let (decision, position) = (finding.decision(), position_of(game, finding.decision()));
        let (label, answer) = words::finding(&position, finding, true);
        let made = match finding {
            Finding::GoodFind(_) => String::new(),
            _ => format!(", {}", words::step(&position, decision.made())),
        };
        format!("Move {}{made}. {label} {answer}", decision.after + 1)
    };
    let end = after(&game.start.position(), &game.moves);
    let ending = words::summary(review, findings, timeline, &end, false);
    findings.iter().map(paragraph).chain([ending]).collect::<Vec<_>>().join("\n\n")
}
