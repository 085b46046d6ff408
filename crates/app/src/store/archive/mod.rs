//! The archive: every game, in the browser's database.
//!
//! The games in use also lie in local storage, which answers at once and so has a move before the
//! page can close. The database is slower, but has room, and survives a browser that is killed.

mod database;
mod games;
mod index;
mod request;

pub use database::{Database, Refusal, Table, Transaction};
pub use games::Archive;
pub use index::Index;
pub use request::{Filing, Found, Purpose, Query, Report, Request};
