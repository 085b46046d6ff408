//! Nothing answers after a panic, so the page must not go on looking alive.

use thieves_words::say;

use super::browser;

pub fn apologise_for_any() {
    std::panic::set_hook(Box::new(|panic| {
        let notice = browser::create("p", "loading");
        notice.set_text_content(Some(&say!(has_stopped, panic = panic.to_string())));
        browser::element("#page").replace_children_with_node_1(&notice);
        browser::element("#dialogs").set_inner_html("");
    }));
}
