//! The networks that ship. They are part of a native build. The page's worker fetches each game's
//! when it first needs them, and supplies them here.

use std::sync::OnceLock;

use thieves_net::{Architecture, DeepNetwork, FileError, Network, Weights};
use thieves_rules::RuleSet;

use crate::games::networks_of;

/// A file of the crate's `weights` folder.
pub struct NetworkFile {
    name: &'static str,
    architecture: &'static Architecture,
    /// Empty in WebAssembly.
    embedded: &'static [u8],
    /// One of the two, by its shape.
    read: OnceLock<(Option<Network>, Option<DeepNetwork>)>,
}

impl NetworkFile {
    pub const fn new(
        name: &'static str,
        architecture: &'static Architecture,
        embedded: &'static [u8],
    ) -> NetworkFile {
        NetworkFile { name, architecture, embedded, read: OnceLock::new() }
    }

    fn parse(&self, bytes: &[u8]) -> Result<(Option<Network>, Option<DeepNetwork>), FileError> {
        Weights::read(bytes, &[self.architecture]).map(|it| (it.shallow(), it.deep()))
    }

    fn read(&self) -> &(Option<Network>, Option<DeepNetwork>) {
        self.read.get_or_init(|| {
            let refuse = |cause| panic!("weights/{}.net is refused: {cause}", self.name);
            self.parse(self.embedded).unwrap_or_else(refuse)
        })
    }
}

macro_rules! network_file {
    ($name:literal, $architecture:expr) => {{
        static FILE: $crate::networks::NetworkFile = $crate::networks::NetworkFile::new(
            $name,
            &$architecture,
            match cfg!(target_arch = "wasm32") {
                true => &[],
                false => {
                    include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/weights/", $name, ".net"))
                }
            },
        );
        &FILE
    }};
}
pub(crate) use network_file;

/// The files of one game.
#[derive(Clone, Copy)]
pub struct Networks {
    pub shallow: &'static NetworkFile,
    pub deep: Option<&'static NetworkFile>,
}

impl Networks {
    fn files(self) -> impl Iterator<Item = &'static NetworkFile> {
        [self.shallow].into_iter().chain(self.deep)
    }

    pub fn read(self) -> (Network, Option<DeepNetwork>) {
        let shallow = self.shallow.read().0.clone().expect("its architecture is shallow");
        (shallow, self.deep.and_then(|deep| deep.read().1.clone()))
    }
}

/// The names of the networks that must be supplied before a game is searched. Natively, none.
pub fn missing_networks(rules: &RuleSet) -> Vec<&'static str> {
    let is_missing = |file: &&NetworkFile| file.embedded.is_empty() && file.read.get().is_none();
    networks_of(rules).files().filter(is_missing).map(|file| file.name).collect()
}

/// Takes the bytes of `weights/NAME.net`.
pub fn supply_network(name: &str, bytes: &[u8]) -> Result<(), FileError> {
    let files = RuleSet::ALL.iter().flat_map(|rules| networks_of(rules).files());
    for file in files.filter(|file| file.name == name && file.read.get().is_none()) {
        _ = file.read.set(file.parse(bytes)?);
    }
    Ok(())
}

#[test]
fn the_files_that_the_site_gets_are_those_that_the_games_use() {
    use std::collections::BTreeSet;

    let files = RuleSet::ALL.iter().flat_map(|rules| networks_of(rules).files());
    let used: BTreeSet<_> = files.map(|file| format!("{}.net", file.name)).collect();
    let folder = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/weights")).unwrap();
    let names = folder.map(|entry| entry.unwrap().file_name().into_string().unwrap());
    assert_eq!(names.filter(|name| name.ends_with(".net")).collect::<BTreeSet<_>>(), used);
}
