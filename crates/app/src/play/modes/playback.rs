//! A line of moves that can be stepped through on the table, without changing the game.

use thieves_rules::{Move, Position};

pub struct Playback {
    start: Position,
    moves: Vec<Move>,
    cursor: usize,
    shown: Position,
}

impl Playback {
    pub fn new(start: Position, moves: Vec<Move>) -> Playback {
        Playback { shown: start.clone(), start, moves, cursor: 0 }
    }

    pub fn start(&self) -> &Position {
        &self.start
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// How many of the moves have been made in the position that is shown.
    pub fn cursor(&self) -> usize {
        self.cursor
    }

    pub fn shown(&self) -> &Position {
        &self.shown
    }

    pub fn is_at_end(&self) -> bool {
        self.cursor == self.moves.len()
    }

    /// Stops at the end.
    pub fn seek(&mut self, cursor: usize) {
        self.cursor = cursor.min(self.moves.len());
        self.shown = self.start.clone();
        self.moves[..self.cursor].iter().for_each(|&made| _ = self.shown.play(made));
    }

    pub fn step(&mut self, by: isize) {
        self.seek(self.cursor.saturating_add_signed(by));
    }
}
