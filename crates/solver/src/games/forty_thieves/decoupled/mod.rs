//! Proves a loss with the four suits kept apart. It serves the games that build in suit.
//!
//! **Centres and leaves.** A move touches cards of one suit, and the suits get in each other's way
//! only through the *centre*: how many cards have been turned, which is on top of the waste, how far
//! each pile has been dug, and how the piles that hold one suit or none are shared out. The rest of
//! a position is four *leaves*, one for each suit: its foundations, its cards left in the talon, its
//! runs with a pile to themselves, and its *stretches*, the unbroken series of one suit into which
//! the piles are cut at the start.
//!
//! **The search** keeps, for each centre, one set of leaves for each suit, and takes that to mean
//! every combination of them. Each set is closed under its suit's moves. The centre changes when a
//! card is turned, when the top of the waste is played, when a suit hands on an empty pile, and by
//! an *exit*: a move that clears a stretch and so uncovers another suit.
//!
//! **Why it is a proof.** Suppose that each leaf of a position is in its suit's set at the
//! position's centre. A move changes one leaf at most, and whether it can be made depends on that
//! leaf and the centre alone. So the search makes it too, carries the other three sets along, and
//! the same holds of the next position. Sets that meet at a centre are merged, which only adds
//! combinations. Every position of a win is therefore covered. If no centre is reached in which the
//! talon is gone and every pile is dug to its last stretch, there is no win. If one is, that says
//! nothing, since its combinations may be no real positions.
//!
//! **What it leaves out.** A card that is [safe](super::pruning::safe_cards) goes home before any
//! other move is made; a leaf with no such *forced* move is *calm*. The order of a suit's piles is
//! ignored. And a centre is dropped if its waste [cannot be unpacked](super::pruning::unpacking).

mod centres;
mod graph;
mod leaf;
mod memory;
mod sets;
mod sieve;
mod split;
mod stage;
mod suit;
mod wastes;

pub use centres::{Decoupled, Ending};
