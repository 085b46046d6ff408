//! The solver as a bare WebAssembly module, so that a test can compare it with the native one.

use thieves_rules::{DealNumber, Position, RuleSet};
use thieves_solver::{Solver, Verdict};

/// A checksum of the winning line's text, or 0 for unknown and -1 for unwinnable.
#[allow(unsafe_code)]
#[unsafe(no_mangle)]
pub extern "C" fn solve(deal: u32, nodes: u32, memory: usize) -> i32 {
    let position =
        Position::deal(RuleSet::FORTY_THIEVES, DealNumber::new(deal.into()).expect("not 0"));
    match Solver::new(&position, memory).advance(nodes.into()) {
        Verdict::Winnable(moves) => {
            let text: String = moves.iter().map(ToString::to_string).collect();
            text.bytes().fold(1, |sum, byte| (31 * sum + i32::from(byte)) % 10_000_019)
        }
        Verdict::Unwinnable => -1,
        Verdict::Unknown => 0,
    }
}
