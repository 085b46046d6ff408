//! What the player types in a dialog. An error is a sentence for that dialog to show.

use thieves_rules::{Replay, RuleSet, Start};

use crate::game::typed;
use crate::words::sentence;

pub fn deal_number(text: &str, rules: RuleSet) -> Result<Replay, String> {
    if text.trim().is_empty() {
        return Err("Type a deal number, such as 2.".to_owned());
    }
    Ok(Replay { start: Start::Deal(rules, text.parse().map_err(sentence)?), moves: Vec::new() })
}

pub fn own_cards(text: &str, rules: RuleSet) -> Result<Replay, String> {
    typed::read(text, rules).map_err(sentence)
}
