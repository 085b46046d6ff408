//! How to play: the rules of the game on the table, and then what all the games share.

use sycamore::prelude::*;

use super::miniature;
use crate::game::catalogue;
use crate::page::app::App;

const LABELS: &str = r#"<text x="66" y="5.4">foundations, from ace to king</text><text x="66" y="64">piles, built down</text><text x="66" y="75">stock and waste</text>"#;

pub fn view(app: &'static App) -> View {
    let game = app.read(|play| play.game().record());
    let rules = game.rules;
    let shown = |applies: bool| if applies { "" } else { "hidden" };
    let manual = include_str!("../../../site/help.html")
        .replace("{picture}", &miniature::picture(game, LABELS))
        .replace("{game}", rules.title)
        .replace("{rules}", &game.help().in_full.join("</li><li>"))
        .replace("{if-runs}", shown(rules.groups))
        .replace("{if-wide}", shown(rules.piles > 10))
        .replace("{if-redeal}", shown(rules.redeals > 0))
        .replace("{odds}", &catalogue::odds(game));
    view! { div(class="manual", dangerously_set_inner_html=manual) }
}
