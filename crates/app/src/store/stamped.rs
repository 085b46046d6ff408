//! A stored JSON object that knows when each of its fields was set, so that two copies can be merged.

use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use super::format::{Unreadable, parse, versioned};

const TIMES: &str = "set_at";

/// It holds only fields that have been set, so a copy that was begun afresh overrules no others.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Stamped {
    /// Milliseconds since 1970. A field without a time is older than any with one.
    set_at: Map<String, Value>,
    fields: Map<String, Value>,
}

impl Stamped {
    /// Reads it, if its fields also make a `T`.
    pub fn parse<T: DeserializeOwned>(json: &str) -> Result<Stamped, Unreadable> {
        parse::<T>(json)?;
        let Value::Object(mut fields) = parse(json)? else { return Err(Unreadable::Damaged) };
        fields.remove("version");
        match fields.remove(TIMES).unwrap_or(Map::new().into()) {
            Value::Object(set_at) if set_at.values().all(Value::is_u64) => {
                Ok(Stamped { set_at, fields })
            }
            _ => Err(Unreadable::Damaged),
        }
    }

    pub fn to_json(&self) -> String {
        let mut all = self.fields.clone();
        all.insert(TIMES.to_owned(), self.set_at.clone().into());
        versioned(&Value::Object(all))
    }

    pub fn is_empty(&self) -> bool {
        self.fields.is_empty()
    }

    pub fn fields(&self) -> impl Iterator<Item = (&String, &Value)> {
        self.fields.iter()
    }

    pub fn get(&self, name: &str) -> Option<&Value> {
        self.fields.get(name)
    }

    pub fn value<T: DeserializeOwned>(&self) -> Option<T> {
        parse(&self.to_json()).ok()
    }

    /// `now` is `None` for a value that nobody chose, which gives way to any that somebody did.
    pub fn set(&mut self, name: &str, value: Value, now: Option<u64>) {
        if let Some(now) = now {
            // Later than the value that it replaces, even if the clock has been put back.
            self.set_at
                .insert(name.to_owned(), now.max(self.time_of(name).saturating_add(1)).into());
        }
        self.fields.insert(name.to_owned(), value);
    }

    /// Takes each field that it lacks, or that was set later in the other.
    pub fn absorb(&mut self, other: &Stamped) {
        for (name, value) in &other.fields {
            if !self.fields.contains_key(name) || other.time_of(name) > self.time_of(name) {
                self.fields.insert(name.clone(), value.clone());
                other.set_at.get(name).map(|time| self.set_at.insert(name.clone(), time.clone()));
            }
        }
    }

    fn time_of(&self, name: &str) -> u64 {
        self.set_at.get(name).and_then(Value::as_u64).unwrap_or(0)
    }
}
