//! Rules on a move that the player tries: fairly where cards are hidden, and else by proof.

use thieves_rules::{Move, Position, View};
use thieves_solver::{Hint, Player, Verdict};

use crate::judge::{Judge, better_way, is_harmless, moves_to_get_ready};
use crate::review::{percent, points};
use crate::timeline::FIRST_ROUND;
use crate::verdicts::{Searcher, verdict};
use crate::wording::{the_hint, why_better, with_reason};

/// Many times what any listed puzzle takes. One from a player's own game may take more.
const PUZZLE_NODES: u64 = 400_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Outcome {
    /// Nothing is decided yet, so the player may move again.
    GoOn,
    Right,
    Wrong,
    /// The player asked for the answer.
    Shown,
}

#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Ruling {
    pub outcome: Outcome,
    /// Moves to step through: the answer, or what follows a wrong try.
    pub line: Vec<Move>,
    pub text: String,
}

fn ruling(outcome: Outcome, text: impl Into<String>) -> Ruling {
    Ruling { outcome, line: Vec::new(), text: text.into() }
}

/// The position before the last of some legal moves, and that move.
fn last_step(start: &Position, moves: &[Move]) -> Option<(Position, Move)> {
    let (&last, earlier) = moves.split_last()?;
    let mut position = start.clone();
    earlier.iter().for_each(|&made| _ = position.play(made));
    Some((position, last))
}

/// A sentence after a space, or nothing.
fn it_would(position: &Position, made: Move) -> String {
    Hint::drawback(position, made).map_or(String::new(), |it| format!(" It would {it}."))
}

/// For a move that could not be wrong.
fn nothing_yet(position: &Position, made: Move) -> Ruling {
    let why =
        if position.can_be_taken_back(made) { "can be moved back" } else { "is safe at home" };
    ruling(
        Outcome::GoOn,
        format!("Nothing is lost: that card {why}. Go on, to the move that decides it."),
    )
}

/// With no moves, it gives the answer.
pub fn fairly(judge: &mut Judge, start: &Position, moves: &[Move], tells_better: bool) -> Ruling {
    let Some((position, last)) = last_step(start, moves) else {
        let text = the_hint(&mut judge.player, start, "The hint");
        return Ruling {
            line: judge.player.plan(&View::of(start)),
            ..ruling(Outcome::Shown, text)
        };
    };
    let better = better_way(&mut judge.player, start);
    let is_hinted = |way: &[Move]| way.iter().any(|&hinted| position.are_alike(hinted, last));
    if is_harmless(&position, last) && better.last() != Some(&last) {
        return match is_hinted(&better) {
            true => ruling(Outcome::GoOn, "The hint begins that way too. What comes next?"),
            false => nothing_yet(&position, last),
        };
    }
    let Some(weighed) = judge.weigh(start, moves, moves.len()) else {
        // A game with no chances has only the hint to go by.
        return match is_hinted(&better_way(&mut judge.player, &position)) {
            true => ruling(Outcome::Right, "The hint would do the same."),
            false => ruling(
                Outcome::Wrong,
                why_better(&mut judge.player, &position, last).replace("Better", "The hint"),
            ),
        };
    };
    let (before, after) = (percent(weighed.before), percent(weighed.after));
    match weighed.cost() > 0.0 {
        true => {
            let why = match tells_better {
                true => format!(" {}", why_better(&mut judge.player, &position, last)),
                false => it_would(&position, last),
            };
            let cost = points(weighed.cost());
            ruling(
                Outcome::Wrong,
                format!("That costs {cost} points: about {after}, against {before}.{why}"),
            )
        }
        false if is_hinted(&better) => ruling(
            Outcome::Right,
            format!("That is the hint’s move too. The chance is about {after}."),
        ),
        false if position.reveals(last) => ruling(
            Outcome::Right,
            format!("As good as the hint, as far as can be told: about {after}."),
        ),
        false => {
            let cost = match Hint::drawback(&position, last) {
                Some(drawback) => format!("It would {drawback}, but that costs little"),
                None => "That costs nothing".to_owned(),
            };
            let text = format!("{cost}: still about {after}. Go on, up to the next card.");
            ruling(Outcome::GoOn, text)
        }
    }
}

/// Does a slice of the work. With no moves, it gives the answer.
pub fn by_proof(
    searcher: &mut Searcher,
    player: &mut Player,
    start: &Position,
    moves: &[Move],
) -> Option<Ruling> {
    let Some((before, last)) = last_step(start, moves) else {
        return Some(match searcher.work(start, PUZZLE_NODES, true)? {
            Verdict::Winnable(line) if let Some(text) = answer(start, &line) => {
                Ruling { line, ..ruling(Outcome::Shown, text) }
            }
            _ => ruling(Outcome::Shown, "No win was found."),
        });
    };
    let mut position = before.clone();
    position.play(last).ok();
    Some(match searcher.work(&position, PUZZLE_NODES, false)? {
        Verdict::Winnable(_) if is_harmless(&before, last) && !position.is_won() => {
            nothing_yet(&before, last)
        }
        Verdict::Winnable(line) => {
            let why = Hint::along(&before, &[&[last], &line[..]].concat());
            let why =
                why.map_or(String::new(), |hint| format!(": {}", with_reason(&before, &hint)));
            ruling(Outcome::Right, format!("Right, and the game can still be won{why}."))
        }
        Verdict::Unwinnable
            if !before.rules().hides_cards()
                && verdict(start, FIRST_ROUND) == Verdict::Unwinnable =>
        {
            ruling(Outcome::GoOn, "No move wins from here: the game was lost before this one.")
        }
        Verdict::Unwinnable => refutation(player, &before, last, position),
        Verdict::Unknown => {
            ruling(Outcome::GoOn, "Whether that still wins is not known. Go on, or try again.")
        }
    })
}

/// Names the first move of a win that could be wrong.
fn answer(start: &Position, win: &[Move]) -> Option<String> {
    let ready = moves_to_get_ready(start, win).min(win.len().checked_sub(1)?);
    let (position, _) = last_step(start, &win[..=ready])?;
    let deciding = with_reason(&position, &Hint::along(&position, &win[ready..])?);
    Some(match ready {
        0 => format!("A win begins: {deciding}. Step on to see the rest."),
        _ => format!("Move {} decides it: {deciding}. Step on to see the way there.", ready + 1),
    })
}

fn refutation(
    player: &mut Player,
    before: &Position,
    last: Move,
    mut position: Position,
) -> Ruling {
    let line = player.play_out(&mut position);
    let drawback = it_would(before, last);
    let stuck = match position.waste().last() {
        Some(card) => format!("the {} stuck on the waste", card.name()),
        None => format!("{} cards home", position.cards_home()),
    };
    let end = if line.is_empty() { "That leaves" } else { "Step on: the best try ends with" };
    Ruling {
        line,
        ..ruling(Outcome::Wrong, format!("No moves win after that.{drawback} {end} {stuck}."))
    }
}
