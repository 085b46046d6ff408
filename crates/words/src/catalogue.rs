//! A language's messages, compiled. The build script shares this file.

use serde::{Deserialize, Serialize};

pub type Pattern = Vec<Piece>;

/// The plural categories, as Fluent names them.
pub const CATEGORIES: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];
/// From here on, whole numbers take the plural of the one that is a hundred less.
pub const PLURALS_LISTED: usize = 200;

#[derive(Clone, Serialize, Deserialize)]
pub struct Catalogue {
    /// The category of each whole number.
    pub plurals: Vec<u8>,
    /// The messages in the order of the English ones, and then the terms.
    pub entries: Vec<Pattern>,
}

#[derive(Clone, Serialize, Deserialize)]
pub enum Piece {
    Text(String),
    /// By its place among the message's parts, in the order of their names.
    Part(usize),
    /// An entry, with its `$it` and its `$form`.
    Term(usize, Pattern, String),
    Builtin(Builtin, Pattern),
    /// The last variant is the default.
    Select(Pattern, Vec<(String, Pattern)>),
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Builtin {
    Capital,
    RankOf,
    SuitOf,
    Letter,
}
