//! Surveys that earlier releases wrote, and their reports on them.

use std::fs;

use crate::{printed, rows, thieves};

const SURVEYS: [&str; 2] = [
    include_str!("../../../../testdata/version-1/survey.jsonl"),
    include_str!("../../../../testdata/version-1-archive/survey.jsonl"),
];
const REPORTS: [&str; 2] = [
    include_str!("../../../../testdata/version-1/report.txt"),
    include_str!("../../../../testdata/version-1-archive/report.txt"),
];

#[test]
fn each_gives_the_same_report_and_its_wins_still_replay() {
    for (survey, report) in SURVEYS.into_iter().zip(REPORTS) {
        thieves(&["report", "-"]).write_stdin(survey).assert().success().stdout(report).stderr("");
    }
}

#[test]
fn each_of_their_runs_can_be_resumed() {
    for (survey, game, player, first, last) in [
        (SURVEYS[0], "forty-thieves", "solver", 43, 46),
        (SURVEYS[0], "forty-thieves", "hints", 1, 2),
        (SURVEYS[0], "maria", "solver", 1, 4),
        (SURVEYS[0], "maria", "hints", 1, 2),
        (SURVEYS[1], "spider-one-suit", "hints", 1, 2),
        (SURVEYS[1], "beleaguered-castle", "solver", 1, 2),
        (SURVEYS[1], "crescent", "hints", 1, 2),
    ] {
        let is_of_run = |line: &&str| {
            let row = &rows(line)[0];
            row["game"] == game && row["player"] == player
        };
        let before: String = survey.split_inclusive('\n').filter(is_of_run).collect();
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
