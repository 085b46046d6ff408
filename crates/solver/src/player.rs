//! The public form of the fair player.

use thieves_rules::{Move, Position, View};

use crate::chance;
use crate::games::{self, MOVES_COUNTED, Players};
use crate::search::fair::outlook::Outlook;
use crate::setup::Setup;

const MOST_FORESEEN: usize = 40;

/// A move, and why.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    /// The move to make.
    pub next: Move,
    /// What it is for, as a clause: "empties pile 4 in three moves".
    pub reason: String,
}

impl Hint {
    /// The first move of a legal line, with a reason drawn from the rest.
    pub fn along(position: &Position, line: &[Move]) -> Option<Hint> {
        Some(Hint { next: *line.first()?, reason: games::reason(position, line) })
    }

    /// What a legal move gives up, in words to follow "it would".
    pub fn drawback(position: &Position, made: Move) -> Option<String> {
        games::drawback(position, made)
    }

    /// The same, but a run that the line begins by moving card by card is one move.
    pub fn along_by_runs(position: &Position, line: &[Move]) -> Option<Hint> {
        match position.opening_run(line.iter().copied()) {
            Some((run, length)) => Hint::of_run(position, run, &line[length..]),
            None => Hint::along(position, line),
        }
    }

    fn of_run(position: &Position, run: Move, rest: &[Move]) -> Option<Hint> {
        Hint::along(&position.with_whole_runs(), &[&[run], rest].concat())
    }
}

/// Gives hints. A hint depends on the view alone: what a player remembers only saves it time. In
/// Spider, Beleaguered Castle and Crescent it also keeps to a line that it has begun.
///
/// ```
/// use thieves_rules::{Replay, View};
/// use thieves_solver::Player;
///
/// let mut position = "deal: 2".parse::<Replay>()?.end()?;
/// let hint = Player::default().hint(&View::of(&position)).expect("there is a stock");
/// position.play(hint.next)?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Default)]
pub struct Player {
    players: Players,
    /// `None` for each game's shipped one.
    setup: Option<Setup>,
}

impl Player {
    /// A player with other networks or settings. It panics if it is asked about another game.
    pub fn with(setup: Setup) -> Player {
        Player { players: Players::default(), setup: Some(setup) }
    }

    fn setup_for(&self, view: &View) -> Setup {
        let rules = view.stand_in().rules();
        let setup = self.setup.clone().unwrap_or_else(|| Setup::shipped(rules));
        assert_eq!(setup.rules(), rules, "the player is set up for another game");
        setup
    }

    fn line(&mut self, view: &View) -> Vec<Move> {
        let setup = self.setup_for(view);
        self.players.of(setup.rules()).line(view, &setup)
    }

    /// `None` only where nothing can be drawn and no series of moves makes progress.
    ///
    /// Following hints never loops, even if each is asked of a new player.
    pub fn hint(&mut self, view: &View) -> Option<Hint> {
        let (position, line) = (view.stand_in(), self.foresee(view, MOVES_COUNTED));
        let mut hint = Hint::along(position, &line)?;
        if !position.rules().hides_cards() && !position.is_won_by(&line) {
            hint.reason += " (no win is in sight)";
        }
        Some(hint)
    }

    /// The hint's move alone, which takes less time.
    pub fn next_move(&mut self, view: &View) -> Option<Move> {
        self.line(view).first().copied()
    }

    /// The hints up to and including the next that turns a card.
    pub fn plan(&mut self, view: &View) -> Vec<Move> {
        self.foresee(view, MOST_FORESEEN)
    }

    /// Each hint is planned afresh, and may depart from the last one's plan. So this follows up to
    /// `hints` of them, and only then trusts a plan.
    fn foresee(&mut self, view: &View, hints: usize) -> Vec<Move> {
        let (mut position, mut line) = (view.stand_in().clone(), Vec::new());
        loop {
            let plan = self.line(&View::of(&position));
            match plan.first() {
                Some(&next)
                    if line.len() + 1 < hints && next != Move::Draw && !position.reveals(next) =>
                {
                    line.push(position.play(next).expect("a hint is legal").made())
                }
                _ => return [line, plan].concat(),
            }
        }
    }

    /// The same, but a run that the next hints would move card by card is one move. It goes by
    /// those hints and not by one plan, so that both kinds lead through the same game.
    pub fn hint_by_runs(&mut self, view: &View) -> Option<Hint> {
        let (start, mut position) = (view.stand_in(), view.stand_in().clone());
        let Some((run, length)) = start.opening_run(self.follow(&mut position)) else {
            return self.hint(view);
        };
        position.clone_from(start);
        self.follow(&mut position).take(length).for_each(drop);
        Hint::of_run(start, run, &self.foresee(&View::of(&position), MOVES_COUNTED - 1))
    }

    /// The chance of winning by following the hints from here, from 0 to 1. It is an estimate, and
    /// depends on the view alone. `None` in a game for which it has not been calibrated.
    pub fn chance(&mut self, view: &View) -> Option<f32> {
        let setup = self.setup_for(view);
        let calibration = setup.calibration?;
        let outlook = self.players.of(setup.rules()).outlook(view, &setup, chance::BUDGET)?;
        Some(chance::calibrated(calibration, view.stand_in(), outlook))
    }

    /// Roughly what the chance is after a move that reveals something, before that is seen. `None`
    /// where it cannot be told.
    pub fn chance_before_seeing(&mut self, view: &View, made: Move) -> Option<f32> {
        let setup = self.setup_for(view);
        let calibration = setup.calibration?;
        let outlook = self.players.of(setup.rules()).outlook_unseen(view, &setup, made)?;
        Some(chance::calibrated(calibration, view.stand_in(), outlook))
    }

    /// What a calibration weighs. `None` where the result is certain, or the game has no luck.
    pub fn calibration_inputs(&mut self, view: &View) -> Option<[f32; 6]> {
        let setup = self.setup_for(view);
        match self.players.of(setup.rules()).outlook(view, &setup, chance::BUDGET)? {
            Outlook::Odds(odds) => Some(chance::inputs(view.stand_in(), odds)),
            Outlook::Won | Outlook::Lost => None,
        }
    }

    /// Follows hints until they end, and returns the moves. `position` is where that leaves it.
    pub fn play_out(&mut self, position: &mut Position) -> Vec<Move> {
        self.follow(position).collect()
    }

    fn follow(&mut self, position: &mut Position) -> impl Iterator<Item = Move> {
        std::iter::from_fn(|| {
            let next = self.next_move(&View::of(position))?;
            Some(position.play(next).expect("a hint is legal").made())
        })
    }

    /// The positions searched so far. Where a quick search is deepened, its positions count in
    /// both.
    pub fn nodes(&self) -> u64 {
        self.players.nodes()
    }
}
