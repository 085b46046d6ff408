use serde_json::Value;

use crate::{complaint, printed, rows, thieves};

const WINS: &str = include_str!("../../../../testdata/wins.txt");

/// Sixty moves of a win in deal 2, and then draws, of which the 25th is proved to lose.
fn blunder() -> String {
    let win = WINS.lines().next().unwrap().strip_prefix("2: ").unwrap();
    win.split(' ').take(60).chain(["s"; 25]).collect::<Vec<_>>().join(" ")
}

fn json(args: &[&str], source: &str) -> Value {
    rows(&printed(thieves(&[args, &["-", "--json"]].concat()).write_stdin(source))).remove(0)
}

#[test]
fn a_review_splits_luck_from_play_and_proves_the_losing_move() {
    let source = format!("deal: 2\nmoves: {}", blunder());
    let review = json(&["review", "--time", "10m"], &source);
    let number = |value: &Value| value.as_f64().unwrap();
    let chances: Vec<f64> = review["chances"].as_array().unwrap().iter().map(number).collect();
    assert_eq!(
        (chances.len(), &review["winnable_until"], &review["lost_from"]),
        (86, &84.into(), &85.into())
    );
    assert_eq!(chances[85], number(&json(&["hint"], &source)["chance"]));
    assert!(
        (number(&review["luck"]) + number(&review["play"]) - chances[85] + chances[0]).abs() < 1e-6
    );
    let costs: Vec<f64> =
        review["decisions"].as_array().unwrap().iter().map(|it| number(&it["cost"])).collect();
    assert!(costs.len() == 3 && costs.is_sorted_by(|a, b| a >= b) && costs[2] > 0.0, "{review}");
}

#[test]
fn a_review_reads_as_text_and_draws_a_picture() {
    let svg = tempfile::NamedTempFile::new().unwrap();
    let mut review =
        thieves(&["review", "--deal", "393", "--moves", "s s s", "--time", "1m", "--svg"]);
    let text = printed(review.arg(svg.path()));
    assert!(text.contains("No play could have won"), "{text}");
    assert!(std::fs::read_to_string(&svg).unwrap().contains("<polyline"));
}

#[test]
fn sending_a_suits_last_card_home_can_be_the_move_that_loses_crescent() {
    let source = "game: crescent\nfoundations: QC KS 6H KD\nfalling: AC AS AH AD\n\
                  1: KH JH KC\n2: 8H TH 7H QH 9H\nmoves: 1-f";
    let review = json(&["review"], source);
    assert_eq!((&review["winnable_until"], &review["lost_from"]), (&0.into(), &1.into()));
}

#[test]
fn a_game_past_the_limit_is_refused() {
    let pack: String = thieves_rules::Card::deck().map(|card| format!(" {card} {card}")).collect();
    let source =
        format!("1: AC\nstock:{}\nmoves:{}", pack.replacen(" AC", "", 1), " 1-2 2-1".repeat(2501));
    assert!(
        complaint(thieves(&["review", "-"]).write_stdin(source), 2).contains("at most 5000 moves")
    );
}
