//! Players whose faults are known, to try the school on.

use std::fmt;
use std::str::FromStr;

use fastrand::Rng;
use thieves_coach::{Habit, finish, is_harmless, played_in_haste};
use thieves_rules::{Move, Place, Position, Replay, RuleSet, Start, Turn};
use thieves_solver::taught::Strategy;
use thieves_solver::{Player, Prospect};

use crate::version::start;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pupil {
    Hasty,
    /// Follows the taught strategy, so many steps ahead.
    Taught(u8),
    /// Follows the hints, but at so many moves in 100 yields to any temptation that there is.
    Slipping(u8),
    /// The same, but only to temptations of one habit.
    Habitual(Habit, u8),
}

/// The moves that commit the player and that someone might make: no run is taken apart.
pub fn temptations(position: &Position) -> Vec<Move> {
    let mut moves: Vec<Move> = Vec::new();
    for made in position.legal_moves().into_iter().filter(|&made| !is_harmless(position, made)) {
        let splits_a_run = matches!(made, Move::Carry { from: Place::Pile(pile), to: Some(_), count }
            if usize::from(count) < position.run_length(pile));
        if !splits_a_run && !moves.iter().any(|&other| position.are_alike(other, made)) {
            moves.push(made);
        }
    }
    moves
}

impl Pupil {
    /// A game by the hints ends where it is proved lost.
    pub fn play(self, rules: &RuleSet, deal: u64) -> Replay {
        let start = start(rules, deal);
        let moves = match self {
            Pupil::Hasty => return played_in_haste(start),
            Pupil::Taught(steps) => {
                Strategy { steps, ..Strategy::taught() }.play(&start.position())
            }
            Pupil::Slipping(rate) => with_slips(&start, deal, rate, None),
            Pupil::Habitual(habit, rate) => with_slips(&start, deal, rate, Some(habit)),
        };
        Replay { start, moves }
    }
}

fn with_slips(start: &Start, seed: u64, rate: u8, habit: Option<Habit>) -> Vec<Move> {
    let (mut position, mut moves) = (start.position(), Vec::new());
    let (mut turn, mut player) = (Turn::at(&position, false), Player::default());
    let mut dice = Rng::with_seed(seed);
    loop {
        let line = finish(|| player.line(&turn));
        let Some(&hint) = line.moves.first().filter(|_| line.prospect != Prospect::Loss) else {
            return moves;
        };
        let mut slips = if dice.u8(..100) < rate { temptations(&position) } else { Vec::new() };
        slips.retain(|&made| {
            !position.are_alike(made, hint)
                && habit.is_none_or(|it| it == Habit::of(&position, made))
        });
        let made = dice.choice(slips).unwrap_or(hint);
        turn.follow(&mut position, made);
        moves.push(made);
    }
}

impl fmt::Display for Pupil {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Pupil::Hasty => f.write_str("hasty"),
            Pupil::Taught(steps) => write!(f, "taught-{steps}"),
            Pupil::Slipping(rate) => write!(f, "slipping-{rate}"),
            Pupil::Habitual(habit, rate) => write!(f, "{}-{rate}", habit.name()),
        }
    }
}

impl FromStr for Pupil {
    type Err = String;

    fn from_str(name: &str) -> Result<Pupil, String> {
        let refusal = || "write hasty, taught-STEPS, slipping-RATE or HABIT-RATE".to_owned();
        let Some((kind, number)) = name.rsplit_once('-') else {
            return (name == "hasty").then_some(Pupil::Hasty).ok_or_else(refusal);
        };
        let number = number.parse().map_err(|_| refusal())?;
        let habit = RuleSet::ALL.iter().flat_map(Habit::all_in).find(|habit| habit.name() == kind);
        match kind {
            "taught" => Ok(Pupil::Taught(number)),
            "slipping" => Ok(Pupil::Slipping(number)),
            _ => habit.map(|habit| Pupil::Habitual(habit, number)).ok_or_else(refusal),
        }
    }
}
