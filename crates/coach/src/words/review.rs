//! Reviews.

use thieves_rules::{Card, Move, Place, Position, RuleSet};

use super::cards::{fall, step, symbol};
use super::facts::timed;
use super::habits::{cure, instance};
use crate::facts::Fact;
use crate::plan::Chance;
use crate::review::{Blame, Decision, Finding, LEAST_COST_SHOWN, LosingMove, Review};
use crate::timeline::Timeline;

/// Luck is named only where it moved the chance by so much.
const LEAST_LUCK_TOLD: f32 = 0.2;

pub fn severity(cost: f32) -> &'static str {
    match cost {
        0.2.. => "Blunder",
        0.08.. => "Mistake",
        LEAST_COST_SHOWN.. => "Slip",
        _ => "A shade worse",
    }
}

/// "Better: turn a card. That leaves the 6♠ free for the other 5♠."
pub fn why(position: &Position, decision: &Decision) -> String {
    instead("Better", position, decision)
}

fn instead(lead: &str, position: &Position, decision: &Decision) -> String {
    let Decision { better, fact, soon, .. } = decision;
    let why = match fact {
        Some(fact) => format!(" That {}.", timed(*fact, *soon)),
        None if better.chance == Chance::Won => String::new(),
        None => " It is a matter of judgement.".to_owned(),
    };
    let uncovered =
        under_twin(position, decision).map(|it| format!(", which frees the {}", symbol(it)));
    format!("{lead}: {}{}.{why}", step(position, better.moves[0]), uncovered.unwrap_or_default())
}

/// Where the better move sends the other twin home, the card beneath that one is the point of it.
fn under_twin(position: &Position, decision: &Decision) -> Option<Card> {
    let Some(Fact::SendsTwin { card, pile }) = decision.fact else { return None };
    let &[.., beneath, top] = &position.pile(pile)[position.face_down(pile)..] else { return None };
    (top == card && decision.better.moves[0] == Move::home(Place::Pile(pile))).then_some(beneath)
}

/// "turn a card", "play 9♠ to pile 1"
pub fn deed(position: &Position, made: Move) -> String {
    match made {
        Move::Draw => step(position, made),
        Move::Carry { .. } => format!("play {}", step(position, made)),
    }
}

/// A finding's label, and what to say after it. Until it `is_answered`, that is the move played.
pub fn finding(position: &Position, finding: &Finding, is_answered: bool) -> (String, String) {
    let decision = finding.decision();
    let played = || match (deed(position, decision.made()), decision.played.chance) {
        (deed, Chance::Estimate(_)) => {
            format!("You chose to {deed}: {}.", instance(position, decision))
        }
        (deed, _) => format!("You chose to {deed}."),
    };
    let (label, lead, question) = match finding {
        Finding::GoodFind(Decision { better, fact, soon, .. }) => {
            let gain = fact.map(|fact| format!(" Your way {}.", timed(fact, *soon)));
            let tempting = deed(position, decision.made());
            return (
                format!("Well found: {}.", step(position, better.moves[0])),
                format!("It was tempting to {tempting}.{}", gain.unwrap_or_default()),
            );
        }
        Finding::Cost(Decision { better, played, .. }) => {
            match fall(better.chance, played.chance) {
                Some(fall) => (
                    format!("{}, {fall}.", severity(decision.cost())),
                    "Better",
                    "What was better?",
                ),
                None => ("The losing move.".to_owned(), "To win", "What still wins?"),
            }
        }
        Finding::Lost(LosingMove { blame, .. }) => match blame {
            Blame::Mistake | Blame::Unweighed => {
                ("The losing move.".to_owned(), "To win", "What still wins?")
            }
            Blame::BadLuck => {
                ("Bad luck.".to_owned(), "With hindsight", "It looked sound, but it lost the game.")
            }
            Blame::TooDeep => {
                ("The losing move.".to_owned(), "To win", "The hint missed the win too.")
            }
        },
    };
    (
        label,
        if is_answered {
            instead(lead, position, decision)
        } else {
            format!("{} {question}", played())
        },
    )
}

/// What is proved of a game with every card known. It blames a move only where both sides of it are.
fn proofs(timeline: &Timeline, is_won: bool) -> String {
    let &Timeline { moves, open_from, lost_from, .. } = timeline;
    match (timeline.turning_point(), open_from, timeline.first_lost()) {
        (Some(_), ..) => format!("Move {lost_from} lost the game."),
        _ if is_won => "You won.".to_owned(),
        _ if open_from > moves => "The game can still be won.".to_owned(),
        (.., Some(0)) => "No play could have won these cards.".to_owned(),
        (_, 0, Some(_)) => "Whether this deal could be won is not known.".to_owned(),
        (_, 0, None) => "Whether this game can be won is not known.".to_owned(),
        (.., Some(_)) => {
            format!("The win slipped away somewhere in moves {open_from} to {lost_from}.")
        }
        (.., None) => format!("A win was still there at move {open_from}."),
    }
}

/// What is proved, how the cards fell, and one thing to take away.
pub fn summary(
    review: &Review,
    findings: &[Finding],
    timeline: &Timeline,
    end: &Position,
    is_searching: bool,
) -> String {
    let is_searching = is_searching && !timeline.is_settled();
    let proofs = match is_searching {
        true => "Still looking for a losing move…".to_owned(),
        false if end.unknown_cards() > 0 => "With cards unknown, there is no verdict.".to_owned(),
        false => proofs(timeline, end.is_won()),
    };
    let is_bad_luck = |it: &Finding| matches!(it, Finding::Lost(it) if it.blame == Blame::BadLuck);
    let luck = match review.luck {
        _ if is_searching => None,
        _ if findings.iter().any(is_bad_luck) => Some("You could not have known."),
        Some(luck) if luck >= LEAST_LUCK_TOLD && end.is_won() => Some("The cards were kind."),
        Some(luck) if luck <= -LEAST_LUCK_TOLD && !end.is_won() => Some("The cards were unkind."),
        _ => None,
    };
    let lesson = lesson(findings, end.rules());
    let is_sound =
        review.has_estimates() && review.decisions.iter().all(|it| !it.is_worth_showing());
    let lesson = lesson
        .as_deref()
        .or((is_sound && !is_searching).then_some("You played soundly on what you could see."));
    [Some(&*proofs), luck, lesson].into_iter().flatten().collect::<Vec<_>>().join(" ")
}

/// From the first of the findings that are the player's fault, which is the one that mattered most.
fn lesson(findings: &[Finding], rules: &RuleSet) -> Option<String> {
    let is_players_fault = |finding: &&Finding| match finding {
        Finding::Lost(losing) => losing.blame == Blame::Mistake,
        Finding::Cost(_) => true,
        Finding::GoodFind(_) => false,
    };
    let Decision { after, habit, .. } = findings.iter().find(is_players_fault)?.decision();
    Some(format!("Lesson of move {}: {}.", after + 1, cure(*habit, rules)))
}

#[test]
fn a_move_is_blamed_only_between_a_win_and_a_proof() {
    use crate::timeline::Standing;
    let mut timeline = Timeline::new(3);
    let mut learn = |at, standing| {
        timeline.learn(at, 1, standing);
        proofs(&timeline, false)
    };
    assert_eq!(learn(3, Standing::NotKnown), "Whether this game can be won is not known.");
    assert_eq!(learn(3, Standing::Lost), "Whether this deal could be won is not known.");
    assert_eq!(learn(0, Standing::Winnable), "The win slipped away somewhere in moves 1 to 3.");
    assert_eq!(learn(1, Standing::Lost), "Move 1 lost the game.");
}
