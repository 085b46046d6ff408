use crate::{complaint, printed, rows, thieves};

fn hint(deal: &str, moves: &[&str]) -> serde_json::Value {
    rows(&printed(&mut thieves(&["hint", "--deal", deal, "--moves", &moves.join(" "), "--json"])))
        .remove(0)
}

#[test]
fn the_command_and_the_survey_are_the_same_player() {
    let survey =
        rows(&printed(&mut thieves(&["survey", "--deals", "100000..100015", "--player", "hints"])));
    assert!(survey.iter().all(|row| row["player"] == "hints" && row["verdict"] != "unwinnable"));
    assert!(survey.iter().any(|row| row["verdict"] == "unknown"));
    let won = survey.iter().find(|row| row["verdict"] == "winnable").unwrap();
    let moves: Vec<&str> =
        won["moves"].as_array().unwrap().iter().map(|made| made.as_str().unwrap()).collect();
    let deal = won["deal"].as_str().unwrap();
    for made in (0..moves.len()).step_by(9) {
        assert_eq!(hint(deal, &moves[..made])["move"], moves[made]);
    }
    assert_eq!(
        hint(deal, &moves),
        serde_json::json!({"move": null, "reason": "the game is won", "chance": 1.0})
    );
}

#[test]
fn a_hint_reads_as_a_move_and_its_reason() {
    let json = hint("2", &[]);
    let expected =
        format!("{}: {}\n", json["move"].as_str().unwrap(), json["reason"].as_str().unwrap());
    assert_eq!(printed(&mut thieves(&["hint", "--deal", "2"])), expected);
}

#[test]
fn a_survey_of_hints_does_not_resume_one_of_the_solver() {
    let folder = tempfile::tempdir().unwrap();
    let out = folder.path().join("survey.jsonl");
    let survey = ["survey", "--deals", "2", "--out", out.to_str().unwrap()];
    printed(&mut thieves(&survey));
    assert!(
        complaint(thieves(&survey).args(["--player", "hints"]), 2)
            .contains("has the player \"solver\"")
    );
}
