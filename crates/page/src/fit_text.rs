//! A message keeps to its bar, and never lies on a card. One that is long is set more tightly.

use wasm_bindgen::prelude::*;

use super::browser;

/// The values of `data-fit` that the style sheet knows, from the loosest. After the last, it scrolls.
const FITS: [&str; 5] = ["0", "1", "2", "3", "4"];

/// Just before the next frame, when the page must be laid out in any case.
pub fn soon() {
    let fit_all = || {
        for room in browser::all("[data-fit]") {
            FITS.into_iter().find(|&fit| {
                if room.get_attribute("data-fit").as_deref() != Some(fit) {
                    browser::attribute(&room, "data-fit", Some(fit));
                }
                room.text_content().is_none_or(|text| text.trim().is_empty())
                    || room.scroll_height() <= room.client_height()
                        && room.scroll_width() <= room.client_width()
            });
        }
    };
    browser::window().request_animation_frame(Closure::once_into_js(fit_all).unchecked_ref()).ok();
}
