//! What the player types in a dialog. An error is a sentence for that dialog to show.

use thieves_rules::{RuleSet, Start, Transcript};
use thieves_words::say;

use crate::game::typed;
use crate::words::sentence;

pub fn deal_number(text: &str, rules: RuleSet) -> Result<Transcript, String> {
    if text.trim().is_empty() {
        return Err(say!(type_a_number).to_owned());
    }
    Ok(Transcript { start: Start::Deal(rules, text.parse().map_err(sentence)?), moves: Vec::new() })
}

pub fn own_cards(text: &str, rules: RuleSet) -> Result<Transcript, String> {
    typed::read(text, rules).map_err(sentence)
}
