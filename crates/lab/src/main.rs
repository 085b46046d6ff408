//! `cargo lab`. It exits with 1 where a gate refuses or a check fails, and with 2 on an error.

use std::process::ExitCode;

use clap::Parser;

fn main() -> ExitCode {
    match thieves_lab::commands::Command::parse().run() {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::from(1),
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::from(2)
        }
    }
}
