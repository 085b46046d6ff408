//! How to play: the rules of the game on the table, and then what all the games share.

use sycamore::prelude::*;

use crate::game::catalogue;
use crate::page::app::App;

pub fn view(app: &'static App) -> View {
    let game = app.read(|play| play.game().record());
    let rules = game.rules;
    let shown = |applies: bool| if applies { "" } else { "hidden" };
    let manual = include_str!("../../../site/help.html")
        .replace("{game}", rules.title)
        .replace("{rules}", &game.help().in_full.join("</li><li>"))
        .replace("{if-runs}", shown(rules.groups))
        .replace("{if-wide}", shown(rules.piles > 10))
        .replace("{if-redeal}", shown(rules.redeals > 0))
        .replace("{odds}", &catalogue::odds(game));
    view! { div(class="manual", dangerously_set_inner_html=manual) }
}
