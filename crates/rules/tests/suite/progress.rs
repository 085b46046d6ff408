use thieves_rules::{Position, Progress, ProgressSearch};

use crate::{mv, position, with_piles};

fn outlook(position: &Position) -> Progress {
    let mut search = ProgressSearch::new(position);
    std::iter::repeat_with(|| search.advance(1)).flatten().next().unwrap()
}

fn blocked_with(first_piles: [&str; 4]) -> Position {
    with_piles(&[&first_piles[..], &["KC", "KC", "KS", "KS", "KH", "KH"]].concat())
}

#[test]
fn a_card_that_only_shuttles_is_no_progress() {
    let game = blocked_with(["9C 8C", "9C", "5D", "5D"]);
    assert_eq!(game.legal_moves(), [mv("1-2")]);
    assert_eq!(outlook(&game), Progress::Impossible);
}

#[test]
fn progress_is_found_behind_several_moves() {
    let game = blocked_with(["AH 7C 8C", "9C", "5D", "5D"]);
    assert_eq!(outlook(&game), Progress::Towards(mv("1-2")));
}

#[test]
fn a_pile_that_can_be_emptied_frees_the_waste() {
    let game = blocked_with(["8C", "9C", "5D", "5D"]);
    assert_eq!(outlook(&game), Progress::Towards(mv("1-2")));
}

#[test]
fn a_stock_to_turn_is_progress() {
    assert_eq!(outlook(&position("deal: 2")), Progress::Towards(mv("s")));
}
