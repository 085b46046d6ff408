//! Finds which file of a crate imports which, so that tests can forbid circles and upward imports.
//! Nothing that ships depends on this crate. The workspace's rules are in `tests/suite/workspace.rs`.
//!
//! A file imports another when it names an item that the other defines: in a `use`, an expression,
//! a type, an attribute or a macro's body. Names are followed through re-exports to the defining
//! file. `mod` and `pub use` lines import nothing by themselves, and `#[cfg(test)]` code is left out.
//!
//! It reads names and infers no types, so it does not see a call of a method whose `impl` lies in
//! another file than its type.

mod graph;
mod modules;
mod resolve;

pub use graph::Imports;
