//! What a game that is played in its piles supplies.

use thieves_net::{FAMILY_ROWS, Shape};
use thieves_rules::Position;

use super::evaluator::TableEvaluator;
use super::state::Tableau;
use super::step::Step;
use crate::networks::Networks;
use crate::search::evaluation::Score;
use crate::setup::{Settings, Setup};

/// These games' weights are small, so they are stored finely.
pub const SHAPE: Shape = Shape::Shallow { scale: 256 };

/// For a game with nothing hidden, whose hints look ahead only where the solver finds no win.
pub const OPEN_GAME: Settings = Settings {
    beam_move_penalty: 60,
    beam_novelty: 3000,
    lookahead: 500,
    choices: 1,
    move_penalty: 30,
    progress_divisor: 4,
    trust: 2,
};

/// Which steps to list.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scope {
    /// Single moves, enough to keep the promise of [`ProofGame`](crate::search::prover::ProofGame).
    Proof,
    /// Those that are likely to be good. One may stand for several moves.
    Likely,
    /// Those, and longer ones that spare a short search from finding them move by move.
    Hint,
}

/// Takes the features of a table.
pub trait FeatureSink {
    fn add_row(&mut self, part: usize, row: usize);

    /// A bonus for visible progress, which the network does not see.
    fn add_progress(&mut self, progress: Score);

    /// `size` is a rank or a count, and any above 13 counts as that.
    #[inline(always)]
    fn add(&mut self, part: usize, family: usize, size: usize) {
        self.add_row(part, family * FAMILY_ROWS + size.min(FAMILY_ROWS - 1));
    }
}

pub trait Variant: Copy + Send + 'static {
    /// What the hints value tables with.
    type FairEvaluator: TableEvaluator;

    const PILES: usize;
    /// Whether a draw depends on the order of the piles.
    const DEALS_TO_PILES: bool;
    /// The most advancing steps in a game.
    const MOST_LEVELS: usize;
    /// The prover gets one turn in so many.
    const PROVER_PERIOD: u64;

    /// The networks that ship.
    fn networks(self) -> Networks;

    fn fair_evaluator(setup: &Setup) -> Self::FairEvaluator;

    fn settings(self) -> Settings;

    fn pack(position: &Position, is_blind: bool) -> Tableau;

    /// Adds them to the list. The prover tries the last first.
    fn steps(table: &Tableau, scope: Scope, steps: &mut Vec<Step>);

    /// Whether the rules allow a single move. A pile that it leaves has the cards.
    fn is_legal(table: &Tableau, step: Step) -> bool;

    /// Makes a legal step, and nothing that is automatic but by the rules. `stock` has its next
    /// card last.
    fn make(table: &mut Tableau, step: Step, stock: &[u8]);

    /// Puts a card in the place of the blank on top of a pile.
    fn show(table: &mut Tableau, pile: usize, card: u8);

    /// A step that can never cost the game, and so is always made.
    fn safe_step(table: &Tableau) -> Option<Step>;

    /// Adds the single moves that a step stands for.
    fn spell_out(table: &Tableau, step: Step, singles: &mut Vec<Step>);

    /// About how many of those are between piles.
    fn detours(table: &Tableau, step: Step) -> u16;

    /// A step marks every pile whose features it changes.
    fn pile_features(table: &Tableau, pile: usize, features: &mut impl FeatureSink);

    fn table_features(table: &Tableau, features: &mut impl FeatureSink);

    /// How near a lost game came to a win, from 0 to 1.
    fn nearness(table: &Tableau) -> f32;
}
