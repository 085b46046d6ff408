//! The rules for imports in this workspace. Cargo itself refuses a circle of crates.

use std::fs;
use std::path::{Path, PathBuf};

use thieves_layers::Imports;

fn crates_folder() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

fn imports(root: impl AsRef<Path>) -> Imports {
    Imports::of_crate(root.as_ref(), |file| fs::read_to_string(crates_folder().join(file)).ok())
}

/// Every `lib.rs` and `main.rs` under a folder: those of build scripts and test suites too.
fn roots(folder: &Path) -> Vec<PathBuf> {
    let mut found = Vec::new();
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            found.extend(roots(&path));
        } else if path.ends_with("lib.rs") || path.ends_with("main.rs") {
            found.push(path.strip_prefix(crates_folder()).unwrap().to_owned());
        }
    }
    found
}

#[track_caller]
fn assert_none(faults: &[String]) {
    assert!(faults.is_empty(), "\n{}\n", faults.join("\n"));
}

#[test]
fn no_files_import_one_another_in_a_circle() {
    let roots = roots(crates_folder());
    assert!(roots.contains(&"rules/src/lib.rs".into()), "{roots:?}");
    assert_none(&roots.iter().flat_map(|root| imports(root).circles()).collect::<Vec<_>>());
}

#[test]
fn the_layers_of_the_web_crate_import_only_downward() {
    let layers = ["web/src/page", "web/src/play", "web/src/table", "web/src/store", "web/src/game"];
    assert_none(&imports("web/src/lib.rs").upward(&layers));
}

#[test]
fn the_search_knows_no_game() {
    assert_none(&imports("solver/src/lib.rs").upward(&["solver/src/games", "solver/src/search"]));
}

#[test]
fn only_the_page_touches_the_browser() {
    let is_for_browsers = |name: &str| {
        let prefixes = ["web_sys", "js_sys", "wasm_bindgen", "sycamore", "gloo"];
        prefixes.iter().any(|prefix| name.starts_with(prefix))
    };
    assert_none(&imports("web/src/lib.rs").crates_outside("web/src/page", is_for_browsers));
}
