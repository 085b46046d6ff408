//! A survey that release 0.1.0 wrote, and that release's report on it.

use std::fs;

use crate::{printed, rows, thieves};

const SURVEY: &str = include_str!("../../../../testdata/version-1/survey.jsonl");
const REPORT: &str = include_str!("../../../../testdata/version-1/report.txt");

#[test]
fn it_gives_the_same_report_and_its_wins_still_replay() {
    thieves(&["report", "-"]).write_stdin(SURVEY).assert().success().stdout(REPORT).stderr("");
}

#[test]
fn each_of_its_runs_can_be_resumed() {
    for (game, player, first, last) in [
        ("forty-thieves", "solver", 43, 46),
        ("forty-thieves", "hints", 1, 2),
        ("maria", "solver", 1, 4),
        ("maria", "hints", 1, 2),
    ] {
        let is_of_run = |line: &&str| {
            let row = &rows(line)[0];
            row["game"] == game && row["player"] == player
        };
        let before: String = SURVEY.split_inclusive('\n').filter(is_of_run).collect();
        let out = tempfile::NamedTempFile::new().unwrap();
        fs::write(&out, &before).unwrap();

        let next = (last + 1).to_string();
        let mut survey = thieves(&["survey", "--game", game, "--player", player]);
        survey.args(["--nodes", "20000", "--deals", &format!("{first}..{next}"), "--out"]);
        printed(survey.arg(out.path()));

        let after = fs::read_to_string(&out).unwrap();
        let added = rows(after.strip_prefix(&before).expect("the old rows are untouched"));
        assert_eq!(added.iter().map(|row| &row["deal"]).collect::<Vec<_>>(), [&next]);
    }
}
