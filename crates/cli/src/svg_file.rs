//! Writing a picture without overwriting anything that is not one.

use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::path::Path;

use crate::failure::Failure;

pub fn check(path: &Path) -> Result<(), Failure> {
    match holds_something_else(path) {
        true => Err(Failure::BadInput(format!(
            "{} is not an SVG, and would be overwritten",
            path.display()
        ))),
        false => Ok(()),
    }
}

pub fn write(path: &Path, svg: &str) -> Result<(), Failure> {
    fs::write(path, svg)
        .map_err(|error| Failure::System(format!("cannot write {}: {error}", path.display())))
}

/// A pipe or a device, such as `/dev/stdout`, holds nothing, and reading it would wait for ever.
fn holds_something_else(svg: &Path) -> bool {
    let first_byte = || BufReader::new(File::open(svg).ok()?).fill_buf().ok()?.first().copied();
    svg.is_file() && first_byte().is_some_and(|byte| byte != b'<')
}
