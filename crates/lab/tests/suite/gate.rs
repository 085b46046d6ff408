//! The gate on real deals. The solver's wins in Beleaguered Castle are the quickest to count.

use std::fs;

use tempfile::tempdir;

use crate::lab;

const GATE: &str = "gate beleaguered-castle @log --nodes 600 --bounds 0,10";

#[test]
fn it_passes_a_gain_and_refuses_a_loss_or_a_twin() {
    for (versions, has_passed) in [
        ("--old-set beam-move-penalty=10000", true),
        ("--set beam-move-penalty=10000", false),
        ("--network weights/castle.net", false),
    ] {
        let folder = tempdir().unwrap();
        assert_eq!(lab(folder.path(), &format!("{GATE} {versions}")), Ok(has_passed), "{versions}");
    }
}

#[test]
fn it_goes_on_from_a_log_that_was_cut_anywhere() {
    let (folder, line) = (tempdir().unwrap(), format!("{GATE} --old-set beam-move-penalty=10000"));
    let log = folder.path().join("log");
    assert_eq!(lab(folder.path(), &line), Ok(true));
    let whole = fs::read_to_string(&log).unwrap();
    let heading = whole.find('\n').unwrap();
    for length in [0, 9, heading, heading + 1, heading + 38] {
        fs::write(&log, &whole[..length]).unwrap();
        assert_eq!(lab(folder.path(), &line), Ok(true));
        // The batches end elsewhere, so it may have played more or fewer deals past the decision.
        let again = fs::read_to_string(&log).unwrap();
        assert!(
            again.len() > heading + 100 && (again.starts_with(&whole) || whole.starts_with(&again))
        );
    }
    // The results in the log are believed, and not played again.
    let losses: String = (100_000..100_100).map(|deal| format!("{deal} 1 0\n")).collect();
    fs::write(&log, format!("{}\n{losses}", &whole[..heading])).unwrap();
    assert_eq!(lab(folder.path(), &line), Ok(false));
}

#[test]
fn it_leaves_alone_a_file_that_is_not_its_log() {
    let folder = tempdir().unwrap();
    let log = folder.path().join("log");
    lab(folder.path(), GATE).unwrap();
    for text in [fs::read_to_string(&log).unwrap(), "notes".to_owned()] {
        fs::write(&log, &text).unwrap();
        let refusal = lab(folder.path(), &format!("{GATE} --set trust=3")).unwrap_err();
        assert!(refusal.contains("it is for \"") && refusal.contains("trust=3"), "{refusal}");
        assert_eq!(fs::read_to_string(&log).unwrap(), text);
    }
}
