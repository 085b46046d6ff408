//! The player's estimates of its own chance of winning. Each is from 0 to 1, depends on the view
//! alone, and is `None` in a game that has not been calibrated.

use thieves_rules::{Move, View};

use super::Player;
use crate::chance;
use crate::search::fair::outlook::Outlook;

/// Outside this, no card that may show next changes the chance enough to be worth trying them all.
const IN_DOUBT: std::ops::Range<f32> = 0.01..0.995;

impl Player {
    fn outlook(&mut self, view: &View, budget: usize) -> Option<Outlook> {
        let setup = self.setup_for(view.stand_in().rules());
        self.planners.of(setup.rules()).outlook(view, &setup, budget)
    }

    /// By a short search for the best place from which to turn the next card.
    pub fn chance(&mut self, view: &View) -> Option<f32> {
        self.chance_within(view, chance::BUDGET)
    }

    /// By the network alone, of the cards as they lie.
    pub fn chance_at_a_glance(&mut self, view: &View) -> Option<f32> {
        self.chance_within(view, 0)
    }

    /// By a search of so many expansions.
    pub fn chance_within(&mut self, view: &View, budget: usize) -> Option<f32> {
        let calibration = self.setup_for(view.stand_in().rules()).calibration?;
        Some(chance::calibrated(calibration, view.stand_in(), self.outlook(view, budget)?))
    }

    /// After a move that shows something unknown: the mean over every card that it may show, unless
    /// the network can value the position with that card still unseen.
    pub fn chance_before_seeing(&mut self, view: &View, made: Move) -> Option<f32> {
        let setup = self.setup_for(view.stand_in().rules());
        let calibration = setup.calibration?;
        if let Some(outlook) = self.planners.of(setup.rules()).outlook_unseen(view, &setup, made) {
            return Some(chance::calibrated(calibration, view.stand_in(), outlook));
        }
        let rough = self.chance(view)?;
        if rough < IN_DOUBT.start
            || rough >= IN_DOUBT.end && self.chance_at_a_glance(view)? >= IN_DOUBT.end
        {
            return Some(rough);
        }
        let (mut sum, mut cards) = (0.0, 0.0);
        for (outcome, copies) in view.outcomes(made) {
            sum += self.chance(&outcome)? * f32::from(copies);
            cards += f32::from(copies);
        }
        Some(sum / cards)
    }

    /// What a calibration weighs, at a move that shows something unknown. `None` where the result
    /// is certain, or the game has no luck.
    pub fn calibration_inputs(
        &mut self,
        before: &View,
        made: Move,
        after: &View,
    ) -> Option<[f32; 6]> {
        let setup = self.setup_for(before.stand_in().rules());
        let (view, outlook) =
            match self.planners.of(setup.rules()).outlook_unseen(before, &setup, made) {
                Some(outlook) => (before, outlook),
                None => (after, self.outlook(after, chance::BUDGET)?),
            };
        match outlook {
            Outlook::Odds(odds) => Some(chance::inputs(view.stand_in(), odds)),
            Outlook::Won | Outlook::Lost => None,
        }
    }
}
