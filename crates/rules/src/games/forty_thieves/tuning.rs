//! The tuning of the search that suits a relative's rules.

use crate::games::search::{Suits, Tuning, Weights};
use crate::{Build, RuleSet};

/// `None` for a way of building that no relative has.
pub const fn suiting(rules: &RuleSet) -> Option<Tuning> {
    let suits = match rules.build {
        Build::Suit => Suits::Own,
        Build::AlternateColours => Suits::OtherColour,
        Build::OtherSuit => Suits::AnyOther,
        Build::AnySuit | Build::SuitEitherWay => return None,
    };
    let weights = match suits {
        Suits::AnyOther => Weights::OtherSuit,
        Suits::Own | Suits::OtherColour if rules.face_down > 0 => Weights::ColourGroups,
        Suits::OtherColour => Weights::Colours,
        Suits::Own if rules.redeals > 0 => Weights::Redeal,
        Suits::Own => Weights::InSuit,
    };
    Some(Tuning { weights, suits })
}
