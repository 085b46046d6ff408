//! What the player types or picks in a dialog. Each gives a sentence for that dialog to show.

use thieves_rules::{Replay, RuleSet, Start};

use super::effect::{Effect, Motion};
use super::stage::Stage;
use crate::words::{counted, sentence};

const LONGEST_POSITION: usize = 1 << 20;
const EXPORT_NAME: &str = "thieves-export.json";
pub const EXPORT_REFUSED: &str = "The browser would not save the file.";

pub fn deal_number(text: &str, rules: RuleSet) -> Result<Replay, String> {
    if text.trim().is_empty() {
        return Err("Type a deal number, such as 2.".to_owned());
    }
    Ok(Replay { start: Start::Deal(rules, text.parse().map_err(sentence)?), moves: Vec::new() })
}

pub fn own_cards(text: &str, rules: RuleSet) -> Result<Replay, String> {
    if text.len() > LONGEST_POSITION {
        return Err("This is over 1 MiB, too large to be a position.".to_owned());
    }
    Replay::read(text, rules).map_err(sentence)
}

pub fn export(stage: &mut Stage) -> String {
    let text = stage.cx.session.export();
    stage.cx.out.push(Effect::Download { name: EXPORT_NAME, text });
    format!("Exported as {EXPORT_NAME}.")
}

pub fn import(stage: &mut Stage, name: &str, text: Result<String, &str>) -> String {
    let before = stage.cx.game().summary.id.clone();
    let imported = text.map_err(str::to_owned).and_then(|json| stage.cx.session.import(&json));
    if stage.cx.game().summary.id != before {
        stage.cx.out.push(Effect::ClearLink);
    }
    stage.refresh(Motion::None);
    match imported {
        Ok(games) => format!("Imported {} and the settings.", counted(games, "game")),
        Err(cause) => format!("Nothing was imported: {name} {cause}."),
    }
}
