//! Messages on standard error.

use std::fmt::Display;
use std::io::{self, Write};

/// Unlike `eprintln!`, it does not panic if the write fails: there is nowhere left to report that.
pub fn line(message: impl Display) {
    _ = writeln!(io::stderr(), "{message}");
}
