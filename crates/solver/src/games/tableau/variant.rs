//! What a game that is played in its piles supplies.

use thieves_rules::Position;

use super::step::Step;
use super::table::Table;
use crate::search::evaluation::Score;
use crate::search::network::{Network, RANKS};

/// Which steps to list.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scope {
    /// Single moves, enough to keep the promise of [`ProofGame`](crate::search::prover::ProofGame).
    Proof,
    /// Those that are likely to be good. One may stand for several moves.
    Likely,
}

/// The network has a part for each suit. This stands for all four.
pub const EVERY_PART: usize = 4;

/// Takes the facts about a table.
pub trait Facts {
    fn add_row(&mut self, part: usize, row: usize);

    /// A bonus for visible progress, which the network does not see.
    fn add_progress(&mut self, progress: Score);

    /// `size` is a rank or a count, and any above 13 counts as that.
    #[inline(always)]
    fn add(&mut self, part: usize, family: usize, size: usize) {
        self.add_row(part, family * RANKS + size.min(RANKS - 1));
    }
}

pub trait Variant: Copy {
    const PILES: usize;
    /// Of rows in its network.
    #[cfg(any(test, feature = "training"))]
    const FAMILIES: usize;
    /// Whether a draw depends on the order of the piles.
    const DEALS_TO_PILES: bool;
    /// The most advancing steps in a game.
    const MOST_LEVELS: usize;
    /// The prover gets one turn in so many.
    const PROVER_PERIOD: u64;
    /// The beam's toll on each move between piles, and its bonus for a rare state.
    const TOLL: Score;
    const NOVELTY: Score;
    /// The expansions for a hint that cannot follow a known win.
    const LOOKAHEAD: usize;

    fn network(self) -> &'static Network;

    /// How many times as much as usual a lookahead goes by the network, and not by tolls and progress.
    fn trust(self) -> Score;

    fn pack(position: &Position, is_blind: bool) -> Table;

    /// Adds them to the list. The prover tries the last first.
    fn steps(table: &Table, scope: Scope, steps: &mut Vec<Step>);

    /// Whether the rules allow a single move. A pile that it leaves has the cards.
    fn is_legal(table: &Table, step: Step) -> bool;

    /// Makes a legal step, and nothing that is automatic but by the rules. `stock` has its next
    /// card last.
    fn make(table: &mut Table, step: Step, stock: &[u8]);

    /// A step that can never cost the game, and so is always made.
    fn safe_step(table: &Table) -> Option<Step>;

    /// Adds the single moves that a step stands for.
    fn spell_out(table: &Table, step: Step, singles: &mut Vec<Step>);

    /// About how many of those are between piles.
    fn detours(table: &Table, step: Step) -> u16;

    /// A step marks every pile whose facts it changes.
    fn pile_facts(table: &Table, pile: usize, facts: &mut impl Facts);

    fn table_facts(table: &Table, facts: &mut impl Facts);

    /// How near a lost game came to a win, from 0 to 1.
    #[cfg(feature = "training")]
    fn nearness(table: &Table) -> f32;
}
