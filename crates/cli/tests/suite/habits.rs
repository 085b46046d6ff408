use serde_json::json;

use crate::{complaint, printed, rows, thieves};

const EXPORT: &str =
    concat!(env!("CARGO_MANIFEST_DIR"), "/../../testdata/version-1-archive/export.json");

fn only_draws(game: &str, deal: u32, draws: usize) -> String {
    format!("{}\n", json!({ "game": game, "deal": deal, "played": vec!["s"; draws] }))
}

#[test]
fn a_survey_of_the_taught_strategy_replays_and_is_rated_below_the_hints() {
    let skill = |player: &str| {
        let survey = printed(&mut thieves(&["survey", "--deals", "1..6", "--player", player]));
        assert!(
            rows(&survey).iter().all(|row| row["player"] == player && row["played"].is_array())
        );
        assert!(printed(thieves(&["report", "-"]).write_stdin(survey.clone())).contains(player));
        let report =
            rows(&printed(thieves(&["habits", "-", "--json"]).write_stdin(survey))).remove(0);
        assert_eq!(
            (&report["games"], report["habits"] == json!([])),
            (&json!(6), player == "hints")
        );
        report["skill"].as_f64().unwrap()
    };
    assert!(skill("taught") + 0.1 < skill("hints"));
    let other =
        &mut thieves(&["survey", "--deals", "1..2", "--player", "taught", "--game", "spider"]);
    assert!(complaint(other, 2).contains("is for forty-thieves"));
}

#[test]
fn each_kind_of_game_gets_an_object_with_its_costliest_habit_first() {
    let lines = [
        only_draws("spider", 2, 5),
        only_draws("forty-thieves", 2, 60),
        only_draws("crescent", 2, 1),
    ];
    let reports = rows(&printed(thieves(&["habits", "-", "--json"]).write_stdin(lines.concat())));
    let first_habits: Vec<_> =
        reports.iter().map(|it| json!([it["game"], it["habits"][0]["name"]])).collect();
    let wanted =
        json!([["forty-thieves", "early-draw"], ["spider", "early-deal"], ["crescent", null]]);
    assert_eq!(json!(first_habits), wanted);
    let text = printed(thieves(&["habits", "-"]).write_stdin(lines.concat()));
    assert!(text.starts_with("Forty Thieves, 1 game\nTurning a card too soon. "), "{text}");
}

#[test]
fn an_export_of_an_earlier_release_is_read() {
    let reports = rows(&printed(&mut thieves(&["habits", EXPORT, "--json"])));
    assert!(reports[0]["game"] == "forty-thieves" && reports[0]["games"].as_u64() > Some(0));
    let damaged =
        std::fs::read_to_string(EXPORT).unwrap().replacen("game: forty", "game: fifty", 1);
    assert!(
        complaint(thieves(&["habits", "-"]).write_stdin(damaged), 2).contains("is damaged: game")
    );
}

#[test]
fn a_bad_line_is_named_with_its_cause() {
    for (line, cause) in [
        (r#"{"deal":"2","played":["s","1-1"]}"#, "line 2: move 2 (1-1)"),
        (r#"{"deal":"2","verdict":"unknown"}"#, "line 2: this is not a game"),
        (r#"{"game":"bridge","deal":2,"played":"s"}"#, "bridge"),
        (r#"{"deal":0,"played":"s"}"#, "line 2: "),
    ] {
        let input = only_draws("forty-thieves", 2, 1) + line;
        let said = complaint(thieves(&["habits", "-"]).write_stdin(input), 2);
        assert!(said.contains(cause), "{said}");
    }
    assert!(complaint(thieves(&["habits", "-"]).write_stdin("\n"), 2).contains("no games"));
}
