//! The moment of winning: the focus goes to the news, and gold falls.

use gloo_timers::callback::Timeout;
use js_sys::Math;

use super::browser::{self, create};

const COINS: usize = 70;
const SHOWER_MILLIS: u32 = 7000;

pub fn begin() {
    browser::find(".victory h2").map(|heading| {
        heading.set_tab_index(-1);
        heading.focus()
    });
    if browser::matches(browser::STILLNESS) {
        return;
    }
    let between = |low: f64, high: f64| (low + Math::random() * (high - low)) as i32;
    let coin = |_| {
        let (left, size) = (between(0.0, 100.0), between(10.0, 26.0));
        let (delay, fall) = (between(300.0, 3600.0), between(1800.0, 3200.0));
        format!(
            r#"<i style="left:{left}%;width:{size}px;animation-delay:{delay}ms;animation-duration:{fall}ms"></i>"#
        )
    };
    let shower = create("div", "shower");
    shower.set_inner_html(&(0..COINS).map(coin).collect::<String>());
    browser::element(".felt").append_child(&shower).ok();
    Timeout::new(SHOWER_MILLIS, move || shower.remove()).forget();
}
