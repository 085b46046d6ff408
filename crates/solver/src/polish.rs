//! Looks for a shorter win than the one in hand.
//!
//! A beam that is charged heavily for each move seldom wins from the start, but often does from
//! part of the way along a known win. So it is tried from points further and further along.

use thieves_rules::{Move, Position};

use crate::beam::{Beam, Style, expansions_a_unit};
use crate::board::Board;
use crate::network::Score;
use crate::shorten::shorten;
use crate::state::State;

const ATTEMPTS: usize = 6;
const NODES_AN_ATTEMPT: usize = 60_000;
const TOLL: Score = 1500;
const VARIETY: Score = 3000;
/// Once a win is likely, only its length matters.
const ENOUGH: Score = 0;

struct Attempt {
    /// Moves of the line that it keeps.
    kept: Vec<Move>,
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
        let steps = attempt.beam.advance(&mut attempt.board);
        let ending =
            steps.map(|steps| attempt.board.line(&attempt.position, attempt.start, &steps));
        let line =
            ending.map(|ending| shorten(&self.position, [&attempt.kept[..], &ending].concat()));
        let goes_on = !attempt.beam.is_between_rounds() && !attempt.board.shapes.is_full();
        self.attempt = goes_on.then_some(attempt);
        line.filter(|line| line.len() < self.line.len()).map(|line| self.line = line).is_some()
    }

    fn begin(&mut self) -> Attempt {
        let kept = self.line.len() * self.begun / (ATTEMPTS + 2);
        self.begun += 1;
        let mut position = self.position.clone();
        self.line[..kept].iter().for_each(|&made| _ = position.play(made).expect("a legal line"));
        let (mut board, start) = Board::new(&position).expect("it packed before");
        let (mut root, memory) = (start, board.make_room(self.memory));
        board.send_safe_cards(&mut root, |_| {});
        let style = Style {
            first_width: NODES_AN_ATTEMPT / expansions_a_unit(&root),
            toll: TOLL,
            variety: VARIETY,
            enough: ENOUGH,
            variant: 0,
        };
        Attempt {
            beam: Beam::new(&board, root, memory, style),
            kept: self.line[..kept].to_vec(),
            position,
            board,
            start,
        }
    }
}
