//! Shortens a win by searching again.
//!
//! A beam with a heavy move penalty seldom wins from the start, but often does from part of the way
//! along a known win. So one round of it is run from points further and further along.

use crate::search::beam::{Beam, BeamGame, BeamSettings};
use crate::search::evaluation::Score;
use crate::search::game::{Packed, Packing};

/// A game whose wins can be shortened.
pub trait ShortenGame: Packing {
    /// A win no longer than `line`, found without search. A game with a
    /// [`LooseReplay`](crate::search::shorten::edits::LooseReplay) passes the line through that.
    fn shorten_by_edits(start: &Self::Position, line: Vec<Self::Move>) -> Vec<Self::Move>;
}

const ATTEMPTS: usize = 6;
const NODES_PER_ATTEMPT: usize = 60_000;
const MOVE_PENALTY: Score = 1500;
const NOVELTY: Score = 3000;
/// Once a win is more likely than not, only its length matters.
const ODDS_CAP: Score = 0;

/// A search for a new ending.
struct Attempt<G: BeamGame + ShortenGame> {
    /// The moves before it, and the position that they lead to.
    opening: Vec<G::Move>,
    position: G::Position,
    game: G,
    beam: Beam<G>,
}

pub struct Restarts<G: BeamGame + ShortenGame> {
    start: G::Position,
    setup: G::Setup,
    memory: usize,
    line: Vec<G::Move>,
    attempt: Option<Attempt<G>>,
    attempts_begun: usize,
}

impl<G: BeamGame + ShortenGame> Restarts<G> {
    pub fn new(start: &G::Position, setup: &G::Setup, line: Vec<G::Move>, memory: usize) -> Self {
        let line = G::shorten_by_edits(start, line);
        let (start, setup) = (start.clone(), setup.clone());
        Restarts { start, setup, memory, line, attempt: None, attempts_begun: 0 }
    }

    /// The shortest win so far.
    pub fn line(&self) -> &[G::Move] {
        &self.line
    }

    pub fn is_done(&self) -> bool {
        self.attempt.is_none() && self.attempts_begun >= ATTEMPTS
    }

    /// Expands one state, and says whether that made the line shorter.
    pub fn advance(&mut self) -> bool {
        let Attempt { opening, position, game, beam } = match &mut self.attempt {
            Some(attempt) => attempt,
            None => {
                let attempt = self.begin_attempt();
                self.attempt.insert(attempt)
            }
        };
        let found = beam.advance(game).map(|steps| {
            let ending = game.unpack(position, &steps);
            G::shorten_by_edits(&self.start, [&opening[..], &ending].concat())
        });
        if beam.is_between_rounds() || game.is_full() {
            self.attempt = None;
        }
        let Some(shorter) = found.filter(|line| line.len() < self.line.len()) else { return false };
        self.line = shorter;
        true
    }

    fn begin_attempt(&mut self) -> Attempt<G> {
        let opening = self.line[..self.line.len() * self.attempts_begun / (ATTEMPTS + 2)].to_vec();
        self.attempts_begun += 1;
        let mut position = self.start.clone();
        opening.iter().for_each(|&made| G::play(&mut position, made));
        let Packed { game, root, memory } =
            G::pack(&position, &self.setup, self.memory).expect("the start could be packed");
        let settings = BeamSettings {
            first_width: NODES_PER_ATTEMPT / G::most_levels(&root),
            move_penalty: MOVE_PENALTY,
            odds_cap: ODDS_CAP,
            novelty: NOVELTY,
            seed: 0,
        };
        Attempt {
            beam: Beam::new(game.evaluator(), root, memory, settings),
            opening,
            position,
            game,
        }
    }
}
