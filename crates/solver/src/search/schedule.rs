//! One whole search that can be paused. The beam and a prover take turns until one of them settles
//! the position, and a win is then shortened.

use crate::search::beam::{Beam, BeamGame, BeamSettings};
use crate::search::engine::{Engine, Finding};
use crate::search::game::Packed;
use crate::search::shorten::restarts::{Restarts, ShortenGame};

/// A game that can be solved: it adds a prover to the beam, and says how much time that gets.
pub trait SolverGame: BeamGame + ShortenGame {
    /// A game with several provers names one engine that shares its turns and memory among them.
    type Prover: Engine<Self>;

    /// Its seed is not used.
    fn beam_settings(&self) -> BeamSettings;

    fn prover(&self, position: &Self::Position, root: Self::State, memory: usize) -> Self::Prover;

    /// The prover gets one turn in so many, once this many nodes have been spent on a position.
    fn prover_period(prover: &Self::Prover, nodes: u64) -> u64;
}

/// Nodes that one engine expands before another may have a turn.
const TURN: u64 = 512;
/// Set aside for the weights and the caches, whatever the memory cap.
const FIXED_BYTES: usize = 2 << 20;
/// After this many nodes of its own, the beam changes to the careful evaluator. The quick one finds
/// most wins sooner.
const CAREFUL_FROM: u64 = 50_000;
/// What that evaluator's caches take.
const CAREFUL_BYTES: usize = 2 << 20;

/// Which engines a thread runs.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// Both, in turns.
    Alone,
    /// The prover, and a small beam if that gives up.
    Proving,
    /// A beam with this seed, so that no two threads search alike.
    Finding(u32),
}

/// What a search has established.
#[derive(Debug, PartialEq, Eq)]
pub enum Conclusion<Move> {
    /// These moves win. They have been replayed through the plain rules.
    Win(Vec<Move>),
    NoWin,
}

/// The beam, with one of the game's evaluators.
enum AnyBeam<G: SolverGame> {
    Quick(Beam<G>),
    Careful(Beam<G, G::Careful>),
}

/// The engines that are at work on an unsettled position, and the game that they share.
struct Engines<G: SolverGame> {
    game: G,
    root: G::State,
    beam: AnyBeam<G>,
    beam_memory: usize,
    beam_nodes: u64,
    settings: BeamSettings,
    prover: Option<G::Prover>,
}

impl<G: SolverGame> Engines<G> {
    fn new(position: &G::Position, Packed { game, root, memory }: Packed<G>, role: Role) -> Self {
        let (beam_memory, seed) = match role {
            Role::Alone => (memory / 4, 0),
            Role::Proving => (memory / 8, u32::MAX),
            Role::Finding(seed) => (memory, seed),
        };
        let prover =
            (beam_memory < memory).then(|| game.prover(position, root, memory - beam_memory));
        let settings = BeamSettings { seed, ..game.beam_settings() };
        let beam = AnyBeam::Quick(Beam::new(game.evaluator(), root, beam_memory, settings));
        Engines { game, root, beam, beam_memory, beam_nodes: 0, settings, prover }
    }

    /// Begins the beam again with the careful evaluator, if the game has one and it fits.
    fn take_care(&mut self) {
        if let Some(memory) = self.beam_memory.checked_sub(CAREFUL_BYTES)
            && let Some(careful) = self.game.careful_evaluator()
        {
            self.beam = AnyBeam::Careful(Beam::new(careful, self.root, memory, self.settings));
        }
    }

    /// `nodes` is the count so far.
    fn advance(&mut self, role: Role, nodes: u64) -> Option<Finding<G::Step>> {
        let has_turn = |prover: &G::Prover| {
            role == Role::Proving
                || (nodes / TURN + 1).is_multiple_of(G::prover_period(prover, nodes))
        };
        if let Some(prover) = self.prover.as_mut().filter(|prover| has_turn(prover)) {
            return prover.advance(&mut self.game);
        }
        self.beam_nodes += 1;
        if self.beam_nodes == CAREFUL_FROM {
            self.take_care();
        }
        match &mut self.beam {
            AnyBeam::Quick(beam) => beam.advance(&mut self.game).map(Finding::Win),
            // Its expansions count double, so that a budget of nodes takes about as long with either.
            AnyBeam::Careful(_) if nodes % 2 == 1 => None,
            AnyBeam::Careful(beam) => beam.advance(&mut self.game).map(Finding::Win),
        }
    }

