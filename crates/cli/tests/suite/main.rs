mod compare;
mod export;
mod habits;
mod hint;
mod hints_version;
mod play;
mod relatives;
mod released_survey;
mod report;
mod review;
mod show;
mod solve;
mod survey;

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

fn rows(text: &str) -> Vec<serde_json::Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn every_command_has_examples_in_its_help() {
    assert!(printed(&mut thieves(&["--help"])).contains("Examples:\n  thieves"));
    for command in
        ["play", "export", "show", "solve", "hint", "review", "habits", "survey", "report"]
    {
        assert!(printed(&mut thieves(&[command, "--help"])).contains("Examples:\n  thieves"));
    }
}
