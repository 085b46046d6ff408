//! One search that can be paused: the beam and the prover, taking turns.

use thieves_rules::{Move, Position, Replay, Start};

use crate::beam::{Beam, Style};
use crate::board::Board;
use crate::network::Score;
use crate::polish::Polish;
use crate::prover::{Finding, Prover};
use crate::state::State;
use crate::step::Step;

/// What is known of a position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// These moves win. They have been replayed through the rules.
    Winnable(Vec<Move>),
    /// Proved: no moves win.
    Unwinnable,
    /// The search has not settled it.
    Unknown,
}

/// Nodes that one side expands before the other may have a turn.
const TURN: u64 = 512;
/// Up to so many nodes, the prover gets one turn in so many: most wins come early.
const PROVERS_SHARE: [(u64, u64); 2] = [(100_000, 16), (1_000_000, 4)];
/// With a stock this small, proofs come as readily as wins, and the turns are shared equally.
const LATE_STOCK: usize = 32;
const FIRST_WIDTH: usize = 12;
/// Enough to discourage idle moves, and too little to cost wins.
const TOLL: Score = 150;
const VARIETY: Score = 3800;
/// For the weights and the caches, which no cap can do without.
const FIXED_BYTES: usize = 2 << 20;

/// How one of several threads shares in the work.
#[derive(Clone, Copy, PartialEq, Eq)]
#[cfg_attr(target_arch = "wasm32", expect(dead_code, reason = "it has no threads"))]
pub(crate) enum Role {
    Alone,
    Proving,
    /// Each number searches differently.
    Finding(u32),
}

struct Search {
    board: Board,
    start: State,
    beam: Beam,
    prover: Option<Prover>,
}

/// A search that runs only while it is asked to: stop calling it to pause, and drop it to cancel.
///
/// Its answers depend on the position, the memory cap and the total of nodes. How the nodes are
/// portioned out makes no difference, and nor does the machine.
pub struct Solver {
    position: Position,
    role: Role,
    memory: usize,
    search: Option<Search>,
    polish: Option<Polish>,
    nodes: u64,
    verdict: Verdict,
}

impl Solver {
    /// Prepares a search that keeps within `memory` bytes, or about 4 MiB if that is more.
    /// When a proof outgrows its share, the search for a win goes on alone.
    pub fn new(position: &Position, memory: usize) -> Solver {
        Solver::in_role(position, memory, Role::Alone)
    }

    pub(crate) fn in_role(position: &Position, memory: usize, role: Role) -> Solver {
        let memory = memory.saturating_sub(FIXED_BYTES).max(FIXED_BYTES);
        let search = Board::new(position).map(|(mut board, start)| {
            let mut root = start;
            board.send_safe_cards(&mut root, |_| {});
            let memory = board.make_room(memory);
            let (for_beam, variant) = match role {
                Role::Alone => (memory / 2, 0),
                Role::Proving => (memory / 8, u32::MAX),
                Role::Finding(variant) => (memory, variant),
            };
            let prover = (for_beam < memory).then(|| Prover::new(root, memory - for_beam));
            let style = Style {
                first_width: FIRST_WIDTH,
                toll: TOLL,
                variety: VARIETY,
                enough: Score::MAX,
                variant,
            };
            Search { beam: Beam::new(&board, root, for_beam, style), board, start, prover }
        });
        Solver {
            position: position.clone(),
            role,
            memory,
            search,
            polish: None,
            nodes: 0,
            verdict: Verdict::Unknown,
        }
    }

    /// The positions expanded so far.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Whether more nodes could still bring a verdict, or a shorter win.
    pub fn is_searching(&self) -> bool {
        self.search.is_some() || self.polish.is_some()
    }

    /// Expands up to so many more positions, and returns the verdict so far.
    pub fn advance(&mut self, nodes: u64) -> &Verdict {
        let end = self.nodes.saturating_add(nodes);
        while self.nodes < end
            && let Some(search) = &mut self.search
        {
            let early = PROVERS_SHARE
                .iter()
                .find(|(until, _)| self.nodes < *until && self.position.stock().len() > LATE_STOCK);
            let share = early.map_or(2, |share| share.1);
            let is_provers_turn =
                self.role == Role::Proving || self.nodes / TURN % share == share - 1;
            self.nodes += 1;
            let finding = match &mut search.prover {
                Some(prover) if is_provers_turn => prover.advance(&mut search.board),
                _ => search.beam.advance(&mut search.board).map(Finding::Win),
            };
            match finding {
                Some(Finding::Win(steps)) => self.conclude_with(&steps),
                Some(Finding::Exhausted) => {
                    (self.verdict, self.search) = (Verdict::Unwinnable, None)
                }
                Some(Finding::GaveUp) => search.prover = None,
                None if search.board.shapes.is_full() => self.start_afresh(),
                None => {}
            }
        }
        while self.nodes < end
            && let Some(polish) = &mut self.polish
        {
            self.nodes += 1;
            if polish.advance() {
                self.verdict = replayed(&self.position, &polish.line);
            }
            self.polish.take_if(|polish| polish.is_done());
        }
        &self.verdict
    }

    /// Numbers for piles have run out, and with them any proof.
    fn start_afresh(&mut self) {
        if let (Some(search), Some((mut board, _))) = (&mut self.search, Board::new(&self.position))
        {
            board.make_room(self.memory);
            (search.board, search.prover) = (board, None);
            search.beam.forget_shapes(&search.board);
        }
    }

    fn conclude_with(&mut self, steps: &[Step]) {
        let Some(Search { mut board, start, beam, prover }) = self.search.take() else { return };
        drop((beam, prover));
        let polish =
            Polish::new(&self.position, board.line(&self.position, start, steps), self.memory);
        self.verdict = replayed(&self.position, &polish.line);
        self.polish = Some(polish);
    }
}

fn replayed(position: &Position, line: &[Move]) -> Verdict {
    let replay = Replay { start: Start::Position(position.clone()), moves: line.to_vec() };
    assert!(replay.end().is_ok_and(|end| end.is_won()), "the solver's line does not win");
    Verdict::Winnable(replay.moves)
}
