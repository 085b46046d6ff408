//! What the coach says is true, and rests only on what the player could see.

use thieves_coach::Judge;
use thieves_coach::deals::Grade;
use thieves_coach::review::{Review, Reviewer};
use thieves_rules::{Action, Move, Position, Replay, RuleSet, Start, View};
use thieves_solver::Player;

fn review(start: Position, moves: &[Move]) -> Review {
    let game = Replay { start: Start::Position(start), moves: moves.to_vec() };
    let (mut reviewer, mut judge) = (Reviewer::new(&game), Judge::default());
    while !reviewer.work(&mut judge) {}
    reviewer.review
}

fn deal(number: u32) -> Position {
    Position::deal(RuleSet::FORTY_THIEVES, number.to_string().parse().unwrap())
}

/// The number of moves that a reason counts on, and what it says that they bring about.
fn is_promise_kept(reason: &str, before: &Position, later: &[Position]) -> Option<bool> {
    let (claim, count) = reason.strip_suffix(" moves")?.rsplit_once(" in ")?;
    let count =
        2 + ["two", "three", "four", "five", "six"].iter().position(|&it| it == count).unwrap();
    let after = &later[count - 1];
    Some(match claim.strip_prefix("empties pile") {
        Some(piles) => {
            piles.split([' ', ',']).filter_map(|it| it.parse::<u8>().ok()).all(|number| {
                let pile = number - 1;
                after.pile(pile).is_empty() && later[0].pile(pile).len() <= before.pile(pile).len()
            })
        }
        None => claim == "wins the game" && after.is_won(),
    })
}

#[test]
fn through_ten_wins_no_reason_only_restates_its_move_and_every_count_is_kept() {
    let mut promises = 0;
    for number in Grade::Easy.deals(&RuleSet::FORTY_THIEVES, "").into_iter().take(10) {
        let (mut player, mut hints) = (Player::default(), Vec::new());
        let mut line = vec![Position::deal(RuleSet::FORTY_THIEVES, number)];
        while let Some(hint) = player.hint(&View::of(&line[hints.len()])) {
            line.push(line[hints.len()].clone());
            line[hints.len() + 1].play(hint.next).unwrap();
            hints.push(hint);
        }
        assert!(line[hints.len()].is_won());
        for (at, hint) in hints.iter().enumerate() {
            let reason = &hint.reason;
            let restates = match Action::of(&line[at], hint.next).unwrap() {
                Action::Carry(lift, _) => {
                    let card = lift.card(&line[at]).name();
                    ["sends", "gets", "moves"]
                        .iter()
                        .any(|verb| reason.starts_with(&format!("{verb} the {card}")))
                }
                _ => !reason.starts_with("turn a card: "),
            };
            assert!(!restates, "deal {number}, hint {at}: {reason}");
            let is_kept = is_promise_kept(reason, &line[at], &line[at + 1..]);
            assert_ne!(is_kept, Some(false), "deal {number}, hint {at}: {reason}");
            promises += usize::from(is_kept.is_some());
        }
    }
    assert!(promises > 100, "{promises}");
}

#[test]
fn a_review_is_the_same_whatever_the_order_of_the_cards_that_were_never_turned() {
    let (start, moves) = (deal(2), [Move::Draw; 12]);
    let text = start.to_string();
    let (table, stock) = text.split_once("stock: ").unwrap();
    let mut cards: Vec<&str> = stock.split(' ').collect();
    cards[moves.len()..].reverse();
    let other =
        format!("{table}stock: {}", cards.join(" ")).parse::<Replay>().unwrap().end().unwrap();
    let review_of_start = review(start, &moves);
    assert!(!review_of_start.decisions.is_empty());
    assert_eq!(review_of_start, review(other, &moves));
}

#[test]
fn following_the_hints_costs_nothing_even_in_a_game_that_they_lose() {
    let mut end = deal(1);
    let moves = Player::default().play_out(&mut end);
    let review = review(deal(1), &moves);
    assert!(!end.is_won() && review.decisions.is_empty());
    assert_eq!((review.play, review.luck), (Some(0.0), Some(-review.chances[0])));
}

#[test]
fn moves_that_only_reorder_a_plan_cost_nothing() {
    let (mut position, mut player, mut judge) = (deal(2), Player::default(), Judge::default());
    let mut reordered = 0;
    while position.stock().len() > 30 {
        let (plan, mut end) = (player.plan(&View::of(&position)), position.clone());
        plan.iter().for_each(|&made| _ = end.play(made));
        if let [first, second, rest @ ..] = &plan[..] {
            let (swapped, mut other) = ([&[*second, *first], rest].concat(), position.clone());
            if *second != Move::Draw
                && swapped.iter().all(|&made| other.play(made).is_ok())
                && other == end
            {
                assert_eq!(judge.weigh(&position, &swapped, 1).unwrap().cost(), 0.0);
                reordered += 1;
            }
        }
        position = end;
    }
    assert!(reordered > 0);
}
