//! The graph of imports between one crate's files, and the checks on it.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use crate::modules::parse_crate;
use crate::resolve::{Definition, resolve};

#[derive(Default)]
struct File {
    /// Each file that it imports, with the names that it takes from there.
    imports: BTreeMap<PathBuf, BTreeSet<String>>,
    /// The other crates that it names.
    crates: BTreeSet<String>,
}

/// What each file of one crate imports. Every check returns its faults, as sentences.
pub struct Imports {
    files: BTreeMap<PathBuf, File>,
}

impl Imports {
    /// Reads the crate whose `lib.rs` or `main.rs` is `root`. `read` gives a file's text, if the file
    /// exists. Panics if a module's file is missing or is not Rust.
    pub fn of_crate(root: &Path, read: impl Fn(&Path) -> Option<String>) -> Imports {
        let modules = parse_crate(root, &read);
        let mut files: BTreeMap<PathBuf, File> = BTreeMap::new();
        for (index, module) in modules.iter().enumerate() {
            let file = files.entry(module.file.clone()).or_default();
            let mut import = |from: usize, name: &str| {
                if modules[from].file != module.file {
                    file.imports.entry(modules[from].file.clone()).or_default().insert(name.into());
                }
            };
            for path in &module.mentions {
                for definition in resolve(&modules, index, path) {
                    match definition {
                        Definition::Item(from, name) => import(from, &name),
                        // A lone word that nothing here defines is a variable, not a crate.
                        Definition::Foreign(name) if *path == [name.as_str()] => {}
                        Definition::Foreign(name) => _ = file.crates.insert(name),
                        Definition::Module(_) => {}
                    }
                }
            }
            // A `macro_rules!` macro can be called from other files without being imported.
            for name in module.macro_calls.difference(&module.macros) {
                if let Some(from) = modules.iter().position(|other| other.macros.contains(name)) {
                    import(from, name);
                }
            }
            for path in module.aliases.iter().map(|(_, path)| path).chain(&module.globs) {
                for definition in resolve(&modules, index, path) {
                    if let Definition::Foreign(name) = definition {
                        file.crates.insert(name);
                    }
                }
            }
        }
        Imports { files }
    }

    /// One fault for each group of files that import one another, with the imports within it.
    pub fn circles(&self) -> Vec<String> {
        let reached: BTreeMap<&Path, _> =
            self.files.keys().map(|file| (&**file, self.reached_from(file, |_| true))).collect();
        let groups: BTreeSet<Vec<&Path>> = reached
            .iter()
            .map(|(file, others)| {
                others.iter().copied().filter(|other| reached[other].contains(file)).collect()
            })
            .collect();
        let describe = |group: &Vec<&Path>| {
            let mut text = format!("{} files import one another in a circle:", group.len());
            for &file in group {
                for (other, names) in &self.files[file].imports {
                    if group.contains(&other.as_path()) {
                        let names = Vec::from_iter(names.iter().cloned()).join(", ");
                        text += &format!("\n  {} -> {} ({names})", file.display(), other.display());
                    }
                }
            }
            text
        };
        groups.iter().filter(|group| !group.is_empty()).map(describe).collect()
    }

    /// Imports of an earlier layer by a later one, directly or by way of files that are in no layer.
    /// A layer is a module's path without `.rs`. One that has no files is a fault too, so that
    /// renaming a folder cannot turn the check off.
    pub fn upward(&self, top_to_bottom: &[&str]) -> Vec<String> {
        let depth = |file: &Path| top_to_bottom.iter().position(|layer| is_within(file, layer));
        let mut faults: Vec<String> = top_to_bottom
            .iter()
            .filter(|layer| !self.files.keys().any(|file| is_within(file, layer)))
            .map(|layer| format!("the layer {layer} has no files"))
            .collect();
        for (file, own) in self.files.keys().filter_map(|file| Some((file, depth(file)?))) {
            for other in self.reached_from(file, |between| depth(between).is_none()) {
                if depth(other).is_some_and(|theirs| theirs < own) {
                    faults.push(format!("{} imports {} above it", file.display(), other.display()));
                }
            }
        }
        faults
    }

    /// Files outside the module `within` that name a crate for which `is_confined` holds.
    pub fn crates_outside(&self, within: &str, is_confined: impl Fn(&str) -> bool) -> Vec<String> {
        let mut faults = Vec::new();
        for (path, file) in self.files.iter().filter(|(path, _)| !is_within(path, within)) {
            for name in file.crates.iter().filter(|name| is_confined(name)) {
                faults.push(format!("{} names {name}, which only {within} may", path.display()));
            }
        }
        faults
    }

    /// What `start` imports, and what those import in turn wherever `is_followed` holds for them.
    fn reached_from(&self, start: &Path, is_followed: impl Fn(&Path) -> bool) -> BTreeSet<&Path> {
        let (mut reached, mut unread) = (BTreeSet::new(), vec![&self.files[start]]);
        while let Some(file) = unread.pop() {
            for other in file.imports.keys() {
                if reached.insert(other.as_path()) && is_followed(other) {
                    unread.push(&self.files[other]);
                }
            }
        }
        reached
    }
}

fn is_within(file: &Path, module: &str) -> bool {
    file.with_extension("").starts_with(module)
}
