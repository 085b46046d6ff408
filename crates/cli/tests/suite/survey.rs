use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use crate::{BINARY, complaint, printed, rows, thieves};

fn survey<'a>(deals: &'a str, out: &'a Path) -> [&'a str; 7] {
    ["survey", "--deals", deals, "--nodes", "3000", "--out", out.to_str().unwrap()]
}

fn deals(text: &str) -> Vec<u32> {
    rows(text).iter().map(|row| row["deal"].as_str().unwrap().parse().unwrap()).collect()
}

fn sorted_deals(path: &Path) -> Vec<u32> {
    let mut deals = deals(&fs::read_to_string(path).unwrap());
    deals.sort_unstable();
    deals
}

#[test]
fn both_ends_count_and_rows_come_in_order() {
    let text =
        printed(&mut thieves(&["survey", "--deals", "3..12", "--nodes", "3000", "--threads", "4"]));
    assert_eq!(deals(&text), Vec::from_iter(3..=12));
    assert!(complaint(&mut thieves(&["survey", "--deals", "9..3"]), 2).contains("write 3..9"));
}

#[test]
fn a_killed_survey_resumes_without_losing_or_repeating_a_deal() {
    let dir = tempfile::tempdir().unwrap();
    let out = dir.path().join("survey.jsonl");
    let mut running = Command::new(BINARY).args(survey("1..100000", &out)).spawn().unwrap();
    while fs::read_to_string(&out).unwrap_or_default().lines().count() < 3 {
        std::thread::sleep(Duration::from_millis(5));
    }
    let second = thieves(&survey("1..5", &out)).output().unwrap();
    running.kill().unwrap();
    running.wait().unwrap();
    assert!(String::from_utf8_lossy(&second.stderr).contains("another survey is writing"));
    let (before, last) = (fs::read_to_string(&out).unwrap(), sorted_deals(&out).pop().unwrap() + 5);
    printed(&mut thieves(&survey(&format!("1..{last}"), &out)));
    assert!(fs::read_to_string(&out).unwrap().starts_with(&before));
    assert_eq!(sorted_deals(&out), Vec::from_iter(1..=last));
}

#[test]
fn a_last_row_that_was_cut_off_is_done_again() {
    let out = tempfile::NamedTempFile::new().unwrap();
    let whole = printed(&mut thieves(&["survey", "--deals", "1..2", "--nodes", "3000"]));
    let second_row = whole.find('\n').unwrap() + 1;
    for kept in [second_row + 3, second_row + 60, whole.len() - 2, whole.len() - 1] {
        fs::write(&out, &whole[..kept]).unwrap();
        printed(&mut thieves(&survey("1..3", out.path())));
        assert_eq!(sorted_deals(out.path()), [1, 2, 3]);
    }
}

#[test]
fn a_cut_off_row_is_mended_in_a_file_with_a_byte_order_mark() {
    let out = tempfile::NamedTempFile::new().unwrap();
    let whole = printed(&mut thieves(&["survey", "--deals", "1..2", "--nodes", "3000"]));
    let second_row = whole.find('\n').unwrap() + 1;
    for (kept, unharmed) in [(40, 0), (second_row + 40, second_row)] {
        fs::write(&out, format!("\u{feff}{}", &whole[..kept])).unwrap();
        printed(&mut thieves(&survey("1..3", out.path())));
        let after = fs::read_to_string(&out).unwrap();
        let after = after.strip_prefix('\u{feff}').unwrap();
        assert!(after.starts_with(&whole[..unharmed]) && deals(after).len() == 3, "{after}");
    }
}

#[test]
fn a_false_win_is_done_again_and_another_version_of_the_hints_is_not() {
    let out = tempfile::NamedTempFile::new().unwrap();
    let mut resume = thieves(&survey("1..2", out.path()));
    resume.args(["--player", "hints", "--game", "beleaguered-castle"]);
    let before = r#"{"game":"beleaguered-castle","deal":"1","player":"hints","budget":"fixed","verdict":"winnable"}
{"game":"beleaguered-castle","deal":"2","player":"hints","player_version":999,"budget":"fixed","verdict":"unknown"}
"#;
    fs::write(&out, before).unwrap();
    let said = String::from_utf8(resume.output().unwrap().stderr).unwrap();
    assert!(said.contains("line 2 is by another version of the hints"), "{said}");
    assert_eq!(deals(&fs::read_to_string(&out).unwrap()), [1, 2, 1]);
}

#[test]
fn other_settings_and_other_files_are_refused_untouched() {
    let out = tempfile::NamedTempFile::new().unwrap();
    let timed = printed(&mut thieves(&["survey", "--deals", "2", "--time", "5ms"]));
    let roomier =
        printed(&mut thieves(&["survey", "--deals", "2", "--nodes", "3000", "--memory", "2GiB"]));
    for (content, cause) in [
        (&timed[..], "line 1 has the budget \"5ms\", and this survey has \"3000 nodes\""),
        (&roomier, "memory cap"),
        (&timed.replace("\"version\":1", "\"version\":2"), "version 2"),
        ("my notes", "line 1: this is not a survey row"),
    ] {
        fs::write(&out, content).unwrap();
        assert!(complaint(&mut thieves(&survey("1..3", out.path())), 2).contains(cause), "{cause}");
        assert_eq!(fs::read_to_string(&out).unwrap(), content);
    }
}
