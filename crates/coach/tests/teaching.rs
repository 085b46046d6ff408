//! What the coach says is true, and rests only on what the player could see.

use thieves_coach::facts::Fact;
use thieves_coach::review::{Review, Reviewer};
use thieves_coach::school::Curriculum;
use thieves_coach::{Analyst, Chance, Plan, after, finish, played_in_haste, words};
use thieves_rules::{Move, Position, Replay, RuleSet, Start, Turn, parse_moves};
use thieves_solver::Player;

macro_rules! game {
    ($name:literal) => {
        include_str!(concat!("../../../testdata/coach/", $name, ".txt")).parse::<Replay>().unwrap()
    };
}

fn review(game: &Replay) -> Review {
    let (mut reviewer, mut analyst) =
        (Reviewer::new(game.start.position(), false), Analyst::default());
    finish(|| reviewer.review(&mut analyst, game, false))
}

fn best(turn: &Turn) -> Plan {
    let mut analyst = Analyst::default();
    finish(|| analyst.best(turn))
}

fn dealt(text: &str) -> Replay {
    text.parse().unwrap()
}

fn by_hints(text: &str) -> Replay {
    let start = dealt(text).start;
    Replay { moves: Player::default().play_out(&mut start.position()), start }
}

#[test]
fn a_review_is_the_same_whatever_the_order_of_the_cards_that_were_never_turned() {
    let (start, moves) = (dealt("deal: 2").start.position(), vec![Move::Draw; 12]);
    let text = start.to_string();
    let (table, stock) = text.split_once("stock: ").unwrap();
    let mut cards: Vec<&str> = stock.split(' ').collect();
    cards[moves.len()..].reverse();
    let other = dealt(&format!("{table}stock: {}", cards.join(" "))).start;
    let review_of_start = review(&Replay { start: Start::Position(start), moves: moves.clone() });
    assert!(!review_of_start.decisions.is_empty());
    assert_eq!(review_of_start, review(&Replay { start: other, moves }));
}

#[test]
fn a_review_that_was_worked_out_along_the_way_is_the_same_as_a_fresh_one() {
    let game = played_in_haste(dealt("game: spider-two-suits\ndeal: 2").start);
    let (mut reviewer, mut analyst) =
        (Reviewer::new(game.start.position(), false), Analyst::default());
    let detour = Replay { moves: [&game.moves[..9], &[Move::Draw]].concat(), ..game.clone() };
    finish(|| reviewer.review(&mut analyst, &detour, false));
    assert_eq!(finish(|| reviewer.review(&mut analyst, &game, false)), review(&game));
}

#[test]
fn play_is_what_the_players_moves_took_and_luck_is_what_the_cards_did() {
    let game = dealt("deal: 2\nmoves: s s s s s s s s");
    let (review, mut analyst, mut position) =
        (review(&game), Analyst::default(), game.start.position());
    let mut play = 0.0;
    for before in &review.chances[..8] {
        let drawn = analyst.estimate(&Turn::at(&position, false), &[Move::Draw]);
        play += drawn.figure().unwrap() - before.figure().unwrap();
        position.play(Move::Draw).unwrap();
    }
    assert!(play < -0.02 && (review.play().unwrap() - play).abs() < 0.002, "{play} {review:?}");
    assert_eq!(self::review(&dealt("deal: 2\nmoves: 2-1 2-f")).luck.map(f32::abs), Some(0.0));
}

#[test]
fn moves_that_only_reorder_a_plan_cost_nothing() {
    let (mut position, mut analyst, mut reordered) =
        (dealt("deal: 2").end().unwrap(), Analyst::default(), 0);
    while position.stock().len() > 30 {
        let turn = Turn::at(&position, false);
        let best = finish(|| analyst.best(&turn));
        if let [first, second, rest @ ..] = &best.moves[..]
            && !rest.is_empty()
            && let swapped = (Replay {
                start: Start::Position(position.clone()),
                moves: [&[*second, *first], rest].concat(),
            })
            && swapped.end().is_ok_and(|end| end == after(&position, &best.moves))
        {
            assert_eq!(finish(|| analyst.beginning_with(&turn, &[*second])).chance, best.chance);
            reordered += 1;
        }
        position = after(&position, &best.moves);
    }
    assert!(reordered > 0);
}

#[test]
fn the_ranked_plans_begin_with_the_hint_and_fall_in_chance() {
    for text in ["deal: 2\nmoves: 2-1", "game: spider\ndeal: 9", "game: crescent\ndeal: 2"] {
        let (turn, mut analyst) = (Turn::of(&dealt(text), false), Analyst::default());
        let plans = finish(|| analyst.ranked(&turn));
        assert!(plans.len() > 1 && plans[0] == best(&turn), "{plans:?}");
        assert!(plans.iter().filter_map(|plan| plan.chance.figure()).is_sorted_by(|a, b| a >= b));
    }
}

