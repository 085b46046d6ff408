//! Reviews.

use thieves_rules::{Card, Move, Place, Position, RuleSet};
use thieves_words::{paragraph, say};

use super::cards::{fall, step};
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
        0.2.. => say!(blunder),
        0.08.. => say!(mistake),
        LEAST_COST_SHOWN.. => say!(slip),
        _ => say!(a_shade_worse),
    }
}

/// "Better: turn a card. That leaves the 6♠ free for the other 5♠."
pub fn why(position: &Position, decision: &Decision) -> String {
    instead("better", position, decision)
}

fn instead(lead: &str, position: &Position, decision: &Decision) -> String {
    let Decision { better, fact, soon, .. } = decision;
    let why = match fact {
        Some(fact) => Some(say!(that_gains, gain = timed(*fact, *soon))),
        None if better.chance == Chance::Won => None,
        None => Some(say!(matter_of_judgement).to_owned()),
    };
    let (step, freed) = (step(position, better.moves[0]), under_twin(position, decision));
    paragraph([Some(say!(instead, lead, step, freed)), why])
}

/// Where the better move sends the other twin home, the card beneath that one is the point of it.
fn under_twin(position: &Position, decision: &Decision) -> Option<Card> {
    let Some(Fact::SendsTwin { card, pile }) = decision.fact else { return None };
    let &[.., beneath, top] = &position.pile(pile)[position.face_down(pile)..] else { return None };
    (top == card && decision.better.moves[0] == Move::home(Place::Pile(pile))).then_some(beneath)
}

pub(super) fn carries(made: Move) -> bool {
    made != Move::Draw
}

/// "You chose to play 9♠ to pile 1."
pub fn chose(position: &Position, made: Move) -> String {
    say!(you_chose, carries = carries(made), step = step(position, made))
}

/// The same, with what was wrong with it.
pub(super) fn chose_wrongly(position: &Position, decision: &Decision) -> String {
    let made = decision.made();
    say!(
        you_chose_wrongly,
        carries = carries(made),
        step = step(position, made),
        fault = instance(position, decision)
    )
}

/// A finding's label, and what to say after it. Until it `is_answered`, that is the move played.
pub fn finding(position: &Position, finding: &Finding, is_answered: bool) -> (String, String) {
    let (decision, made) = (finding.decision(), finding.decision().made());
    let losing = |question| (say!(the_losing_move).to_owned(), "to-win", question);
    let (label, lead, question) = match finding {
        Finding::GoodFind(Decision { better, fact, soon, .. }) => {
            let tempting =
                say!(it_was_tempting, carries = carries(made), step = step(position, made));
            let gain = fact.map(|fact| say!(your_way_gains, gain = timed(fact, *soon)));
            return (
                say!(well_found, step = step(position, better.moves[0])),
                paragraph([Some(tempting), gain]),
            );
        }
        Finding::Cost(Decision { better, played, .. }) => {
            match fall(better.chance, played.chance) {
                Some(fall) => (
                    say!(cost_of_move, severity = severity(decision.cost()), fall),
                    "better",
                    say!(what_was_better),
                ),
                None => losing(say!(what_still_wins)),
            }
        }
        Finding::Lost(LosingMove { blame, .. }) => match blame {
            Blame::Mistake | Blame::Unweighed => losing(say!(what_still_wins)),
            Blame::BadLuck => (say!(bad_luck).to_owned(), "hindsight", say!(it_looked_sound)),
            Blame::TooDeep => losing(say!(hint_missed_it_too)),
        },
    };
    let played = match decision.played.chance {
        _ if is_answered => return (label, instead(lead, position, decision)),
        Chance::Estimate(_) => chose_wrongly(position, decision),
        _ => chose(position, made),
    };
    (label, paragraph([Some(&*played), Some(question)]))
}

/// What is proved of a game with every card known. It blames a move only where both sides of it are.
fn proofs(timeline: &Timeline, is_won: bool) -> String {
    let &Timeline { moves, open_from, lost_from, .. } = timeline;
    match (timeline.turning_point(), open_from, timeline.first_lost()) {
        (Some(_), ..) => say!(move_lost_the_game, lost_from),
        _ if is_won => say!(you_won_review).to_owned(),
        _ if open_from > moves => say!(can_still_be_won).to_owned(),
        (.., Some(0)) => say!(never_winnable).to_owned(),
        (_, 0, Some(_)) => say!(deal_not_known).to_owned(),
        (_, 0, None) => say!(game_not_known).to_owned(),
        (.., Some(_)) => {
            say!(win_slipped_away, open_from, lost_from)
        }
        (.., None) => say!(win_was_there, open_from),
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
        true => say!(still_looking).to_owned(),
        false if end.unknown_cards() > 0 => say!(review_without_verdict).to_owned(),
        false => proofs(timeline, end.is_won()),
    };
    let is_bad_luck = |it: &Finding| matches!(it, Finding::Lost(it) if it.blame == Blame::BadLuck);
    let luck = match review.luck {
        _ if is_searching => None,
        _ if findings.iter().any(is_bad_luck) => Some(say!(could_not_have_known)),
        Some(luck) if luck >= LEAST_LUCK_TOLD && end.is_won() => Some(say!(cards_were_kind)),
        Some(luck) if luck <= -LEAST_LUCK_TOLD && !end.is_won() => Some(say!(cards_were_unkind)),
        _ => None,
    };
    let lesson = lesson(findings, end.rules());
    let is_sound =
        review.has_estimates() && review.decisions.iter().all(|it| !it.is_worth_showing());
    let lesson = lesson.as_deref().or((is_sound && !is_searching).then_some(say!(played_soundly)));
    paragraph([Some(&*proofs), luck, lesson])
}

/// From the first of the findings that are the player's fault, which is the one that mattered most.
fn lesson(findings: &[Finding], rules: &RuleSet) -> Option<String> {
    let is_players_fault = |finding: &&Finding| match finding {
        Finding::Lost(losing) => losing.blame == Blame::Mistake,
        Finding::Cost(_) => true,
        Finding::GoodFind(_) => false,
    };
    let Decision { after, habit, .. } = findings.iter().find(is_players_fault)?.decision();
    Some(say!(lesson_of_move, number = after + 1, cure = cure(*habit, rules)))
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
