use thieves_rules::RuleSet;

use crate::{complaint, printed, rows, thieves};

#[test]
fn every_command_works_for_every_game() {
    for RuleSet { name, .. } in RuleSet::ALL {
        let survey = printed(&mut thieves(&[
            "survey",
            "--deals",
            "100001..100006",
            "--nodes",
            "15000",
            "--game",
            name,
        ]));
        let report = printed(thieves(&["report", "-"]).write_stdin(survey.clone()));
        assert!(report.starts_with(&format!("{name}, solver: 6 deals")), "{report}");
        let won = rows(&survey).into_iter().find(|row| row["verdict"] == "winnable").unwrap();
        let moves: Vec<String> = serde_json::from_value(won["moves"].clone()).unwrap();
        let show = |moves: &[String], format: &str| {
            let deal = ["--deal", won["deal"].as_str().unwrap(), "--game", name];
            printed(thieves(&["show", "--format", format, "--moves", &moves.join(" ")]).args(deal))
        };
        let ask =
            |command: &[&str], position: &str| printed(thieves(command).write_stdin(position));

        let early = show(&moves[..30], "text");
        if *name != "crescent" {
            assert_eq!(
                ask(&["show", "-", "--game", name], &show(&moves[..30], "solvitaire")),
                early
            );
        }
        let hint = rows(&ask(&["hint", "-", "--json"], &early)).remove(0);
        assert_ne!(ask(&["show", "-", "--moves", hint["move"].as_str().unwrap()], &early), early);
        let late = show(&moves[..moves.len() - 40], "text");
        let solved = rows(&ask(&["solve", "-", "--json", "--nodes", "20000"], &late)).remove(0);
        assert_eq!([&solved["game"], &solved["verdict"]], [name, &"winnable"]);

        let (before, last) = moves.split_at(moves.len() - 12);
        let ending = format!("{}moves: {}", show(before, "text"), last.join(" "));
        let svg = tempfile::NamedTempFile::new().unwrap();
        let review = ["review", "-", "--json", "--svg", svg.path().to_str().unwrap()];
        let review = rows(&ask(&review, &ending)).remove(0);
        assert_eq!(review["chances"].as_array().unwrap().len(), 13, "{name}");
        assert!(
            review["winnable_until"] == 12 && review["lost_from"].is_null(),
            "{name}: {review}"
        );
        assert!(std::fs::read_to_string(&svg).unwrap().contains("proved winnable"), "{name}");
    }
}

#[test]
fn solvitaire_json_marks_face_down_cards_with_a_small_suit() {
    let json = printed(&mut thieves(&[
        "show",
        "--deal",
        "2",
        "--game",
        "number-ten",
        "--format",
        "solvitaire",
    ]));
    assert!(json.starts_with(r#"{"tableau piles":[["7d","Qc","10H","10S"],"#), "{json}");
    let typed = json.replacen(r#""7d","Qc""#, r#""7d"," qc ""#, 1);
    let shown = printed(thieves(&["show", "-", "--game", "number-ten"]).write_stdin(typed));
    assert!(shown.contains("1: <7D> <QC> TH TS"), "{shown}");
    let mut show = thieves(&["show", "-", "--game", "number-ten"]);
    let said = complaint(show.write_stdin(json.replacen("7d", "7D", 1)), 2);
    assert!(said.contains("<QC> cannot lie face down there"), "{said}");
}
