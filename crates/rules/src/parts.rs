//! Cards, places and rules as the parts of a message.

use thieves_words::Part;

use crate::{Build, Card, Place, Rank, RuleSet, Suit};

impl Part for Card {
    fn text(&self) -> String {
        self.to_string()
    }
}

impl Part for Rank {
    fn text(&self) -> String {
        self.letter().to_string()
    }
}

impl Part for Suit {
    fn text(&self) -> String {
        self.letter().to_string()
    }
}

impl Part for Place {
    fn text(&self) -> String {
        if let Place::Foundation(_) = self { "foundation".to_owned() } else { self.to_string() }
    }
}

impl Part for RuleSet {
    fn text(&self) -> String {
        self.title()
    }
}

impl Part for Build {
    fn text(&self) -> String {
        let key = match self {
            Build::Suit | Build::SuitEitherWay => "suit",
            Build::AnySuit => "any",
            Build::AlternateColours => "alternate",
            Build::OtherSuit => "different",
        };
        key.to_owned()
    }
}

impl RuleSet {
    /// What a player calls the game.
    pub fn title(&self) -> String {
        thieves_words::say!(game_title, game = self.name)
    }
}

impl Rank {
    /// What a card shows: "10", or a court's letter in the player's language.
    pub fn sign(self) -> String {
        thieves_words::rank_sign(self.letter())
    }
}
