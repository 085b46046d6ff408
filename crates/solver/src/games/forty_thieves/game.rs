//! The board as a packed game, and the way back from its steps to real moves.

use thieves_rules::{Build, Move, Position};

use super::board::Board;
use super::piles::EMPTY;
use super::state::State;
use super::step::{RUN_MOVES, Step};
use crate::search::game::{Game, Packed, Packing};
use crate::setup::Setup;

impl Game for Board {
    type State = State;
    type Step = Step;

    const STATE_BYTES: usize = 64;

    #[inline(always)]
    fn is_won(state: &State) -> bool {
        state.is_won()
    }

    #[inline(always)]
    fn hash(state: &State) -> u64 {
        state.hash()
    }

    #[inline(always)]
    fn after(&mut self, state: &State, step: Step) -> State {
        self.after_with_safe_cards(state, step)
    }

    /// Every win draws each card and sends it home, so only moves to a pile are detours.
    #[inline(always)]
    fn detours(&self, state: &State, step: Step) -> u16 {
        if step.to == Step::HOME {
            0
        } else if step.count > 1 && !self.rules.groups {
            let lands_in_empty = state.piles[usize::from(step.to)] == EMPTY;
            RUN_MOVES[self.empty_piles(state) - usize::from(lands_in_empty)]
                [usize::from(step.count)]
        } else {
            step.count.min(1).into()
        }
    }

    #[inline(always)]
    fn is_full(&self) -> bool {
        self.pile_table.is_full()
    }
}

impl Packing for Board {
    type Position = Position;
    type Move = Move;
    type Setup = Setup;

    fn pack(position: &Position, setup: &Setup, memory: usize) -> Option<Packed<Board>> {
        let mut game = Board::new(position, setup)?;
        // Where suits mix there are far more distinct piles.
        let for_piles = if game.rules.build == Build::Suit { 0 } else { memory / 3 };
        let memory = memory - game.pile_table.keep_within(for_piles);
        Some(Packed { root: game.root(), game, memory })
    }

    fn unpack(&mut self, start: &Position, steps: &[Step]) -> Vec<Move> {
        let (mut state, mut position, mut line) = (self.start, start.clone(), Vec::new());
        self.send_safe_cards(&mut state, |safe| safe.play(&mut position, &mut line));
        for &step in steps {
            self.apply(&mut state, step);
            step.play(&mut position, &mut line);
            self.send_safe_cards(&mut state, |safe| safe.play(&mut position, &mut line));
        }
        line
    }

    fn play(position: &mut Position, made: Move) {
        position.play(made).expect("a legal move");
    }

    fn wins(position: &Position, line: &[Move]) -> bool {
        position.is_won_by(line)
    }
}
