//! What a deal is called.

use thieves_rules::{RuleSet, Start};

/// "Deal 2"
pub fn title(start: &Start) -> String {
    start.deal().map_or("Your own cards".to_owned(), |number| format!("Deal {number}"))
}

/// "deal 2", or "Josephine, deal 2" for a relative.
pub fn full_title(start: &Start) -> String {
    let title = title(start).to_ascii_lowercase();
    match *start.rules() {
        RuleSet::FORTY_THIEVES => title,
        rules => format!("{}, {title}", rules.title),
    }
}
