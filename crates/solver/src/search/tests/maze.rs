//! A game with no cards in it.
//!
//! A walker starts at the bottom of the first column and must reach the top of the last. It may go
//! up, down or forward, but never back. Each column has one barrier, which the walker cannot cross
//! and does not see until it is in that column.

use crate::search::beam::{Arrival, BeamGame, BeamSettings};
use crate::search::evaluation::{Evaluated, Evaluator, Score, Value};
use crate::search::fair::game::{ChanceGame, FairGame, LookaheadGame, RouteGame, Style};
use crate::search::game::{Game, Packed, Packing};
use crate::search::hash::mix;
use crate::search::novelty::NoveltyGame;
use crate::search::prover::{ProofGame, Prover};
use crate::search::schedule::SolverGame;
use crate::search::shorten::edits::LooseReplay;
use crate::search::shorten::restarts::ShortenGame;

pub const COLUMNS: usize = 4;
pub const BOTTOM: u8 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Go {
    Up,
    Down,
    Forward,
}

/// It is small enough to be the position, the state and the view.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Walk {
    /// For each column, the row just below its barrier: from 1 to `BOTTOM`.
    pub barriers: [u8; COLUMNS],
    column: u8,
    row: u8,
}

impl Walk {
    pub fn new(barriers: [u8; COLUMNS]) -> Walk {
        Walk { barriers, column: 0, row: BOTTOM }
    }

    /// `None` for an illegal move.
    pub fn go(self, go: Go) -> Option<Walk> {
        let Walk { barriers, column, row } = self;
        let barrier = barriers[usize::from(column)];
        match go {
            Go::Up => (row != barrier).then_some(Walk { row: row.checked_sub(1)?, ..self }),
            Go::Down => {
                (row != BOTTOM && row + 1 != barrier).then_some(Walk { row: row + 1, ..self })
            }
            Go::Forward => {
                (!self.is_in_last_column()).then_some(Walk { column: column + 1, ..self })
            }
        }
    }

    fn is_in_last_column(self) -> bool {
        usize::from(self.column) == COLUMNS - 1
    }

    fn legal(self, moves: &[Go]) -> impl Iterator<Item = Go> {
        moves.iter().copied().filter(move |&go| self.go(go).is_some())
    }

    pub fn view(mut self) -> Walk {
        self.barriers[usize::from(self.column) + 1..].fill(1);
        self
    }
}

const ANY_WAY: [Go; 3] = [Go::Up, Go::Down, Go::Forward];

pub struct Maze;

impl Game for Maze {
    type State = Walk;
    type Step = Go;

    const STATE_BYTES: usize = 6;

    fn is_won(walk: &Walk) -> bool {
        walk.is_in_last_column() && walk.row == 0
    }

    fn hash(walk: &Walk) -> u64 {
        let bytes = walk.barriers.into_iter().chain([walk.column, walk.row]);
        mix(bytes.fold(1, |word, byte| word << 8 | u64::from(byte)))
    }

    fn after(&mut self, walk: &Walk, go: Go) -> Walk {
        walk.go(go).unwrap()
    }

    /// Each move down must be made up for.
    fn detours(&self, _: &Walk, go: Go) -> u16 {
        2 * u16::from(go == Go::Down)
    }

    fn is_full(&self) -> bool {
        false
    }
}

impl Packing for Maze {
    type Position = Walk;
    type Move = Go;
    type Setup = ();

    fn pack(&root: &Walk, (): &(), memory: usize) -> Option<Packed<Maze>> {
        Some(Packed { game: Maze, root, memory })
    }

    fn unpack(&mut self, _: &Walk, steps: &[Go]) -> Vec<Go> {
        steps.to_vec()
    }

    fn play(walk: &mut Walk, go: Go) {
        *walk = walk.go(go).unwrap();
    }

    fn wins(&start: &Walk, line: &[Go]) -> bool {
        line.iter().try_fold(start, |walk, &go| walk.go(go)).is_some_and(|end| Maze::is_won(&end))
    }
}

/// Higher is better.
pub struct Height;

impl Evaluator<Maze> for Height {
    type Base = ();

    fn base(&mut self, _: &Maze, _: &Walk) {}

    fn value(&mut self, _: &Maze, walk: &Walk, _: &Walk, (): &()) -> Value {
        Value { odds: -1000 * Score::from(walk.row), progress: 0 }
    }
}

impl Evaluated for Maze {
    type Evaluator = Height;
    type Careful = Height;

    fn evaluator(&self) -> Height {
        Height
    }

    fn careful_evaluator(&self) -> Option<Height> {
        Some(Height)
    }
}

impl NoveltyGame for Maze {
    type NoveltySlots = [u16; 1];

    fn novelty_slots(&self, walk: &Walk) -> [u16; 1] {
        [walk.row.into()]
    }
}

impl BeamGame for Maze {
    fn beam_steps(&self, walk: &Walk, _: Arrival<Maze>, steps: &mut Vec<Go>) {
        steps.extend(walk.legal(&ANY_WAY));
    }

    fn ends_level(_: &Walk, go: Go) -> bool {
        go == Go::Forward
    }

    fn resets_peak(_: &Walk, go: Go, _: &Walk) -> bool {
        go == Go::Forward
    }

