//! How to play: the rules of the game on the table, and then what all the games share.

use sycamore::prelude::*;

use crate::game::catalogue::{self, Difficulty};
use crate::page::app::App;

pub fn view(app: &'static App) -> View {
    let rules = app.rules();
    let Difficulty { hints_win, winnable, .. } = catalogue::difficulty(&rules);
    let shown = |applies: bool| if applies { "" } else { "hidden" };
    let manual = include_str!("../../../site/help.html")
        .replace("{game}", rules.title)
        .replace("{rules}", &catalogue::in_full(&rules).join("</li><li>"))
        .replace("{if-runs}", shown(rules.groups))
        .replace("{if-wide}", shown(rules.piles > 10))
        .replace("{if-redeal}", shown(rules.redeals > 0))
        .replace("{hints}", &hints_win.to_string())
        .replace("{solver}", &winnable.to_string());
    view! { div(class="manual", dangerously_set_inner_html=manual) }
}
