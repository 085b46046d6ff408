//! The search along a game for the move that lost it: short searches by halving, and then a
//! [`Pincer`] for what they leave open.

use std::task::{Poll, ready};

use thieves_rules::{Move, Position, Replay};
use thieves_solver::Verdict;

use crate::pincer::Pincer;
use crate::timeline::{FIRST_ROUND, Timeline};
use crate::verdicts::{Searcher, positions, standing};

pub struct Inquest {
    game: Replay,
    positions: Vec<Position>,
    searcher: Searcher,
    pincer: Option<Pincer>,
    pub timeline: Timeline,
    /// From the last position that is known to be winnable.
    pub win: Vec<Move>,
}

impl Inquest {
    pub fn new(game: &Replay) -> Inquest {
        Inquest {
            game: game.clone(),
            positions: positions(game),
            searcher: Searcher::default(),
            pincer: None,
            timeline: Timeline::new(game.moves.len()),
            win: Vec::new(),
        }
    }

    /// Does a slice of the work. It is ready when all is settled, or the pincer has had its nodes.
    pub fn work(&mut self, pincer_nodes: u64) -> Poll<()> {
        let (at, verdict) = match self.timeline.next_to_search(FIRST_ROUND) {
            _ if self.positions[0].unknown_cards() > 0 => return Poll::Ready(()),
            Some(at) if self.pincer.is_none() => {
                (at, ready!(self.searcher.work(&self.positions[at], FIRST_ROUND, false)))
            }
            _ if pincer_nodes == 0 => return Poll::Ready(()),
            _ => {
                let pincer = self.pincer.get_or_insert_with(|| Pincer::new(&self.game));
                match ready!(pincer.work(self.timeline.open(), pincer_nodes)) {
                    Some(found) => found,
                    None => return Poll::Ready(()),
                }
            }
        };
        self.timeline.learn(at, FIRST_ROUND, standing(&verdict));
        if let Verdict::Winnable(win) = verdict {
            self.win = win;
        }
        Poll::Pending
    }
}
