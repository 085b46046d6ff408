//! A packed move.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    /// A pile, or [`Step::HOME`] plus a foundation.
    pub from: u8,
    pub to: u8,
    /// It may be more than the rules move at once, if empty piles make up for that.
    pub count: u8,
    /// Whether it begins a level of the beam. No such step can be taken back.
    pub advances: bool,
}

impl Step {
    pub const HOME: u8 = 16;
    /// Spider's deal, and Crescent's shift.
    pub const DRAW: Step = Step { from: u8::MAX, to: u8::MAX, count: 0, advances: true };

    #[inline(always)]
    pub fn new(from: usize, to: usize, count: usize, advances: bool) -> Step {
        Step { from: from as u8, to: to as u8, count: count as u8, advances }
    }

    #[inline(always)]
    pub fn home(from: usize, foundation: usize) -> Step {
        Step::new(from, usize::from(Step::HOME) + foundation, 1, true)
    }

    #[inline(always)]
    pub fn is_to_pile(self) -> bool {
        self.to < Step::HOME
    }
}

/// Spells out a step that moves a series of blocks, each of which the rules move as one. `blocks`
/// has their sizes from the buried one on, and each spare pile doubles how many there may be.
pub fn shuttle(blocks: &[u8], from: u8, to: u8, spare: &[u8], singles: &mut Vec<Step>) {
    let (Some((&park, rest)), 2..) = (spare.split_first(), blocks.len()) else {
        return singles.push(Step { from, to, count: blocks[0], advances: false });
    };
    let parked = blocks.len().saturating_sub(1 << rest.len()).max(1);
    let (under, over) = blocks.split_at(blocks.len() - parked);
    shuttle(over, from, park, rest, singles);
    shuttle(under, from, to, rest, singles);
    shuttle(over, park, to, rest, singles);
}
