//! Compiles the page, its dialogs and its worker to WebAssembly and binds them to JavaScript.

use std::collections::BTreeSet;
use std::env;
use std::path::Path;
use std::process::Command;

use anyhow::{Result, bail, ensure};
use wasm_bindgen_cli_support::Bindgen;

const TARGET: &str = "wasm32-unknown-unknown";

pub struct Module {
    pub wasm: Vec<u8>,
    pub script: String,
    /// The ids of those that it can say.
    pub messages: BTreeSet<String>,
}

/// Returns the page's module, the dialogs' and the worker's, in that order.
pub fn build(workspace: &Path, out: &Path) -> Result<[Module; 3]> {
    require_target()?;
    // Beside the profiles' own directories, so that debug, release and clippy share one build.
    let target_dir = out.ancestors().nth(4).unwrap_or(out).join("web");
    let compiled = Command::new(env::var("CARGO")?)
        .args(["build", "--quiet", "--package", "thieves-page", "--package", "thieves-worker"])
        .args(["--example", "page", "--example", "dialogs", "--example", "worker"])
        .args(["--profile", "page", "--target", TARGET])
        .arg("--target-dir")
        .arg(&target_dir)
        .current_dir(workspace)
        // Flags and wrappers meant for the native build would break this one.
        .env("CARGO_ENCODED_RUSTFLAGS", "")
        .env_remove("RUSTC_WORKSPACE_WRAPPER")
        .env_remove("CARGO_BUILD_BUILD_DIR")
        .output()?;
    if !compiled.status.success() {
        let cause = String::from_utf8_lossy(&compiled.stderr);
        bail!("the page did not compile:\n{cause}");
    }
    let built = target_dir.join(TARGET).join("page");
    let bound = |name: &str| bind(&built.join(format!("examples/{name}.wasm")));
    Ok([bound("page")?, bound("dialogs")?, bound("worker")?])
}

fn bind(wasm: &Path) -> Result<Module> {
    let mut bound = Bindgen::new()
        .input_path(wasm)
        .web(true)?
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate_output()?;
    // Shorten the names of imports in both files. They end in hashes, which cost some 6 KB gzipped.
    let mut script = bound.js().to_owned();
    for (nth, import) in bound.wasm_mut().imports.iter_mut().enumerate() {
        let definition = format!("{}: function", import.name);
        if script.contains(&definition) {
            import.name = format!("f{nth}");
            script = script.replace(&definition, &format!("f{nth}: function"));
        }
    }
    let id_in = |function: &str| {
        Some(
            function
                .split_once("thieves_words::messages::")?
                .1
                .split([':', '>', '.', ' '])
                .next()?
                .to_owned(),
        )
    };
    let messages =
        bound.wasm_mut().funcs.iter().filter_map(|it| id_in(it.name.as_deref()?)).collect();
    Ok(Module { messages, script, wasm: bound.wasm_mut().emit_wasm() })
}

fn require_target() -> Result<()> {
    let rustc = env::var("RUSTC")?;
    let printed =
        Command::new(rustc).args(["--print", "target-libdir", "--target", TARGET]).output()?;
    ensure!(
        Path::new(String::from_utf8(printed.stdout)?.trim()).is_dir(),
        "the game needs Rust's WebAssembly target: run `rustup target add {TARGET}`"
    );
    Ok(())
}
