//! The coach's sentences.

use thieves_rules::{Action, Card, Move, Place, Position, View};
use thieves_solver::{Hint, Player};

/// More would cover the cards on a phone. The rest can be stepped through.
const MOST_STEPS_TOLD: usize = 5;

/// "It would bury the two of clubs. Better: the nine of spades from pile 2 to pile 1 (empties pile 2)."
pub fn why_better(player: &mut Player, position: &Position, played: Move) -> String {
    let better = the_hint(player, position, "Better");
    // A draw's reason may already say what is wrong with this very move.
    match Hint::drawback(position, played).filter(|drawback| !better.contains(drawback)) {
        Some(drawback) => format!("It would {drawback}. {better}"),
        None => better,
    }
}

pub fn the_hint(player: &mut Player, position: &Position, lead: &str) -> String {
    match player.hint(&View::of(position)) {
        Some(hint) => format!("{lead}: {}.", with_reason(position, &hint)),
        None => "No move makes progress.".to_owned(),
    }
}

/// A draw's reason names the draw itself.
pub fn with_reason(position: &Position, hint: &Hint) -> String {
    match hint.next {
        Move::Draw => hint.reason.replacen(':', ", since", 1),
        next => format!("{} ({})", position.describe(next), hint.reason),
    }
}

fn symbol(card: Card) -> String {
    let suit = ['♣', '♠', '♥', '♦'][card.suit() as usize];
    format!("{}{suit}", card.rank().letter().to_string().replace('T', "10"))
}

/// With whether there is more of it to step through. A plan of one move is told with its reason,
/// since it has nothing else to add.
pub fn whole_plan(player: &mut Player, view: &View) -> (String, bool) {
    match &player.plan(view)[..] {
        [] | [_] => (the_hint(player, view.stand_in(), "The plan is one move"), false),
        moves => plan(view.stand_in(), moves),
    }
}

/// "The plan: 9♠ to pile 1, A♦ home, turn a card." A run that moves card by card is one step.
fn plan(start: &Position, mut moves: &[Move]) -> (String, bool) {
    let (mut position, mut steps) = (start.clone(), Vec::new());
    while let Some(&first) = moves.first().filter(|_| steps.len() < MOST_STEPS_TOLD) {
        let (step, length) = position.opening_run(moves.iter().copied()).unwrap_or((first, 1));
        steps.push(match Action::of_step(&position, step) {
            Ok(Action::Carry(lift, to)) => {
                let run = if lift.count() > 1 { " and its run" } else { "" };
                let to = match (lift.place(), to) {
                    (_, Place::Pile(_)) => format!("to pile {to}"),
                    (Place::Foundation(_), _) => "across".to_owned(),
                    _ => "home".to_owned(),
                };
                format!("{}{run} {to}", symbol(lift.card(&position)))
            }
            Ok(Action::Redeal) => "turn the waste over".to_owned(),
            Ok(Action::DealRow) => "deal a row".to_owned(),
            Ok(Action::Shift) => "shift".to_owned(),
            _ => "turn a card".to_owned(),
        });
        moves[..length].iter().for_each(|&made| _ = position.play(made));
        moves = &moves[length..];
    }
    let end = if moves.is_empty() { "" } else { ", and so on" };
    // Where nothing is hidden, the rest is the whole game, which Show me plays.
    let has_more = !moves.is_empty() && start.rules().hides_cards();
    (format!("The plan: {}{end}.", steps.join(", ")), has_more)
}
