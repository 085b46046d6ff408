//! Which of the solver's searches a game uses, and with which network.

/// A search. Only the solver's dispatch reads it: other code asks the rules what a game has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Search {
    /// That of Forty Thieves and its relatives.
    FortyThieves(Weights),
    /// That of Spider.
    Spider(SpiderSuits),
    /// That of Beleaguered Castle.
    Castle,
    /// That of Crescent.
    Crescent,
}

/// How many suits a game of Spider has. Each count has a network of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum SpiderSuits {
    One,
    Two,
    Four,
}

/// The network that scores the positions of a relative of Forty Thieves, named for the games that
/// it serves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Weights {
    /// They build in suit, with one pass through the stock.
    InSuit,
    /// They build in suit, with a redeal.
    Redeal,
    /// They build in alternate colours, with the piles face up.
    Colours,
    /// They build in alternate colours, move runs, and deal some cards face down.
    ColourGroups,
    /// They build on any suit but a card's own.
    OtherSuit,
}
