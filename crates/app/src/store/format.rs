//! Stored values as JSON, each with the version of its format.

use serde::Deserialize;
use serde::de::DeserializeOwned;
use thieves_words::say;

/// The format of everything that this release writes.
const VERSION: u32 = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    Damaged,
    Newer,
}

impl Unreadable {
    /// For the player. `what` is `saved`, `chosen` or `settings`.
    pub fn warning(self, what: &str) -> String {
        say!(set_aside, what, newer = self == Unreadable::Newer)
    }
}

fn first_version() -> u32 {
    1
}

/// Looks at the version first, since a newer format may fail to parse for that reason alone.
pub fn parse<T: DeserializeOwned>(json: &str) -> Result<T, Unreadable> {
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
pub fn versioned(value: &impl serde::Serialize) -> String {
    let json = serde_json::to_string(value).expect("plain data");
    format!("{{\"version\":{VERSION},{}", &json[1..])
}
