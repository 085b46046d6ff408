//! The taught strategy does as it is told, and a game's assessment agrees with its review.

use std::collections::HashSet;

use thieves_coach::review::Reviewer;
use thieves_coach::school::{OwnMoves, Weigher};
use thieves_coach::{Analyst, after, finish, played_in_haste, positions};
use thieves_rules::{Move, Position, Replay, RuleSet, Start, View};
use thieves_solver::taught::Strategy;

fn start(game: &str, deal: u32) -> Start {
    Start::Deal(game.parse().unwrap(), deal.to_string().parse().unwrap())
}

/// As How to play gives it, by the plain rules.
fn points(position: &Position) -> i32 {
    let rules = position.rules();
    let pairs = (0..rules.piles).flat_map(|pile| position.pile(pile).windows(2));
    let breaks = pairs.filter(|pair| !rules.builds(pair[1], pair[0])).count();
    let empties = position.empty_piles();
    let gains = position.cards_home() + 2 * empties + 2 * usize::from(empties > 0);
    gains as i32 - (breaks + 2 * position.waste().len()) as i32
}

fn one_step_on(position: &Position) -> Vec<Position> {
    let whole_runs = position.with_whole_runs();
    let moves_of = |made: Move| match made {
        Move::Draw => None,
        Move::Carry {
            from: thieves_rules::Place::Pile(from),
            to: Some(thieves_rules::Place::Pile(to)),
            count,
        } => {
            let splits =
                position.pile(to).is_empty() && usize::from(count) < position.run_length(from);
            position.card_by_card(from, to, count).ok().filter(|_| !splits)
        }
        Move::Carry { .. } => Some(vec![made]),
    };
    let moved =
        whole_runs.legal_moves().into_iter().filter_map(moves_of).map(|it| after(position, &it));
    moved.map(|it| after(&it, &it.safe_moves_home())).collect()
}

#[test]
fn the_taught_player_turns_a_card_only_where_no_five_steps_gain() {
    let mut draws = 0;
    for deal in 1..=3 {
        let start = start("forty-thieves", deal);
        let game = Replay { moves: Strategy::taught().play(&start.position()), start };
        for (position, _) in
            positions(&game).iter().zip(&game.moves).filter(|it| *it.1 == Move::Draw)
        {
            // With more empty piles there are too many lines for the plain rules.
            let mut level =
                HashSet::from_iter((position.empty_piles() < 2).then(|| position.clone()));
            draws += level.len();
            for _ in 0..5 {
                level = level.iter().flat_map(one_step_on).collect::<HashSet<_>>();
                assert!(level.iter().all(|it| points(it) <= points(position)), "{position}");
            }
        }
    }
    assert!(draws > 100);
}

#[test]
fn the_taught_player_never_peeks() {
    let deal = Position::deal(RuleSet::FORTY_THIEVES, "2".parse().unwrap());
    let moves = Strategy::taught().play(&deal);
    for (at, _) in moves.iter().enumerate().filter(|it| *it.1 == Move::Draw).step_by(9) {
        let position = after(&deal, &moves[..=at]);
        let turn = |position: &Position| {
            Vec::from_iter(
                Strategy::taught().play(position).into_iter().take_while(|&it| it != Move::Draw),
            )
        };
        assert_eq!(turn(&position), turn(View::of(&position).stand_in()));
    }
}

#[test]
fn the_faults_that_are_counted_are_the_reviews_decisions() {
    for (game, deal) in [("forty-thieves", 2), ("forty-thieves", 7), ("spider", 2), ("indian", 2)] {
        let (game, mut analyst) = (played_in_haste(start(game, deal)), Analyst::default());
        let mut reviewer = Reviewer::new(game.start.position(), false);
        let mut decisions = finish(|| reviewer.review(&mut analyst, &game, false)).decisions;
        decisions.sort_by_key(|decision| decision.after);
        let mut weigher = Weigher::new(&game, OwnMoves::ALL);
        finish(|| weigher.work(&mut analyst));
        let told = |it: &thieves_coach::review::Decision| (it.after, it.habit, it.cost());
        assert!(!decisions.is_empty());
        assert_eq!(
            Vec::from_iter(weigher.faults.iter().map(told)),
            Vec::from_iter(decisions.iter().map(told))
        );
    }
}
