use std::fs;

use crate::{complaint, printed, thieves};

#[test]
fn an_export_replaces_an_earlier_one_and_keeps_other_files() {
    let temp = tempfile::tempdir().unwrap();
    let dir = temp.path().join("deep/site");
    printed(thieves(&["export"]).arg(&dir));
    fs::write(dir.join("CNAME"), "mine").unwrap();
    fs::write(dir.join("thieves.wasm"), "stale").unwrap();
    printed(thieves(&["export"]).arg(&dir));
    assert!(fs::read(dir.join("thieves.wasm")).unwrap().starts_with(b"\0asm"));
    assert_eq!(fs::read_to_string(dir.join("CNAME")).unwrap(), "mine");
}

#[test]
fn someone_elses_site_is_left_alone() {
    let dir = tempfile::tempdir().unwrap();
    let page = dir.path().join("index.html");
    fs::write(&page, "my blog").unwrap();
    assert!(complaint(thieves(&["export"]).arg(dir.path()), 2).contains("would be overwritten"));
    assert!(complaint(thieves(&["export"]).arg(&page), 2).contains("not a folder"));
    assert_eq!(fs::read_to_string(page).unwrap(), "my blog");
    assert_eq!(fs::read_dir(dir.path()).unwrap().count(), 1);
}
