//! How to play: the rules of the game on the table, and then what all the games share.

use sycamore::prelude::*;
use thieves_rules::games::GameRecord;

use super::host::Host;
use super::miniature;
use crate::game::catalogue;

const LABELS: &str = r#"<text x="66" y="5.4">foundations, from ace to king</text><text x="66" y="64">piles, built down</text><text x="66" y="75">stock and waste</text>"#;

pub fn view(host: &'static Host) -> View {
    let manual = filled_in(include_str!("../../../site/help.html"), host.game().record());
    view! { div(class="manual", dangerously_set_inner_html=manual) }
}

fn filled_in(text: &str, game: &GameRecord) -> String {
    let rules = game.rules;
    let shown = |applies: bool| if applies { "" } else { "hidden" };
    text.replace("{picture}", &miniature::picture(game, LABELS))
        .replace("{game}", rules.title)
        .replace("{rules}", &game.help().in_full.join("</li><li>"))
        .replace("{if-runs}", shown(rules.groups))
        .replace("{if-wide}", shown(rules.piles > 10))
        .replace("{if-redeal}", shown(rules.redeals > 0))
        .replace("{odds}", &catalogue::odds(game))
}
