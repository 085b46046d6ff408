//! Local storage behind a queue: a write that it refuses is kept in memory and tried again.

use std::rc::Rc;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::device::Device;
use super::format::{Unreadable, parse, versioned};
use crate::game::fingerprint;

pub const ASIDE: &str = "thieves.aside.";

struct Waiting {
    key: String,
    value: String,
    /// What the device held, to notice another tab's write in the meantime.
    replaces: Option<String>,
}

pub struct Storage {
    device: Rc<dyn Device>,
    /// Oldest first, and written in that order, so that nothing is stored before what it refers to.
    waiting: Vec<Waiting>,
    /// The keys that have been set or removed, until the archive is told.
    pub changed: Vec<String>,
}

fn aside_key(key: &str, value: &str) -> String {
    format!("{ASIDE}{key}.{}", fingerprint(value))
}

impl Storage {
    pub fn new(device: Rc<dyn Device>) -> Storage {
        Storage { device, waiting: Vec::new(), changed: Vec::new() }
    }

    pub fn device(&self) -> &dyn Device {
        &*self.device
    }

    pub fn is_saving(&self) -> bool {
        self.waiting.is_empty()
    }

    pub fn get(&self, key: &str) -> Option<String> {
        let waiting = self.waiting.iter().find(|entry| entry.key == key);
        waiting.map(|entry| entry.value.clone()).or_else(|| self.device.get(key))
    }

    pub fn keys(&self, prefix: &str) -> Vec<String> {
        let mut keys = self.device.keys();
        let unstored = self.waiting.iter().filter(|entry| self.device.get(&entry.key).is_none());
        keys.extend(unstored.map(|entry| entry.key.clone()));
        keys.retain(|key| key.starts_with(prefix));
        keys
    }

    fn note_change(&mut self, key: &str) {
        if !self.changed.iter().any(|changed| changed == key) {
            self.changed.push(key.to_owned());
        }
    }

    pub fn set(&mut self, key: &str, value: String) {
        self.note_change(key);
        if self.is_saving() && self.device.set(key, &value) {
            return;
        }
        let replaces = match self.waiting.iter().position(|entry| entry.key == key) {
            Some(index) => self.waiting.remove(index).replaces,
            None => self.device.get(key),
        };
        self.waiting.push(Waiting { key: key.to_owned(), value, replaces });
        self.try_again();
    }

    fn try_again(&mut self) {
        let stored = self.waiting.iter().take_while(|entry| self.store(entry)).count();
        self.waiting.drain(..stored);
    }

    fn store(&self, entry: &Waiting) -> bool {
        let foreign =
            self.device.get(&entry.key).filter(|now| Some(now) != entry.replaces.as_ref());
        foreign.is_none_or(|value| self.device.set(&aside_key(&entry.key, &value), &value))
            && self.device.set(&entry.key, &entry.value)
    }

    pub fn remove(&mut self, key: &str) {
        self.note_change(key);
        self.evict(key);
    }

    /// Removes a value that the archive holds, and should keep.
    pub fn evict(&mut self, key: &str) {
        self.waiting.retain(|entry| entry.key != key);
        self.device.remove(key);
        self.try_again();
    }

    pub fn read<T: DeserializeOwned>(&self, key: &str) -> Result<Option<T>, Unreadable> {
        self.get(key).map(|json| parse(&json)).transpose()
    }

    pub fn write<T: Serialize + DeserializeOwned>(&mut self, key: &str, value: &T) {
        self.replace::<T>(key, versioned(value));
    }

    /// Stores JSON, first setting aside anything there that cannot be read as a `T`.
    pub fn replace<T: DeserializeOwned>(&mut self, key: &str, json: String) {
        if let Some(old) = self.get(key).filter(|old| parse::<T>(old).is_err()) {
            self.keep_aside(key, old);
        }
        self.set(key, json);
    }

    fn keep_aside(&mut self, key: &str, value: String) {
        let key = aside_key(key, &value);
        if self.get(&key).is_none() {
            self.set(&key, value);
        }
    }
}
