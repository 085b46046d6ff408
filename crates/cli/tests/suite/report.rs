use std::fs;

use crate::{complaint, printed, thieves};

const WINS: &str = include_str!("../../../../testdata/wins.txt");

/// With no moves, so that as a win it is false.
pub fn row(deal: u32, verdict: &str) -> String {
    format!(
        r#"{{"version": 1, "game": "forty-thieves", "deal": "{deal}", "after": 0, "player": "solver", "budget": "1s", "verdict": "{verdict}", "moves": [], "nodes": 9, "seconds": 0.5}}"#
    ) + "\n"
}

/// Five deals, each with a row that wins it.
pub fn wins() -> Vec<(u32, String)> {
    let win = |line: &str| {
        let (deal, moves) = line.split_once(": ").unwrap();
        let (deal, moves) = (deal.parse().unwrap(), Vec::from_iter(moves.split(' ')));
        (deal, row(deal, "winnable").replace("[]", &format!("{moves:?}")))
    };
    WINS.lines().map(win).collect()
}

#[test]
fn a_deal_counts_once_and_a_verdict_beats_unknown() {
    let deals = wins().into_iter().map(|(deal, _)| deal).chain(1001..=1005);
    let unknown: String = deals.map(|deal| row(deal, "unknown")).collect();
    let settled =
        wins().into_iter().map(|(_, row)| row).collect::<String>() + &row(1001, "unwinnable");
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
    let rows = row(2, "unwinnable") + &wins()[0].1.replace("solver", "hints");
    let said = complaint(thieves(&["report", "-"]).write_stdin(rows), 2);
    assert!(
        said.contains("winnable in standard input line 2, unwinnable in standard input line 1"),
        "{said}"
    );
}

#[test]
fn a_win_that_does_not_replay_is_left_out() {
    let rows = row(2, "winnable").replace("[]", r#"["s"]"#) + &row(3, "unknown");
    let output = thieves(&["report", "-"]).write_stdin(rows).output().unwrap();
    let [report, said] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
    assert!(
        said.contains("line 1: the moves given do not win deal 2, so it is left out"),
        "{said}"
    );
    for expected in ["solver: 1 deal ", "winnable         0 ", "moves that do not win: 1"] {
        assert!(report.contains(expected), "{report}");
    }
}

#[test]
fn versions_of_the_hints_are_kept_apart_and_the_solvers_are_merged() {
    let by = |player: &str, row: &str| row.replace(r#""solver""#, player);
    let (first, second) = (wins().remove(0), wins().remove(1));
    let rows = [
        by(r#""hints""#, &first.1),
        by(r#""hints", "player_version": 1"#, &row(second.0, "unknown")),
        by(r#""hints", "player_version": 2"#, &row(first.0, "unknown")),
        by(r#""hints", "player_version": 2"#, &second.1),
        by(r#""solver", "player_version": 2"#, &first.1),
        second.1.clone(),
    ];
    let report = printed(thieves(&["report", "-"]).write_stdin(rows.concat()));
    for (player, wins) in [("hints", 1), ("hints version 2", 1), ("solver", 2)] {
        let expected =
            format!("thieves, {player}: 2 deals (budget 1s)\n  winnable         {wins} ");
        assert!(report.contains(&expected), "{report}");
    }
}

#[test]
fn a_player_or_a_game_is_read_in_any_spelling_or_refused() {
    let with = |from: &str, to: &str| row(1, "unknown") + &row(2, "unknown").replace(from, to);
    for rows in [with("solver", " SOLVER"), with("forty-thieves", "Forty Thieves")] {
        let report = printed(thieves(&["report", "-"]).write_stdin(rows));
        assert!(report.starts_with("forty-thieves, solver: 2 deals"), "{report}");
    }
    for (rows, cause) in [
        (with("solver", ""), "line 2: \"\" is not a player"),
        (with("solver", "solver."), "line 2: \"solver.\" is not a player"),
        (with("forty-thieves", "chess"), "line 2: there is no game called"),
    ] {
        assert!(complaint(thieves(&["report", "-"]).write_stdin(rows), 2).contains(cause));
    }
}

#[test]
fn many_false_wins_make_one_warning() {
    let rows = (1..=50).map(|deal| row(deal, "winnable")).collect::<String>() + &row(51, "unknown");
    let said =
        String::from_utf8(thieves(&["report", "-"]).write_stdin(rows).output().unwrap().stderr)
            .unwrap();
    assert!(said.lines().count() == 1 && said.contains("50 rows in all"), "{said}");
}

#[test]
fn rows_are_read_as_a_byte_order_mark_says_and_an_endless_one_is_refused() {
    let rows = (row(1, "unknown") + "\n" + &row(2, "unwinnable")).replace('\n', "\r\n");
    let report = |bytes: Vec<u8>| printed(thieves(&["report", "-"]).write_stdin(bytes));
    let marked = format!("\u{feff}{rows}");
    assert_eq!(report(marked.repeat(2).into()), report(rows.clone().into()));
    for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        let utf_16 = |text: &str| text.encode_utf16().flat_map(to_bytes).collect::<Vec<u8>>();
        assert_eq!(report(utf_16(&marked)), report(rows.clone().into()));
        let cut_off = [utf_16(&marked), utf_16(&rows)[..41].to_vec()].concat();
        assert_eq!(report(cut_off), report(rows.clone().into()));
        let said = complaint(thieves(&["report", "-"]).write_stdin(utf_16(&rows)), 2);
        assert!(said.contains("UTF-16 with no byte-order mark"), "{said}");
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
fn the_plot_gives_the_shares_and_overwrites_no_survey() {
    let svg = tempfile::NamedTempFile::new().unwrap();
    let rows = row(1, "unwinnable") + &row(2, "unknown");
    printed(thieves(&["report", "-", "--svg"]).arg(svg.path()).write_stdin(&rows[..]));
    let drawing = fs::read_to_string(&svg).unwrap();
    assert!(drawing.contains("solver: 2 deals") && drawing.contains("proved unwinnable: 50.0%"));
    fs::write(&svg, &rows).unwrap();
    complaint(thieves(&["report", "-", "--svg"]).arg(svg.path()).write_stdin(&rows[..]), 2);
    assert_eq!(fs::read_to_string(&svg).unwrap(), rows);
}