    fn needs_double_width(_: &Walk) -> bool {
        false
    }

    fn most_levels(_: &Walk) -> usize {
        COLUMNS
    }

    fn noise_key(walk: &Walk) -> u64 {
        walk.row.into()
    }
}

impl ProofGame for Maze {
    type Edge = Go;

    const MOST_SUCCESSORS: usize = 3;

    fn proof_key(&self, walk: &Walk) -> u128 {
        Maze::hash(walk).into()
    }

    fn is_hopeless(&self, walk: &Walk) -> bool {
        walk.is_in_last_column() && walk.row >= walk.barriers[COLUMNS - 1]
    }

    fn successors(&mut self, walk: &Walk, _: &mut Vec<Go>, found: &mut Vec<(Walk, Go)>) {
        found.extend(walk.legal(&ANY_WAY).map(|go| (self.after(walk, go), go)));
    }

    fn steps_of(go: Go) -> impl Iterator<Item = Go> {
        [go].into_iter()
    }
}

impl SolverGame for Maze {
    type Prover = Prover<Maze>;

    fn beam_settings(&self) -> BeamSettings {
        BeamSettings {
            first_width: 12,
            move_penalty: 150,
            odds_cap: Score::MAX,
            novelty: 3800,
            seed: 0,
        }
    }

    fn prover(&self, _: &Walk, root: Walk, memory: usize) -> Prover<Maze> {
        Prover::new(root, memory)
    }

    fn prover_period(_: &Prover<Maze>, _: u64) -> u64 {
        2
    }
}

impl ShortenGame for Maze {
    /// It makes no edits, so that a test can see what the restarts achieve alone.
    fn shorten_by_edits(_: &Walk, line: Vec<Go>) -> Vec<Go> {
        line
    }
}

impl LooseReplay for Maze {
    type ReplayState = Walk;
    type Intent = Go;

    fn has_won(walk: &Walk) -> bool {
        Maze::is_won(walk)
    }

    fn make(&self, walk: &mut Walk, go: Go) -> Go {
        Maze::play(walk, go);
        go
    }

    fn nearest(&self, walk: &Walk, go: Go) -> Option<Go> {
        walk.go(go).map(|_| go)
    }

    fn is_worth_retrying(_: &Walk, go: Go) -> bool {
        go == Go::Up
    }

    fn is_optional(go: Go) -> bool {
        go != Go::Forward
    }

    fn alternatives(&self, walk: &Walk, go: Go) -> impl Iterator<Item = Go> {
        walk.legal(&[Go::Up]).filter(move |&other| other != go)
    }
}

impl LookaheadGame for Maze {
    fn open_steps(&self, walk: &Walk, steps: &mut Vec<Go>) {
        *steps = walk.legal(&[Go::Up, Go::Down]).collect();
    }

    fn reveal_step(walk: &Walk) -> Option<Go> {
        walk.legal(&[Go::Forward]).next()
    }

    fn has_exposed(&self, _: &Walk) -> bool {
        false
    }

    fn has_progressed(_: &Walk, walk: &Walk) -> bool {
        Maze::is_won(walk)
    }

    fn is_urgent(_: Go) -> bool {
        true
    }

    fn room(&self, _: &Walk) -> usize {
        0
    }

    fn style(&self, _: Score) -> Style {
        Style { move_penalty: 0, progress_divisor: 6 }
    }
}

impl RouteGame for Maze {
    type Goal = u8;

    fn goal(&self, walk: &Walk) -> u8 {
        walk.row
    }

    fn distance(&self, walk: &Walk, &row: &u8) -> Option<u32> {
        Some(walk.row.abs_diff(row).into())
    }

    fn moves_in(&self, _: &Walk, _: Go, _: &Walk) -> u32 {
        1
    }

    fn translate(&self, go: Go, _: &Walk, _: &Walk) -> Option<Go> {
        Some(go)
    }
}

impl ChanceGame for Maze {
    fn most_choices(&self, best: &Walk) -> usize {
        if best.is_in_last_column() { 1 } else { 3 }
    }

    fn are_alike(&self, one: &Walk, other: &Walk) -> bool {
        one == other
    }

    fn outcomes(&self, _: &Walk) -> Option<usize> {
        Some(BOTTOM.into())
    }

    fn for_each_outcome<const N: usize>(
        &mut self,
        walks: [Walk; N],
        mut visit: impl FnMut(&mut Maze, [Walk; N], usize),
    ) {
        let mut ahead = walks.map(|walk| self.after(&walk, Go::Forward));
        for barrier in 1..=BOTTOM {
            ahead.iter_mut().for_each(|walk| walk.barriers[usize::from(walk.column)] = barrier);
            visit(self, ahead, 1);
        }
    }
}

impl FairGame for Maze {
    type View = Walk;

    fn stand_in(view: &Walk) -> &Walk {
        view
    }

    fn pack_view(&view: &Walk, (): &()) -> Option<(Maze, Walk)> {
        Some((Maze, view))
    }

    fn deep_budget(&self) -> usize {
        1000
    }

    fn reveal_move(walk: &Walk) -> Option<Go> {
        Maze::reveal_step(walk)
    }
}
