//! Everything that outlives the page.

pub mod archive;
pub mod backup;
mod bookmarks;
pub mod current;
pub mod dealing;
pub mod device;
mod filer;
mod format;
mod linked;
pub mod record;
mod saves;
pub mod session;
pub mod settings;
mod snapshot;
mod storage;
#[cfg(test)]
mod tests;
pub mod training;
