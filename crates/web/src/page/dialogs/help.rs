//! How to play: the rules of the game on the table, and then what all the games share.

use sycamore::prelude::*;
use thieves_rules::games::GameRecord;

use super::miniature;
use crate::game::catalogue;
use crate::page::app::App;
use crate::page::browser;

const LABELS: &str = r#"<text x="66" y="5.4">foundations, from ace to king</text><text x="66" y="64">piles, built down</text><text x="66" y="75">stock and waste</text>"#;

const RULES_ALONE: &str = "<ul><li>{rules}</li></ul><p>The rest could not be fetched.</p>";

/// The text is fetched when it is wanted, to keep the first download small.
pub fn view(app: &'static App) -> View {
    let (game, text) = (app.read(|play| play.game().record()), create_signal(String::new()));
    wasm_bindgen_futures::spawn_local(async move {
        let fetched = browser::fetch_text(&browser::meta("help")).await;
        if text.is_alive() {
            text.set(filled_in(fetched.as_deref().unwrap_or(RULES_ALONE), game));
        }
    });
    View::from(move || {
        let manual = text.get_clone();
        view! { div(class="manual", dangerously_set_inner_html=manual) }
    })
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
