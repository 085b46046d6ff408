//! A variant as a game that the beam, the prover and the lookahead can search.

use std::iter;
use std::marker::PhantomData;

use thieves_net::Network;
use thieves_rules::{Move, Position};

use super::editing;
use super::evaluator::{ShallowEvaluator, TableEvaluator};
use super::state::{BLANK, MOST_PILES, Tableau, code};
use super::step::Step;
use super::variant::{Scope, Variant};
use crate::search::beam::{Arrival, BeamGame, BeamSettings};
use crate::search::evaluation::{Evaluated, Evaluator, LOGIT, Score, Value};
use crate::search::fair::game::{LookaheadGame, Style};
use crate::search::game::{Game, Packed, Packing};
use crate::search::hash::GOLDEN;
use crate::search::novelty::NoveltyGame;
use crate::search::prover::{ProofGame, Prover};
use crate::search::schedule::SolverGame;
use crate::search::shorten::restarts::ShortenGame;
use crate::setup::{Settings, Setup};

pub struct Board<V> {
    variant: PhantomData<V>,
    network: Network,
    settings: Settings,
    /// With its next card last.
    stock: Vec<u8>,
    start: Tableau,
}

impl<V: Variant> Board<V> {
    /// Blind, it has a blank for each card that has not been seen.
    pub fn new(position: &Position, setup: &Setup, is_blind: bool) -> Self {
        let stock = position.stock().iter().map(|&card| if is_blind { BLANK } else { code(card) });
        Board {
            variant: PhantomData,
            network: setup.network.clone(),
            settings: setup.settings,
            stock: stock.collect(),
            start: V::pack(position, is_blind),
        }
    }

    pub fn root(&self) -> Tableau {
        let mut table = self.start;
        self.make_safe_steps(&mut table, |_| {});
        table
    }

    #[inline(always)]
    fn make_safe_steps(&self, table: &mut Tableau, mut each: impl FnMut(Step)) {
        while let Some(step) = V::safe_step(table) {
            V::make(table, step, &self.stock);
            each(step);
        }
    }

    #[inline(always)]
    fn key(table: &Tableau, seed: u64) -> u64 {
        table.hash(V::PILES, V::DEALS_TO_PILES && table.draws > 0, seed)
    }
}

impl<V: Variant> Game for Board<V> {
    type State = Tableau;
    type Step = Step;

    const STATE_BYTES: usize = size_of::<Tableau>();

    #[inline(always)]
    fn is_won(table: &Tableau) -> bool {
        table.cards_in_piles() == 0 && (table.draws == 0 || !V::DEALS_TO_PILES)
    }

    #[inline(always)]
    fn hash(table: &Tableau) -> u64 {
        Self::key(table, 1)
    }

    #[inline(always)]
    fn after(&mut self, table: &Tableau, step: Step) -> Tableau {
        let mut table = *table;
        (table.changed, table.advances) = (0, table.advances.wrapping_add(step.advances.into()));
        V::make(&mut table, step, &self.stock);
        self.make_safe_steps(&mut table, |_| {});
        table
    }

    #[inline(always)]
    fn detours(&self, table: &Tableau, step: Step) -> u16 {
        V::detours(table, step)
    }

    fn is_full(&self) -> bool {
        false
    }
}

impl<V: Variant> Packing for Board<V> {
    type Position = Position;
    type Move = Move;
    type Setup = Setup;

    fn pack(position: &Position, setup: &Setup, memory: usize) -> Option<Packed<Self>> {
        let game = Board::new(position, setup, false);
        Some(Packed { root: game.root(), game, memory })
    }

    fn unpack(&mut self, start: &Position, steps: &[Step]) -> Vec<Move> {
        let (mut table, mut singles) = (self.start, Vec::new());
        self.make_safe_steps(&mut table, |safe| singles.push(safe));
        for &step in steps {
            V::spell_out(&table, step, &mut singles);
            V::make(&mut table, step, &self.stock);
            self.make_safe_steps(&mut table, |safe| singles.push(safe));
        }
        editing::as_moves(start, singles)
    }

    fn play(position: &mut Position, made: Move) {
        position.play(made).expect("a legal move");
    }

    fn wins(position: &Position, line: &[Move]) -> bool {
        position.is_won_by(line)
    }
}

impl<V: Variant, E: TableEvaluator> Evaluator<Board<V>> for E {
    type Base = ();

    #[inline(always)]
    fn base(&mut self, _: &Board<V>, table: &Tableau) {
        self.set_base(table);
    }

    #[inline(always)]
    fn value(&mut self, _: &Board<V>, table: &Tableau, _: &Tableau, (): &()) -> Value {
        TableEvaluator::value(self, table)
    }
}

