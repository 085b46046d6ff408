mod export;
mod play;
mod show;

use assert_cmd::Command;

const BINARY: &str = env!("CARGO_BIN_EXE_thieves");

fn thieves(args: &[&str]) -> Command {
    let mut command = Command::new(BINARY);
    command.args(args);
    command
}

fn printed(command: &mut Command) -> String {
    String::from_utf8(command.assert().success().get_output().stdout.clone()).unwrap()
}

fn complaint(command: &mut Command, code: i32) -> String {
    String::from_utf8(command.assert().code(code).stdout("").get_output().stderr.clone()).unwrap()
}

#[test]
fn every_command_has_examples_in_its_help() {
    for args in [&["--help"][..], &["play", "--help"], &["export", "--help"], &["show", "--help"]] {
        assert!(printed(&mut thieves(args)).contains("Examples:\n  thieves"));
    }
}
