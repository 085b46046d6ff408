//! The commands, from end to end and with bad input.

use std::fs;
use std::path::Path;

use tempfile::tempdir;

use crate::{lab, shipped_file};

/// Writes a copy of a shipped recipe, with some text replaced.
fn write_recipe(folder: &Path, name: &str, edits: &[(&str, &str)]) {
    let mut text = fs::read_to_string(shipped_file(&format!("{name}.toml"))).unwrap();
    for (old, new) in edits {
        assert!(text.contains(old), "{old}");
        text = text.replace(old, new);
    }
    fs::write(folder.join("recipe.toml"), text).unwrap();
}

#[test]
fn make_stops_at_a_refusal_and_can_go_on_to_calibrate_and_grade() {
    let folder = tempdir().unwrap();
    let (folder, read) =
        (folder.path(), |name: &str| fs::read_to_string(folder.path().join(name)).unwrap());
    fs::copy(shipped_file("spider-one.net"), folder.join("spider-two.net")).unwrap();
    write_recipe(
        folder,
        "spider-one",
        &[("deals = 20000", "deals = 8"), ("batch = 64", "batch = 4")],
    );
    let make = "make @recipe.toml @run --bounds 0,30 --fit 6 --check 6 --each 1";
    assert_eq!(lab(folder, make), Ok(false));
    let stopped = read("run/spider-one-suit.result.txt");
    assert!(
        stopped.starts_with("training: 8 deals") && stopped.contains("gate: refused"),
        "{stopped}"
    );
    assert_eq!(stopped.lines().count(), 2);

    assert_eq!(lab(folder, &format!("{make} --keep-going")), Ok(false));
    let rest = read("run/spider-one-suit.result.txt").strip_prefix(&stopped).unwrap().to_owned();
    assert!(
        rest.starts_with("calibration: Calibration([") && rest.contains("\ngrades: "),
        "{rest}"
    );
    let list = read("run/spider-one-suit.txt");
    let rules = "spider-one-suit".parse().unwrap();
    assert!(
        thieves_coach::deals::Grade::ALL.iter().all(|grade| !grade.deals(&rules, &list).is_empty())
    );

    write_recipe(folder, "spider-one", &[("deals = 20000", "deals = 12")]);
    assert!(lab(folder, make).unwrap_err().contains("it is for \"training spider"));
}

#[test]
fn a_network_is_learned_from_files_of_samples() {
    let folder = tempdir().unwrap();
    let run = |line: &str| lab(folder.path(), line);
    assert_eq!(
        run("self-play weights/castle.toml weights/castle.net --deals 1500 --out @samples"),
        Ok(true)
    );
    write_recipe(folder.path(), "castle", &[("batch = 64", "batch = 64\nreuse = 4")]);
    assert_eq!(run("learn @recipe.toml @samples --out @learned.net"), Ok(true));
    write_recipe(folder.path(), "castle", &[("deals = 50000", "deals = 1")]);
    assert_eq!(run("train @recipe.toml @raw"), Ok(true));
    let versions = "--network @learned.net --old-network @raw/network.net";
    assert_eq!(
        run(&format!("gate beleaguered-castle @log --nodes 600 --bounds 0,10 {versions}")),
        Ok(true)
    );
    let refusal = run("learn weights/crescent.toml @samples --out @other.net").unwrap_err();
    assert!(
        refusal.contains("does not hold samples with this build's features for crescent"),
        "{refusal}"
    );
}

#[test]
fn bad_input_is_refused_with_the_cause() {
    let folder = tempdir().unwrap();
    let refusal = |line: &str| lab(folder.path(), line).unwrap_err();
    for (line, cause) in [
        (
            "gate spider @log --network weights/castle.net",
            "a network for castle, and one for spider is needed",
        ),
        (
            "gate limited @log --network weights/in-suit-deep.net",
            "a network for forty-thieves-deep",
        ),
        ("gate spider @log --network weights/castle.toml", "it is no network"),
        ("gate spider @log --network @missing.net", "cannot read"),
        (
            "gate spider @log --set depth=3",
            "there is no setting \"depth\"; this game has beam-move-penalty=40",
        ),
        ("gate spider @log --set trust=0", "trust takes a whole number from 1 to 1000"),
        ("gate spider @log --bounds 2,0", "a low gain and a higher one"),
        (
            "make weights/castle.toml @run --game spider",
            "spider has no network of the architecture castle",
        ),
        ("calibrate crescent @run", "nothing is hidden"),
    ] {
        assert!(refusal(line).contains(cause), "{line}: {}", refusal(line));
    }
    for (edit, cause) in [
        (("lambda = 0.7", "lambda = 7.0"), "lambda must be from 0 to 1"),
        (("lambda", "lamda"), "unknown field `lamda`"),
        (("[\"beleaguered-castle\"]", "[]"), "it names no game"),
    ] {
        write_recipe(folder.path(), "castle", &[edit]);
        let refusal = refusal("train @recipe.toml @run");
        assert!(refusal.contains(cause), "{refusal}");
    }
}
