//! Everything that outlives the page.

mod backup;
mod bookmarks;
pub mod current;
pub mod dealing;
mod linked;
mod saves;
pub mod session;
pub mod settings;
mod storage;
#[cfg(test)]
mod tests;

use serde::Deserialize;
use serde::de::DeserializeOwned;

/// The format of everything that this release writes.
const VERSION: u32 = 1;

/// What the page needs from the browser in order to remember.
pub trait Device {
    fn get(&self, key: &str) -> Option<String>;
    /// Says whether it was stored.
    fn set(&self, key: &str, value: &str) -> bool;
    fn remove(&self, key: &str);
    fn keys(&self) -> Vec<String>;
    /// The game in this tab, which survives a reload and which no other tab sees.
    fn tab_game(&self) -> Option<String>;
    fn set_tab_game(&self, id: &str);
    /// Milliseconds since 1970.
    fn now(&self) -> u64;
    /// The date where the player is, in days since 1970.
    fn today(&self) -> i32;
    /// Milliseconds on a clock that nobody can set.
    fn ticks(&self) -> u64;
    fn random(&self) -> u64;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unreadable {
    #[error("is damaged")]
    Damaged,
    #[error("comes from a newer version of Thieves")]
    Newer,
}

impl Unreadable {
    /// For the player, where `what` is the subject of a sentence.
    fn warning(self, what: &str) -> String {
        format!("{what} {self}. It has been set aside unchanged, and is part of any export.")
    }
}

fn first_version() -> u32 {
    1
}

/// Looks at the version first, since a newer format may fail to parse for that reason alone.
fn parse<T: DeserializeOwned>(json: &str) -> Result<T, Unreadable> {
    #[derive(Deserialize)]
    struct Versioned {
        #[serde(default = "first_version")]
        version: u32,
    }
    match serde_json::from_str(json) {
        Ok(Versioned { version: VERSION }) => {
            serde_json::from_str(json).or(Err(Unreadable::Damaged))
        }
        Ok(Versioned { version }) if version > VERSION => Err(Unreadable::Newer),
        _ => Err(Unreadable::Damaged),
    }
}

/// The JSON of a struct, with the format's version as its first field.
fn versioned(value: &impl serde::Serialize) -> String {
    let json = serde_json::to_string(value).expect("plain data");
    format!("{{\"version\":{VERSION},{}", &json[1..])
}
