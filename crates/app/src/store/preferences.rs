//! The settings, as one tab keeps them in step with local storage.

use super::format::{Unreadable, versioned};
use super::settings::Settings;
use super::stamped::Stamped;
use super::storage::Storage;

pub const KEY: &str = "thieves.settings";

#[derive(Default)]
pub struct Preferences {
    /// All that this tab has seen chosen, so that it plays on unchanged if storage is emptied.
    chosen: Stamped,
    settings: Settings,
}

impl Preferences {
    pub fn settings(&self) -> Settings {
        self.settings
    }

    pub fn are_untouched(&self) -> bool {
        self.chosen.is_empty()
    }

    /// Takes up what is stored. What cannot be read is set aside.
    pub fn reread(&mut self, storage: &mut Storage) -> Result<(), Unreadable> {
        let Some(json) = storage.get(KEY) else { return Ok(()) };
        let mut stored = Stamped::parse::<Settings>(&json).inspect_err(|_| self.write(storage))?;
        stored.absorb(&self.chosen);
        (self.settings, self.chosen) = (stored.value().unwrap_or_default(), stored);
        Ok(())
    }

    /// Stores only the settings that change.
    pub fn change(&mut self, storage: &mut Storage, change: impl FnOnce(&mut Settings)) {
        self.reread(storage).ok();
        let before = fields(self.settings);
        change(&mut self.settings);
        for (name, value) in fields(self.settings).fields() {
            if before.get(name) != Some(value) {
                self.chosen.set(name, value.clone(), Some(storage.device().now()));
            }
        }
        self.write(storage);
    }

    fn write(&self, storage: &mut Storage) {
        storage.replace::<Settings>(KEY, self.chosen.to_json());
    }
}

fn fields(settings: Settings) -> Stamped {
    Stamped::parse::<Settings>(&versioned(&settings)).expect("as it was written")
}
