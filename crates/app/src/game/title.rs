//! What a deal is called.

use thieves_rules::{RuleSet, Start};
use thieves_words::{capitalised, say};

/// "Deal 2"
pub fn title(start: &Start) -> String {
    capitalised(&brief_title(start))
}

/// "deal 2"
pub fn brief_title(start: &Start) -> String {
    say!(deal_name, number = start.deal().map(|number| number.to_string()))
}

/// "Josephine, deal 2"
pub fn title_with_game(start: &Start) -> String {
    say!(game_and_deal, game = start.rules(), deal = brief_title(start))
}

/// The classic game goes without saying.
pub fn full_title(start: &Start) -> String {
    if *start.rules() == RuleSet::FORTY_THIEVES {
        brief_title(start)
    } else {
        title_with_game(start)
    }
}