    /// Goes on with a freshly packed game. The prover's states mean nothing in it, so it is
    /// dropped.
    fn replace_game(&mut self, game: G) {
        (self.game, self.prover) = (game, None);
        match &mut self.beam {
            AnyBeam::Quick(beam) => beam.restart_narrower(self.game.evaluator()),
            AnyBeam::Careful(_) => self.take_care(),
        }
    }
}

/// A [`Scheduler`], whatever its game.
pub trait Resumed<Move> {
    fn nodes(&self) -> u64;

    /// Whether more nodes could still bring a conclusion, or a shorter win.
    fn is_searching(&self) -> bool;

    /// Expands up to so many more states. Returns a conclusion if they brought a new one, or a
    /// shorter win.
    fn advance(&mut self, nodes: u64) -> Option<Conclusion<Move>>;
}

/// Its results depend on the position, the memory cap and the total of nodes, and on nothing else.
pub struct Scheduler<G: SolverGame> {
    position: G::Position,
    setup: G::Setup,
    role: Role,
    /// The cap, less the fixed bytes.
    memory: usize,
    /// Until the position is settled.
    engines: Option<Engines<G>>,
    /// From the first win until no more can be done to shorten it.
    restarts: Option<Restarts<G>>,
    nodes: u64,
}

impl<G: SolverGame> Scheduler<G> {
    pub fn new(position: &G::Position, setup: &G::Setup, memory: usize, role: Role) -> Self {
        let memory = memory.saturating_sub(FIXED_BYTES).max(FIXED_BYTES);
        let engines =
            G::pack(position, setup, memory).map(|packed| Engines::new(position, packed, role));
        let (position, setup) = (position.clone(), setup.clone());
        Scheduler { position, setup, role, memory, engines, restarts: None, nodes: 0 }
    }

    /// The packed game, while the position is unsettled.
    #[cfg(test)]
    pub fn game(&self) -> Option<&G> {
        self.engines.as_ref().map(|engines| &engines.game)
    }

    fn settle(&mut self, end: u64) -> Option<Conclusion<G::Move>> {
        while self.nodes < end {
            let engines = self.engines.as_mut()?;
            let finding = engines.advance(self.role, self.nodes);
            self.nodes += 1;
            match finding {
                Some(Finding::Win(steps)) => return self.begin_shortening(&steps),
                Some(Finding::NoWin) => {
                    self.engines = None;
                    return Some(Conclusion::NoWin);
                }
                Some(Finding::GaveUp) => engines.prover = None,
                None if engines.game.is_full() => {
                    engines.replace_game(G::pack(&self.position, &self.setup, self.memory)?.game)
                }
                None => {}
            }
        }
        None
    }

    fn begin_shortening(&mut self, steps: &[G::Step]) -> Option<Conclusion<G::Move>> {
        // The engines are dropped first, since shortening may use all of the memory.
        let line = self.engines.take()?.game.unpack(&self.position, steps);
        let restarts = Restarts::new(&self.position, &self.setup, line, self.memory);
        Some(replayed::<G>(&self.position, self.restarts.insert(restarts).line()))
    }

    fn shorten(&mut self, end: u64) -> Option<Conclusion<G::Move>> {
        let mut shortest = None;
        while self.nodes < end
            && let Some(restarts) = &mut self.restarts
        {
            self.nodes += 1;
            if restarts.advance() {
                shortest = Some(replayed::<G>(&self.position, restarts.line()));
            }
            self.restarts.take_if(|restarts| restarts.is_done());
        }
        shortest
    }
}

impl<G: SolverGame> Resumed<G::Move> for Scheduler<G> {
    fn nodes(&self) -> u64 {
        self.nodes
    }

    fn is_searching(&self) -> bool {
        self.engines.is_some() || self.restarts.is_some()
    }

    fn advance(&mut self, nodes: u64) -> Option<Conclusion<G::Move>> {
        let end = self.nodes.saturating_add(nodes);
        let first = self.settle(end);
        self.shorten(end).or(first)
    }
}

fn replayed<G: SolverGame>(position: &G::Position, line: &[G::Move]) -> Conclusion<G::Move> {
    assert!(G::wins(position, line), "the solver's line does not win");
    Conclusion::Win(line.to_vec())
}
