use std::fs;

use crate::{complaint, printed, thieves};

fn row(deal: u32, verdict: &str) -> String {
    format!(
        r#"{{"version": 1, "game": "forty-thieves", "deal": "{deal}", "after": 0, "player": "solver", "budget": "1s", "verdict": "{verdict}", "moves": [], "nodes": 9, "seconds": 0.5}}"#
    ) + "\n"
}

#[test]
fn a_deal_counts_once_and_a_verdict_beats_unknown() {
    let unknown: String = (1..=10).map(|deal| row(deal, "unknown")).collect();
    let settled: String =
        (1..=5).map(|deal| row(deal, "winnable")).collect::<String>() + &row(6, "unwinnable");
    let elsewhere = row(7, "winnable").replace("\"after\": 0", "\"after\": 3")
        + &row(8, "winnable").replace("\"8\"", "null");
    let report = printed(
        thieves(&["report", "-"])
            .write_stdin([&unknown[..], &settled, &elsewhere, &unknown, &settled].concat()),
    );
    for expected in [
        "forty-thieves, solver: 10 deals (budget 1s)",
        "winnable         5   50.0%   95% interval 23.7% to 76.3%",
        "unwinnable       1   10.0%   95% interval 1.8% to 40.4%",
        "from its start: 2",
    ] {
        assert!(report.contains(expected), "{report}");
    }
}

#[test]
fn contradictions_are_refused_even_between_players() {
    let rows = row(4, "unwinnable") + &row(4, "winnable").replace("solver", "hints");
    let said = complaint(thieves(&["report", "-"]).write_stdin(rows), 2);
    assert!(
        said.contains("winnable in standard input line 2, unwinnable in standard input line 1"),
        "{said}"
    );
}

#[test]
fn a_win_that_does_not_replay_is_pointed_out() {
    let output = thieves(&["report", "-"]).write_stdin(row(2, "winnable")).output().unwrap();
    assert!(String::from_utf8_lossy(&output.stderr).contains("do not win deal 2"));
}

#[test]
fn many_false_wins_make_one_warning() {
    let rows: String = (1..=50).map(|deal| row(deal, "winnable")).collect();
    let said =
        String::from_utf8(thieves(&["report", "-"]).write_stdin(rows).output().unwrap().stderr)
            .unwrap();
    assert!(said.lines().count() == 1 && said.contains("50 rows in all"), "{said}");
}

#[test]
fn rows_are_read_in_any_encoding_and_an_endless_one_is_refused() {
    let rows = (row(1, "unknown") + "\n" + &row(2, "unwinnable")).replace('\n', "\r\n");
    let report = |bytes: Vec<u8>| printed(thieves(&["report", "-"]).write_stdin(bytes));
    for text in [rows.clone(), format!("\u{feff}{rows}")] {
        for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
            assert_eq!(
                report(text.encode_utf16().flat_map(to_bytes).collect()),
                report(rows.clone().into())
            );
        }
    }
    assert!(
        complaint(thieves(&["report", "-"]).write_stdin("x".repeat(2 << 20)), 2)
            .contains("over 1 MiB")
    );
}

#[test]
#[cfg(unix)]
fn the_plot_can_go_to_standard_output() {
    let mut report = thieves(&["report", "-", "--svg", "/dev/stdout"]);
    assert!(printed(report.write_stdin(row(1, "unwinnable"))).starts_with("<svg"));
}

#[test]
fn a_damaged_row_is_named_and_a_cut_off_one_is_left_out() {
    let rows = row(1, "unknown") + &row(2, "maybe");
    assert!(
        complaint(thieves(&["report", "-"]).write_stdin(&rows[..]), 2)
            .contains("line 2: this is not a survey row")
    );
    assert!(
        printed(thieves(&["report", "-"]).write_stdin(&rows[..rows.len() - 120]))
            .contains("1 deal ")
    );
}

#[test]
fn the_plot_keeps_text_as_text_and_overwrites_no_survey() {
    let svg = tempfile::NamedTempFile::new().unwrap();
    let rows = (row(1, "unwinnable") + &row(2, "unknown")).replace("solver", "<b>");
    printed(thieves(&["report", "-", "--svg"]).arg(svg.path()).write_stdin(&rows[..]));
    let drawing = fs::read_to_string(&svg).unwrap();
    assert!(drawing.contains("&lt;b&gt;: 2 deals") && drawing.contains("proved unwinnable: 50.0%"));
    fs::write(&svg, &rows).unwrap();
    complaint(thieves(&["report", "-", "--svg"]).arg(svg.path()).write_stdin(&rows[..]), 2);
    assert_eq!(fs::read_to_string(&svg).unwrap(), rows);
}
