//! Moving a run where the rules move one card at a time.

use crate::{Illegal, Move, Position, Source, Target};

impl Position {
    /// The single moves that carry a pile's last `count` cards to another by way of empty piles.
    pub fn card_by_card(&self, from: u8, to: u8, count: u8) -> Result<Vec<Move>, Illegal> {
        let mut as_a_group = self.clone();
        as_a_group.rules.groups = true;
        as_a_group.check(Move::Carry { from: Source::Pile(from), to: Target::Pile(to), count })?;
        let empty = (0..self.rules.piles).filter(|&pile| pile != to && self.pile(pile).is_empty());
        let spare: Vec<u8> = empty.collect();
        // Each spare pile doubles the run that can be moved.
        let needed = count.next_power_of_two().ilog2() as u8;
        if spare.len() < needed.into() {
            return Err(Illegal::NoRoom { count, needed, spare: spare.len() as u8 });
        }
        Ok(shuttle(count, from, to, &spare))
    }
}

/// Moves a run of at most 2^spare cards, parking as few as it must in the first spare pile.
fn shuttle(count: u8, from: u8, to: u8, spare: &[u8]) -> Vec<Move> {
    let (Some((&park, rest)), 2..) = (spare.split_first(), count) else {
        return vec![Move::single(Source::Pile(from), Target::Pile(to))];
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
