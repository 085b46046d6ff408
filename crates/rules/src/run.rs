//! Moving a run where the rules move one card at a time.

use crate::{Illegal, Move, Place, Position};

impl Position {
    /// The single moves that carry a pile's last `count` cards to another by way of empty piles.
    pub fn card_by_card(&self, from: u8, to: u8, count: u8) -> Result<Vec<Move>, Illegal> {
        let run = Move::between_piles(from, to, count);
        self.with_whole_runs().check(run)?;
        let empty = (0..self.rules.piles).filter(|&pile| pile != to && self.pile(pile).is_empty());
        let spare: Vec<u8> = empty.collect();
        // Each spare pile doubles the run that can be moved.
        let needed = count.next_power_of_two().ilog2() as u8;
        if spare.len() < needed.into() {
            return Err(Illegal::NoRoom { count, needed, spare: spare.len() as u8 });
        }
        Ok(shuttle(count, from, to, &spare))
    }

    /// The same cards, under rules that carry a run in one move.
    pub fn with_whole_runs(&self) -> Position {
        let mut position = self.clone();
        position.rules.groups = true;
        position
    }

    /// The longest run that a line begins by moving card by card: the one move that does as much
    /// [with whole runs](Self::with_whole_runs), and how many of the line's it stands for.
    ///
    /// It reads no further into the line than it must, and never past a card that is turned up.
    pub fn opening_run(&self, line: impl IntoIterator<Item = Move>) -> Option<(Move, usize)> {
        let mut line = line.into_iter().peekable();
        let &Move::Carry { from: Place::Pile(origin), .. } = line.peek()? else { return None };
        let run = self.run_length(origin);
        if self.rules.groups || run < 2 || self.empty_piles() == 0 {
            return None;
        }
        let (mut after, mut longest) = (self.clone(), None);
        for (index, made) in line.enumerate() {
            let Move::Carry { from: Place::Pile(from), to: Some(Place::Pile(to)), .. } = made
            else {
                break;
            };
            let is_of_the_run = from == origin || after.pile(from).len() > self.pile(from).len();
            if !is_of_the_run || after.play(made).is_err() {
                break;
            }
            let count = self.pile(origin).len().saturating_sub(after.pile(origin).len());
            if count > run || after.face_down(origin) < self.face_down(origin) {
                break;
            }
            let has_all_landed = after.pile(to).len() == self.pile(to).len() + count;
            if count > 1 && has_all_landed && self.card_by_card(origin, to, count as u8).is_ok() {
                longest = Some((Move::between_piles(origin, to, count as u8), index + 1));
            }
        }
        longest
    }
}

/// Moves a run of at most 2^spare cards, parking as few as it must in the first spare pile.
fn shuttle(count: u8, from: u8, to: u8, spare: &[u8]) -> Vec<Move> {
    let (Some((&park, rest)), 2..) = (spare.split_first(), count) else {
        return vec![Move::between_piles(from, to, 1)];
    };
    let room = 1u32 << rest.len().min(8);
    let splits = (1..count).filter(|&parked| u32::from(parked.max(count - parked)) <= room);
    // Past the cards that fit one to a pile, parking more only adds moves.
    let plans = splits.take(3).map(|parked| {
        let there = shuttle(parked, from, park, rest);
        [there, shuttle(count - parked, from, to, rest), shuttle(parked, park, to, rest)].concat()
    });
    plans.min_by_key(Vec::len).expect("the run fits")
}
