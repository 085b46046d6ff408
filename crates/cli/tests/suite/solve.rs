use serde_json::json;

use crate::{complaint, printed, rows, thieves};

#[test]
fn a_win_is_a_row_whose_moves_win_from_there() {
    let row =
        &rows(&printed(&mut thieves(&["solve", "--deal", "2", "--moves", "2-1 2-f", "--json"])))[0];
    let expected = json!({"version": 1, "game": "forty-thieves", "deal": "2", "after": 2, "player": "solver", "budget": "10s", "verdict": "winnable"});
    assert!(
        expected.as_object().unwrap().iter().all(|(field, value)| row[field] == *value),
        "{row}"
    );
    assert!(row["nodes"].is_u64() && row["seconds"].is_f64());
    let moves: Vec<_> =
        row["moves"].as_array().unwrap().iter().map(|word| word.as_str().unwrap()).collect();
    let end = printed(&mut thieves(&[
        "show",
        "--deal",
        "2",
        "--moves",
        &format!("2-1 2-f {}", moves.join(" ")),
    ]));
    assert!(end.contains("foundations: KC KC KS KS KH KH KD KD"));
}

#[test]
fn every_verdict_exits_0_in_plain_sentences() {
    for (deal, nodes, sentence) in [
        ("2", "100000", "Deal 2 can be won in "),
        ("393", "5000000", "Deal 393 cannot be won"),
        ("1", "100", "Deal 1 may or may not be winnable"),
    ] {
        assert!(
            printed(&mut thieves(&["solve", "--deal", deal, "--nodes", nodes]))
                .starts_with(sentence)
        );
    }
}

#[test]
fn a_typed_position_has_no_deal() {
    let won = "foundations: KC KC KS KS KH KH KD KD";
    let row =
        &rows(&printed(thieves(&["solve", "-", "--json", "--time", "0.5s"]).write_stdin(won)))[0];
    assert_eq!(
        [&row["deal"], &row["budget"], &row["verdict"], &row["moves"]],
        [&json!(null), &json!("500ms"), &json!("winnable"), &json!([])]
    );
}

#[test]
fn bad_amounts_say_what_is_wanted() {
    for (flag, value, wanted) in [
        ("--time", "soon", "10s"),
        ("--time", "0", "above zero"),
        ("--memory", "2", "at least 16MiB"),
        ("--threads", "0", "from 1"),
    ] {
        assert!(
            complaint(&mut thieves(&["solve", "--deal", "2", flag, value]), 2).contains(wanted)
        );
    }
}

#[test]
fn a_waste_past_the_solvers_limit_is_refused_with_the_limit() {
    let pack: String =
        thieves_rules::Card::deck().map(|card| format!(" {card}").repeat(3)).collect();
    let mut solve = thieves(&["solve", "-", "--game", "sixty-thieves"]);
    let said = crate::complaint(solve.write_stdin(format!("waste:{pack}")), 2);
    assert!(said.contains("at most 127 cards") && said.contains("has 156"), "{said}");
}
