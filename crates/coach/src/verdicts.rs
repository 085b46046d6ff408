//! Searches that stop at their verdict.

use std::task::Poll;

use thieves_rules::{Position, ProgressSearch, Replay, Start};
use thieves_solver::{Solver, Verdict, is_dead_end};

use crate::plan::after;
use crate::timeline::Standing;

/// WebAssembly never gives memory back, and tables that double leave gaps, so this is well under
/// what the page may use.
pub const SEARCH_MEMORY: usize = 128 << 20;
/// A few milliseconds' work.
pub const SLICE: u64 = 2000;
/// Positions that hasty play looks through for a way on.
const HASTY_SEARCH: usize = 20_000;

pub fn standing(verdict: &Verdict) -> Standing {
    match verdict {
        Verdict::Winnable(_) => Standing::Winnable,
        Verdict::Unwinnable => Standing::Lost,
        Verdict::Unknown => Standing::NotKnown,
    }
}

/// Keeps its last search, so that more nodes go on from where it stopped.
#[derive(Default)]
pub struct Searcher(Option<(Position, Solver)>);

impl Searcher {
    /// Does a slice of the work. Ask the same again until it is ready.
    pub fn work(&mut self, position: &Position, nodes: u64, shortens: bool) -> Poll<Verdict> {
        self.0.take_if(|(searched, _)| searched != position);
        if self.0.is_none() && is_dead_end(position) {
            return Poll::Ready(Verdict::Unwinnable);
        }
        let (_, solver) =
            self.0.get_or_insert_with(|| (position.clone(), Solver::new(position, SEARCH_MEMORY)));
        let slice = match solver.advance(0) {
            Verdict::Unknown => nodes.saturating_sub(solver.nodes()).min(SLICE),
            Verdict::Winnable(_) if shortens => SLICE,
            _ => 0,
        };
        let is_done = slice == 0 || !solver.is_searching();
        let verdict = solver.advance(slice);
        if is_done { Poll::Ready(verdict.clone()) } else { Poll::Pending }
    }
}

/// In small steps, since what is left of a step after a win goes into shortening it.
pub fn verdict(position: &Position, nodes: u64) -> Verdict {
    let mut solver = Solver::new(position, SEARCH_MEMORY);
    while *solver.advance(0) == Verdict::Unknown && solver.nodes() < nodes && solver.is_searching()
    {
        solver.advance((nodes - solver.nodes()).min(50));
    }
    solver.advance(0).clone()
}

/// What hasty play makes of a start. Where no move tempts, it takes the shortest way on.
pub fn played_in_haste(start: Start) -> Replay {
    let (mut position, mut moves) = (start.position(), Vec::new());
    while !position.is_won() {
        let way_on = || ProgressSearch::way_on(&position, HASTY_SEARCH).unwrap_or_default();
        let next = position.hasty_move().map_or_else(way_on, |made| vec![made]);
        if next.is_empty() {
            break;
        }
        position = after(&position, &next);
        moves.extend(next);
    }
    Replay { start, moves }
}

/// Every position of a legal game, the start included.
pub fn positions(game: &Replay) -> Vec<Position> {
    let mut positions = vec![game.start.position()];
    for (nth, &made) in game.moves.iter().enumerate() {
        positions.push(positions[nth].clone());
        positions[nth + 1].play(made).expect("the game is legal");
    }
    positions
}