#[test]
fn a_game_that_the_hints_lose_ends_at_nothing_and_they_are_never_blamed() {
    for deal in [3, 7, 8] {
        let game = by_hints(&format!("game: spider\ndeal: {deal}"));
        let review = review(&game);
        let end = f32::from(game.end().unwrap().is_won());
        assert_eq!(
            (review.chances.last().unwrap().figure(), review.decisions.len()),
            (Some(end), 0)
        );
    }
    assert_eq!(best(&Turn::of(&game!("spider-one-pile"), false)).chance, Chance::Lost);
}

#[test]
fn a_hint_in_the_middle_of_a_turn_is_the_same_whatever_was_asked_before() {
    let (game, mut analyst) = (game!("spider-mid-turn"), Analyst::default());
    let mut earlier = game.clone();
    earlier.moves.pop();
    finish(|| analyst.ranked(&Turn::of(&earlier, false)));
    let turn = Turn::of(&game, false);
    assert_eq!(finish(|| analyst.best(&turn)), best(&turn));
}

#[test]
fn a_spent_budget_is_no_proof() {
    let long_runs = best(&Turn::of(&game!("long-runs"), false));
    assert_ne!(long_runs.chance, Chance::Lost);
    let no_way_on = best(&Turn::of(&game!("spider-no-way-on"), false));
    assert!(
        !no_way_on.moves.is_empty() || no_way_on.chance == Chance::Estimate(0.0),
        "{no_way_on:?}"
    );
}

#[test]
fn with_no_card_hidden_a_chance_is_exact() {
    let classic = Curriculum::shipped(&RuleSet::FORTY_THIEVES);
    for puzzle in ["200465-0", "201142-0"].map(|id| classic.problem(id).unwrap()) {
        let (turn, mut analyst) = (Turn::at(&puzzle.position(), false), Analyst::default());
        assert_eq!(finish(|| analyst.best(&turn)).chance, Chance::Won);
        assert_eq!(
            finish(|| analyst.beginning_with(&turn, &[puzzle.tempting])).chance,
            Chance::Lost
        );
    }
}

#[test]
fn with_the_stock_open_a_ruling_is_a_proof() {
    let (turn, mut analyst) = (Turn::of(&game!("open-stock-loser"), true), Analyst::default());
    let tried = finish(|| analyst.beginning_with(&turn, &parse_moves("w-5").unwrap()));
    assert_eq!((best(&turn).chance, tried.chance), (Chance::Won, Chance::Lost));
    let turn = Turn::of(&game!("open-stock-hint"), true);
    let hinted = best(&turn).moves[0];
    assert_eq!(finish(|| analyst.beginning_with(&turn, &[hinted])).chance, Chance::Won);
}

#[test]
fn a_won_game_has_no_hint_though_shifts_are_left() {
    let won = dealt("game: crescent\nfoundations: KC KS KH KD\nfalling: AC AS AH AD\nredeals: 2");
    assert_eq!(best(&Turn::of(&won, false)), Plan { moves: Vec::new(), chance: Chance::Won });
}

fn reason_for(position: &Position, made: Move) -> String {
    let game = Replay { start: Start::Position(position.clone()), moves: vec![made] };
    let turn = Turn::of(&Replay { moves: Vec::new(), ..game }, false);
    let mut analyst = Analyst::default();
    let played = finish(|| analyst.beginning_with(&turn, &[made]));
    words::why(position, &thieves_coach::review::Decision::new(0, position, played, best(&turn)))
}

#[test]
fn the_wrong_twin_is_told_that_it_took_the_foundation() {
    let decisions = review(&game!("wrong-twin")).decisions;
    let is_about_twins =
        |fact| matches!(fact, Some(Fact::SendsTwin { .. } | Fact::KeepsFoundation(_)));
    assert!(decisions.iter().any(|decision| is_about_twins(decision.fact)), "{decisions:?}");
    let classic = Curriculum::shipped(&RuleSet::FORTY_THIEVES);
    let puzzles = ["empty-pile", "twins"].map(|id| classic.problem(id).unwrap());
    let [gap, twins] = puzzles.map(|it| reason_for(&it.position(), it.tempting));
    assert!(twins.ends_with("gives the foundation to the twin 10♥ in pile 4."), "{twins}");
    assert!(twins.starts_with("Better: 10♥ home from pile 4, which frees the J♥. "), "{twins}");
    assert!(gap.contains("empt"), "{gap}");
}
