//! The rules of every game: plain, free of I/O, and the judge of every move that anyone sees.
//!
//! ```
//! use thieves_rules::Replay;
//!
//! let replay: Replay = "deal: 2\nmoves: 2-1 2-f s".parse()?;
//! let position = replay.end()?;
//! assert_eq!(position.stock().len(), 63);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
#![warn(missing_docs)]

mod action;
mod card;
mod consequences;
mod deal;
mod dealing;
mod describe;
mod finish;
mod foundations;
pub mod games;
mod hasty;
mod home;
mod illegal;
mod lift;
mod moves;
mod notation;
mod parts;
mod place;
mod play;
mod position;
mod progress;
mod replay;
mod rule_set;
mod run;
mod turn;
mod unknown;
mod view;
mod whole_suits;

pub use action::Action;
pub use card::{Card, Rank, Suit};
pub use deal::DealNumber;
pub use illegal::Illegal;
pub use lift::Lift;
pub use moves::Move;
pub use notation::{MOST_POSITION_BYTES, Sketch, Sketched};
pub use notation::{NotationError, is_suit_symbol, parse_moves, parse_named_moves, quoted};
pub use place::Place;
pub use play::Played;
pub use position::Position;
pub use progress::{Progress, ProgressSearch};
pub use replay::{Replay, ReplayError, Start, Transcript};
pub use rule_set::{Build, Draw, Foundations, Joining, RuleSet};
pub use turn::Turn;
pub use unknown::{Hidden, NamedMove};
pub use view::View;
