//! Searches that stop at their verdict, and the search along a game for the move that lost it.

use thieves_rules::{Position, Replay, Start};
use thieves_solver::{Solver, Verdict};

use crate::timeline::{Standing, Timeline};

/// WebAssembly never gives memory back, and tables that double leave gaps, so this is well under
/// what the page may use.
pub const SEARCH_MEMORY: usize = 128 << 20;
/// A few milliseconds' work.
pub const SLICE: u64 = 2000;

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
    /// Does a slice of the work. Ask the same again until it answers.
    pub fn work(&mut self, position: &Position, nodes: u64, shortens: bool) -> Option<Verdict> {
        self.0.take_if(|(searched, _)| searched != position);
        let (_, solver) =
            self.0.get_or_insert_with(|| (position.clone(), Solver::new(position, SEARCH_MEMORY)));
        let slice = match solver.advance(0) {
            Verdict::Unknown => nodes.saturating_sub(solver.nodes()).min(SLICE),
            Verdict::Winnable(_) if shortens => SLICE,
            _ => 0,
        };
        let is_done = slice == 0 || !solver.is_searching();
        Some(solver.advance(slice).clone()).filter(|_| is_done)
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

/// What hasty play makes of a start.
pub fn played_in_haste(start: Start) -> Replay {
    let mut position = start.position();
    let moves =
        std::iter::from_fn(|| Some(position.play(position.hasty_move()?).ok()?.made())).collect();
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

/// The search for the losing move.
pub struct Inquest {
    positions: Vec<Position>,
    pub timeline: Timeline,
}

impl Inquest {
    pub fn new(game: &Replay) -> Inquest {
        Inquest { positions: positions(game), timeline: Timeline::new(game.moves.len()) }
    }

    /// Does a slice of the work, and says whether searches of `most` nodes leave any more to do.
    pub fn work(&mut self, searcher: &mut Searcher, most: u64) -> bool {
        let Some((at, nodes)) = self.timeline.next_in_rounds(most) else { return false };
        if let Some(verdict) = searcher.work(&self.positions[at], nodes, false) {
            self.timeline.learn(at, nodes, standing(&verdict));
        }
        true
    }
}
