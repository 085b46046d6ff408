//! Which of the solver's searches a game uses, and how that is tuned.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Search {
    FortyThieves(Tuning),
    Spider(SpiderSuits),
    Castle,
    Crescent,
}

/// Each has a network of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SpiderSuits {
    One,
    Two,
    Four,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tuning {
    pub weights: Weights,
    pub suits: Suits,
}

/// The trained network that scores positions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Weights {
    InSuit,
    Redeal,
    Colours,
    ColourGroups,
    OtherSuit,
}

/// [`Build`](crate::Build), in a form that the solver's pruning can match exhaustively.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Suits {
    Own,
    OtherColour,
    AnyOther,
}
