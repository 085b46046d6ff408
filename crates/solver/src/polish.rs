//! Looks for a shorter win than the one in hand.
//!
//! A beam that is charged heavily for each move seldom wins from the start, but often does from
//! part of the way along a known win. So it is tried from points further and further along.

use thieves_rules::{Move, Position};

use crate::beam::{Beam, Style, expansions_a_unit};
use crate::board::{Board, State};
use crate::network::Score;
use crate::shorten::shorten;

const ATTEMPTS: usize = 6;
const NODES_AN_ATTEMPT: usize = 24_000;
const TOLL: Score = 1000;

struct Attempt {
    /// Moves of the line that it keeps.
    kept: usize,
    position: Position,
    board: Board,
    start: State,
    beam: Beam,
}

pub struct Polish {
    position: Position,
    memory: usize,
    pub line: Vec<Move>,
    attempt: Option<Attempt>,
    begun: usize,
}

impl Polish {
    pub fn new(position: &Position, line: Vec<Move>, memory: usize) -> Polish {
        Polish {
            position: position.clone(),
            memory,
            line: shorten(position, line),
            attempt: None,
            begun: 0,
        }
    }

    pub fn is_done(&self) -> bool {
        self.attempt.is_none() && self.begun >= ATTEMPTS
    }

    /// Expands one position, and says whether that made the line shorter.
    pub fn advance(&mut self) -> bool {
        let mut attempt = self.attempt.take().unwrap_or_else(|| self.begin());
        let Some(steps) = attempt.beam.advance(&mut attempt.board) else {
            let goes_on = !attempt.beam.is_between_rounds() && !attempt.board.shapes.is_full();
            self.attempt = goes_on.then_some(attempt);
            return false;
        };
        let ending = attempt.board.line(&attempt.position, attempt.start, &steps);
        let line = shorten(&self.position, [&self.line[..attempt.kept], &ending].concat());
        let is_shorter = line.len() < self.line.len();
        if is_shorter {
            self.line = line;
        }
        is_shorter
    }

    fn begin(&mut self) -> Attempt {
        let kept = self.line.len() * self.begun / (ATTEMPTS + 2);
        self.begun += 1;
        let mut position = self.position.clone();
        self.line[..kept].iter().for_each(|&made| _ = position.play(made).expect("a legal line"));
        let (mut board, start) = Board::new(&position).expect("it packed before");
        let mut root = start;
        board.send_safe_cards(&mut root, |_| {});
        let style = Style {
            first_width: NODES_AN_ATTEMPT / expansions_a_unit(&root),
            toll: TOLL,
            variant: 0,
        };
        Attempt { kept, position, board, start, beam: Beam::new(root, self.memory, style) }
    }
}
