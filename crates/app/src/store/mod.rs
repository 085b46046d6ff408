//! Everything that outlives the page.

pub mod archive;
pub mod backup;
mod bookmarks;
mod clock;
pub mod current;
pub mod dealing;
pub mod device;
pub mod exercise;
mod filer;
mod format;
pub mod library;
mod linked;
mod ownership;
mod preferences;
pub mod record;
mod recovery;
mod resets;
mod saves;
pub mod session;
pub mod settings;
mod snapshot;
mod stamped;
mod storage;
#[cfg(test)]
mod tests;
pub mod training;
