//! The trained networks, and what else depends on which of them a game uses.

use std::sync::LazyLock;

use thieves_rules::games::Weights;

use crate::search::deep_network::DeepNetwork;
use crate::search::network::{Network, load};

pub fn network(weights: Weights) -> &'static Network {
    match weights {
        Weights::InSuit => load!("in-suit"),
        Weights::Redeal => load!("redeal"),
        Weights::Colours => load!("colours"),
        Weights::ColourGroups => load!("colour-groups"),
        Weights::OtherSuit => load!("other-suit"),
    }
}

pub fn deep_network(weights: Weights) -> Option<&'static DeepNetwork> {
    static NETWORK: LazyLock<DeepNetwork> = LazyLock::new(|| {
        DeepNetwork::from_bytes(include_bytes!("../../../weights/in-suit-deep.bin"))
    });
    match weights {
        Weights::InSuit => Some(&NETWORK),
        Weights::Redeal | Weights::Colours | Weights::ColourGroups | Weights::OtherSuit => None,
    }
}

/// Whether the network has rows for the features that only the relatives need.
#[inline(always)]
pub fn has_relative_features(weights: Weights) -> bool {
    match weights {
        Weights::InSuit => false,
        Weights::Redeal | Weights::Colours | Weights::ColourGroups | Weights::OtherSuit => true,
    }
}

/// Whether it is for games that build across suits, which have far more moves and distinct piles.
/// This sets budgets only, and no pruning.
pub fn mixes_suits(weights: Weights) -> bool {
    match weights {
        Weights::InSuit | Weights::Redeal => false,
        Weights::Colours | Weights::ColourGroups | Weights::OtherSuit => true,
    }
}
