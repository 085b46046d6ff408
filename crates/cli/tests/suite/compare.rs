use std::fs;

use assert_cmd::Command;
use tempfile::TempDir;

use crate::report::{row, wins};
use crate::{complaint, printed, rows, thieves};

fn compare(dir: &TempDir, first: &str, second: &str) -> Command {
    fs::write(dir.path().join("a"), first).unwrap();
    fs::write(dir.path().join("b"), second).unwrap();
    let mut command = thieves(&["report", "--compare", "a", "b"]);
    command.current_dir(dir);
    command
}

/// Twenty deals, of which it wins these among the five that have a known win.
fn survey(won: &[usize]) -> String {
    let known = wins().into_iter().enumerate();
    let known =
        known.map(|(nth, (deal, win))| if won.contains(&nth) { win } else { row(deal, "unknown") });
    known.chain((101..=115).map(|deal| row(deal, "unknown"))).collect()
}

#[test]
fn the_gain_is_the_seconds_over_the_first_on_the_deals_in_common() {
    let dir = TempDir::new().unwrap();
    let first = survey(&[0, 1]) + &row(500, "unknown");
    let second = (row(501, "unwinnable") + &survey(&[1, 2, 3, 4])).replace("solver", "hints");
    let result = |first: &str, second: &str| {
        let json = rows(&printed(compare(&dir, first, second).arg("--json"))).remove(0);
        ["deals", "gain", "low", "high"].map(|field| json[field].as_f64().unwrap())
    };
    let [deals, gain, low, high] = result(&first, &second);
    assert!((deals, gain) == (20.0, 0.1) && low < 0.0 && high > 0.2, "{deals} {gain} {low} {high}");
    assert_eq!(result(&second, &first), [deals, -gain, -high, -low]);
    let [_, gain, low, high] = result(&first, &first);
    assert!(gain == 0.0 && low == -high && high > 0.1, "{gain} {low} {high}");

    let text = printed(&mut compare(&dir, &first, &second));
    for expected in
        ["wins 2 (10.0%), 1 of them alone", "wins 4 (20.0%), 3 of", "+10.0 points", "do not show"]
    {
        assert!(text.contains(expected), "{text}");
    }
    let (none, all) = (survey(&[]), survey(&[0, 1, 2, 3, 4]));
    assert!(printed(&mut compare(&dir, &none, &all)).ends_with("B wins more often.\n"));
    assert!(printed(&mut compare(&dir, &all, &none)).ends_with("A wins more often.\n"));
}

#[test]
fn surveys_that_cannot_be_compared_are_refused_with_the_cause() {
    let (dir, first) = (TempDir::new().unwrap(), survey(&[0]));
    let hints =
        |version: &str| row(2, "unknown").replace("\"solver\"", &format!("\"hints\"{version}"));
    for (second, cause) in [
        (
            row(2, "unknown").replace("forty-thieves", "maria"),
            "different games, forty-thieves and maria",
        ),
        (row(999, "unknown"), "a and b have no deal in common"),
        (row(2, "unknown") + &hints(""), "b holds more than one game or player"),
        (hints("") + &hints(", \"player_version\": 2"), "hints version 2"),
        (row(2, "unwinnable"), "contradict each other on whether deal 2"),
        (String::new(), "b: there are no rows"),
    ] {
        let said = complaint(&mut compare(&dir, &first, &second), 2);
        assert!(said.contains(cause), "{said}");
    }
    for args in [&["report", "--compare", "a"][..], &["report", "a", "--json"]] {
        assert!(complaint(thieves(args).current_dir(&dir), 2).contains("--compare"));
    }
}
