//! Nothing answers after a panic, so the page must not go on looking alive.

use super::browser;

pub fn apologise_for_any() {
    std::panic::set_hook(Box::new(|panic| {
        let notice = browser::create("p", "loading");
        notice.set_text_content(Some(&format!(
            "Thieves has stopped ({panic}). Reload to go on from your last move."
        )));
        browser::element("#page").replace_children_with_node_1(&notice);
        browser::element("#dialogs").set_inner_html("");
    }));
}
