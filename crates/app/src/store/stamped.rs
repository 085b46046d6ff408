//! A stored JSON object that knows when each of its fields was set, so that two copies can be merged.

use std::collections::BTreeMap;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::format::{Unreadable, parse, versioned};

/// It holds only fields that have been set, so a copy that was begun afresh overrules no others.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Stamped {
    /// Milliseconds since 1970. A field without a time is older than any with one.
    #[serde(default)]
    set_at: BTreeMap<String, u64>,
    #[serde(flatten)]
    fields: Map<String, Value>,
}

impl Stamped {
    /// Reads it, if its fields also make a `T`.
    pub fn parse<T: DeserializeOwned>(json: &str) -> Result<Stamped, Unreadable> {
        parse::<T>(json)?;
        let mut stamped: Stamped = parse(json)?;
        stamped.fields.remove("version");
        Ok(stamped)
    }

    pub fn to_json(&self) -> String {
        versioned(self)
    }

    pub fn is_empty(&self) -> bool {
        self.fields.is_empty()
    }

    pub fn get(&self, name: &str) -> Option<&Value> {
        self.fields.get(name)
    }

    pub fn value<T: DeserializeOwned>(&self) -> Option<T> {
        serde_json::from_value(Value::Object(self.fields.clone())).ok()
    }

    /// `now` is `None` for a value that nobody chose, which gives way to any that somebody did.
    pub fn set(&mut self, name: &str, value: Value, now: Option<u64>) {
        if let Some(now) = now {
            // Later than the value that it replaces, even if the clock has been put back.
            self.set_at.insert(name.to_owned(), now.max(self.time_of(name).saturating_add(1)));
        }
        self.fields.insert(name.to_owned(), value);
    }

    /// Takes each field that it lacks, or that was set later in the other.
    pub fn absorb(&mut self, other: &Stamped) {
        for (name, value) in &other.fields {
            if !self.fields.contains_key(name) || other.time_of(name) > self.time_of(name) {
                self.fields.insert(name.clone(), value.clone());
                self.set_at.extend(other.set_at.get(name).map(|&time| (name.clone(), time)));
            }
        }
    }

    fn time_of(&self, name: &str) -> u64 {
        self.set_at.get(name).copied().unwrap_or(0)
    }
}
