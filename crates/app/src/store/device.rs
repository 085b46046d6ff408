//! The browser, as the store sees it.

/// What the page needs from the browser in order to remember. The keys are local storage's.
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