impl<V: Variant> Evaluated for Board<V> {
    type Evaluator = ShallowEvaluator<V>;
    type Careful = ShallowEvaluator<V>;

    fn evaluator(&self) -> Self::Evaluator {
        ShallowEvaluator::new(self.network.clone())
    }

    fn careful_evaluator(&self) -> Option<Self::Careful> {
        None
    }
}

impl<V: Variant> NoveltyGame for Board<V> {
    type NoveltySlots = [u16; MOST_PILES];

    /// Each pile's length and free card.
    #[inline(always)]
    fn novelty_slots(&self, table: &Tableau) -> [u16; MOST_PILES] {
        std::array::from_fn(|index| {
            let pile = if index < V::PILES { index } else { 0 };
            let cards = table.pile(pile);
            let bottom = cards.first().copied().unwrap_or(0);
            let word =
                u32::from_le_bytes([table.top(pile), cards.len() as u8, bottom, table.draws]);
            (u64::from(word).wrapping_mul(GOLDEN) >> 52) as u16
        })
    }
}

impl<V: Variant> BeamGame for Board<V> {
    #[inline(always)]
    fn beam_steps(&self, table: &Tableau, _: Arrival<Self>, steps: &mut Vec<Step>) {
        V::steps(table, Scope::Likely, steps);
    }

    #[inline(always)]
    fn ends_level(_: &Tableau, step: Step) -> bool {
        step.advances
    }

    #[inline(always)]
    fn resets_peak(_: &Tableau, step: Step, _: &Tableau) -> bool {
        step.advances
    }

    #[inline(always)]
    fn needs_double_width(_: &Tableau) -> bool {
        false
    }

    fn most_levels(_: &Tableau) -> usize {
        V::MOST_LEVELS + 1
    }

    #[inline(always)]
    fn noise_key(table: &Tableau) -> u64 {
        u64::from_le_bytes(table.homes)
            ^ u64::from_le_bytes(std::array::from_fn(|pile| table.face_down[pile]))
    }
}

impl<V: Variant> ProofGame for Board<V> {
    type Edge = Step;

    const MOST_SUCCESSORS: usize = 1024;

    #[inline(always)]
    fn proof_key(&self, table: &Tableau) -> u128 {
        u128::from(Self::key(table, 1)) | u128::from(Self::key(table, 2)) << 64
    }

    fn is_hopeless(&self, _: &Tableau) -> bool {
        false
    }

    fn successors(
        &mut self,
        table: &Tableau,
        steps: &mut Vec<Step>,
        found: &mut Vec<(Tableau, Step)>,
    ) {
        steps.clear();
        V::steps(table, Scope::Proof, steps);
        found.extend(steps.iter().map(|&step| (self.after(table, step), step)));
    }

    fn steps_of(step: Step) -> impl Iterator<Item = Step> {
        iter::once(step)
    }
}

impl<V: Variant> ShortenGame for Board<V> {
    fn shorten_by_edits(start: &Position, line: Vec<Move>) -> Vec<Move> {
        editing::shorten::<V>(start, &line)
    }
}

impl<V: Variant> SolverGame for Board<V> {
    type Prover = Prover<Self>;

    fn beam_settings(&self) -> BeamSettings {
        self.settings.beam()
    }

    fn prover(&self, _: &Position, root: Tableau, memory: usize) -> Prover<Self> {
        Prover::new(root, memory)
    }

    fn prover_period(_: &Prover<Self>, _: u64) -> u64 {
        V::PROVER_PERIOD
    }
}

/// A draw is an open step here. In Spider it lays blanks, and so exposes them.
impl<V: Variant> LookaheadGame for Board<V> {
    #[inline(always)]
    fn open_steps(&self, table: &Tableau, steps: &mut Vec<Step>) {
        steps.clear();
        V::steps(table, Scope::Hint, steps);
    }

    #[inline(always)]
    fn reveal_step(_: &Tableau) -> Option<Step> {
        None
    }

    #[inline(always)]
    fn has_exposed(&self, table: &Tableau) -> bool {
        V::DEALS_TO_PILES && (0..V::PILES).any(|pile| table.top(pile) == BLANK)
    }

    #[inline(always)]
    fn has_progressed(root: &Tableau, table: &Tableau) -> bool {
        table.advances != root.advances
    }

    fn is_urgent(step: Step) -> bool {
        step.advances
    }

    /// Always 0: emptying a pile can wait until after a reveal.
    fn room(&self, _: &Tableau) -> usize {
        0
    }

    /// The move penalty grows as a win gets surer, or the player would move cards for tiny gains.
    fn style(&self, odds: Score) -> Style {
        let sureness = (odds - LOGIT).clamp(0, 4 * LOGIT);
        self.settings.style(sureness / 64)
    }
}
