//! Builds the page and lists its files in `site.rs`, for the binary to embed.

mod languages;
mod minify;
mod pictures;
#[path = "../../coach/src/school/files.rs"]
mod school_files;
mod site;
mod wasm;

use std::path::PathBuf;
use std::{env, fs};

use anyhow::Result;

fn main() {
    if let Err(error) = build() {
        format!("{error:#}").lines().for_each(|line| println!("cargo::error={line}"));
    }
}

fn build() -> Result<()> {
    let workspace = PathBuf::from(env::var("CARGO_MANIFEST_DIR")?).join("../..");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    for input in [
        "Cargo.toml",
        "Cargo.lock",
        "crates/app",
        "crates/coach",
        "crates/net",
        "crates/page",
        "crates/rules/deals",
        "crates/rules/src",
        "crates/solver",
        "crates/words",
        "crates/worker",
    ] {
        println!("cargo::rerun-if-changed={}", workspace.join(input).display());
    }
    let modules = wasm::build(&workspace, &out)?;
    let mut list = String::from("&[\n");
    for (name, bytes) in site::assemble(&workspace.join("crates"), modules)? {
        let path = out.join(&name);
        fs::write(&path, bytes)?;
        list += &format!("({name:?}, include_bytes!({path:?})),\n");
    }
    Ok(fs::write(out.join("site.rs"), list + "]")?)
}
