//! Any change to a search, a setting or a network shows here, and should be a deliberate one.
//! A failure prints the table that would take the place of the pinned one.

use thieves_rules::{RuleSet, View};
use thieves_solver::{Player, Solver, Verdict};

use crate::deal;

const MEMORY: usize = 128 << 20;

/// FNV-1a, which unlike the standard library's hash is the same in every release of Rust.
fn digest(text: &str) -> u32 {
    text.bytes().fold(0x811c_9dc5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}

#[track_caller]
fn assert_pinned(pinned: &str, rows: impl Iterator<Item = String>) {
    let found: String = rows.map(|row| row + "\n").collect();
    assert!(found == pinned, "the table is now:\n{found}");
}

fn searched(rules: RuleSet, number: u32, most_nodes: u64) -> String {
    let mut solver = Solver::new(&deal(rules, number), MEMORY);
    while *solver.advance(1) == Verdict::Unknown && solver.nodes() < most_nodes {}
    let nodes = solver.nodes();
    let verdict = match solver.advance(0) {
        Verdict::Winnable(moves) => format!("a win of {} moves", moves.len()),
        Verdict::Unwinnable => "a proof".to_owned(),
        Verdict::Unknown => "nothing".to_owned(),
    };
    format!("{} {number}: {verdict} after {nodes} nodes", rules.name)
}

#[test]
fn the_solvers_node_counts_are_pinned() {
    let quick = |&rules| [2, 7, 10].map(|number| searched(rules, number, 20_000));
    // Two proofs, and then a win that only the deep network finds.
    let long = [393, 100_080, 100_050].map(|number| searched(RuleSet::ALL[0], number, 300_000));
    assert_pinned(
        include_str!("pinned_solver.txt"),
        RuleSet::ALL.iter().flat_map(quick).chain(long),
    );
}

/// The digest covers each hint, and every tenth chance.
fn hinted(rules: RuleSet, number: u32) -> String {
    let (mut position, mut player) = (deal(rules, number), Player::default());
    let (moves, mut said) = (player.play_out(&mut position.clone()), Vec::new());
    for made in moves {
        let chance = if said.len() % 10 == 0 { player.chance(&View::of(&position)) } else { None };
        said.push(format!("{made} {chance:?}"));
        position.play(made).unwrap();
    }
    let result = if position.is_won() { "won" } else { "lost" };
    let (moves, nodes, digest) = (said.len(), player.nodes(), digest(&said.join("\n")));
    format!("{} {number}: {result} in {moves} hints and {nodes} nodes, {digest:08x}", rules.name)
}

#[test]
fn the_hints_are_pinned() {
    let first = RuleSet::ALL.iter().map(|&rules| hinted(rules, 2));
    // With these, each kind of game has a win and a loss.
    let more = [
        ("forty-thieves", 3),
        ("spider", 7),
        ("spider", 10),
        ("spider-two-suits", 10),
        ("beleaguered-castle", 1),
        ("beleaguered-castle", 7),
        ("crescent", 7),
    ];
    let more = more.map(|(game, number)| hinted(game.parse().unwrap(), number));
    assert_pinned(include_str!("pinned_hints.txt"), first.chain(more));
}
