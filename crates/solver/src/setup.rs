//! What a game's searches can be handed at run time, so that two versions can meet in one build.

use thieves_net::{Architecture, DeepNetwork, Network, Score, Weights};
use thieves_rules::RuleSet;
use thieves_rules::games::Calibration;

use crate::search::beam::BeamSettings;
use crate::search::fair::game::Style;

/// The numbers that tune one game's searches. Penalties and bonuses are in the units of a
/// [`Score`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    /// What the solver's beam takes off for each move that a win could do without.
    pub beam_move_penalty: u16,
    /// The strength of the beam's bonus for a rare state.
    pub beam_novelty: u16,
    /// The most states that a hint expands on the way to the next hidden card.
    pub lookahead: u16,
    /// How many plans a hint tries against every card that could come next. Only games with a
    /// waste compare plans.
    pub choices: u16,
    /// What a hint takes off for each move, until a win looks sure.
    pub move_penalty: u16,
    /// In choosing where a hint's plan ends, visible progress is divided by this. At least 1.
    pub progress_divisor: u16,
    /// A hint's move penalty and progress are both divided by this, so that the network counts for
    /// more. At least 1.
    pub trust: u16,
}

impl Settings {
    pub(crate) fn beam(&self) -> BeamSettings {
        let (move_penalty, novelty) = (self.beam_move_penalty.into(), self.beam_novelty.into());
        BeamSettings { first_width: 12, move_penalty, odds_cap: Score::MAX, novelty, seed: 0 }
    }

    /// For a hint whose move penalty is raised by `extra`.
    pub(crate) fn style(&self, extra: Score) -> Style {
        let trust = Score::from(self.trust);
        Style {
            move_penalty: (Score::from(self.move_penalty) + extra) / trust,
            progress_divisor: Score::from(self.progress_divisor) * trust,
        }
    }
}

/// The networks and settings for one game. A clone shares the weights.
#[derive(Clone)]
pub struct Setup {
    pub(crate) rules: RuleSet,
    pub(crate) network: Network,
    pub(crate) deep_network: Option<DeepNetwork>,
    /// How the searches are tuned.
    pub settings: Settings,
    /// Without one, a player gives no chance of winning.
    pub calibration: Option<Calibration>,
}

impl Setup {
    /// The game that it is for.
    pub fn rules(&self) -> &RuleSet {
        &self.rules
    }

    /// Those of its shallow network, and then of its deep one if it has one.
    pub fn architectures(&self) -> Vec<&'static Architecture> {
        let deep = self.deep_network.iter().map(|deep| deep.architecture);
        [self.network.architecture].into_iter().chain(deep).collect()
    }

    /// Puts weights in the place of the network that has their architecture.
    ///
    /// # Panics
    ///
    /// Unless that is one of [`Setup::architectures`].
    pub fn set_weights(&mut self, weights: &Weights) {
        assert!(self.architectures().contains(&weights.architecture()), "weights for another game");
        match weights.shallow() {
            Some(network) => self.network = network,
            None => self.deep_network = weights.deep(),
        }
    }

    /// Its networks: the shallow one, and the deep one if it has one.
    pub fn networks(&self) -> (&Network, Option<&DeepNetwork>) {
        (&self.network, self.deep_network.as_ref())
    }
}
