//! The browser's services, behind plain functions.

use gloo_events::{EventListener, EventListenerOptions};
use js_sys::{Date, Math};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    Document, EventTarget, HtmlElement, HtmlTemplateElement, MediaQueryList, Response, Storage,
    Window,
};

use super::calendar;
use thieves_app::store::device::Device;

pub fn window() -> Window {
    web_sys::window().expect("this is not a worker")
}

pub fn document() -> Document {
    window().document().expect("a window has one")
}

pub fn all(selector: &str) -> impl Iterator<Item = HtmlElement> {
    let found = document().query_selector_all(selector).expect("a valid selector");
    (0..).map_while(move |nth| found.get(nth)).map(JsCast::unchecked_into)
}

/// Fills an element with a copy of a template, or empties it.
pub fn stamp(room: &str, template: Option<&str>) {
    let room = element(room);
    room.set_inner_html("");
    let content = template.map(|it| element(it).unchecked_into::<HtmlTemplateElement>().content());
    content
        .and_then(|content| content.clone_node_with_deep(true).ok())
        .map(|copy| room.append_child(&copy));
    template.inspect(|_| crate::language::label_all());
}

pub fn find(selector: &str) -> Option<HtmlElement> {
    document().query_selector(selector).ok().flatten().map(JsCast::unchecked_into)
}

pub fn element(selector: &str) -> HtmlElement {
    find(selector).expect("part of the page")
}

/// What the build has written into the page under a name.
pub fn meta(name: &str) -> String {
    element(&format!("meta[name={name}]")).get_attribute("content").unwrap_or_default()
}

pub fn create(tag: &str, class: &str) -> HtmlElement {
    let element = document().create_element(tag).expect("a valid tag");
    element.set_class_name(class);
    element.unchecked_into()
}

/// Sets an attribute, or removes it.
pub fn attribute(element: &HtmlElement, name: &str, value: Option<&str>) {
    value
        .map_or_else(|| element.remove_attribute(name), |value| element.set_attribute(name, value))
        .ok();
}

pub fn style(element: &HtmlElement, property: &str, value: &str) {
    element.style().set_property(property, value).ok();
}

/// Whole pixels keep edges sharp.
pub fn px(length: f32) -> String {
    format!("{}px", length.round() as i32)
}

/// Listens for as long as the page lives.
pub fn on<E: JsCast>(target: &EventTarget, name: &'static str, handle: impl Fn(&E) + 'static) {
    let options = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(target, name, options, move |e| handle(e.unchecked_ref()))
        .forget();
}

/// The same, but it hears of an event before the event's own target does.
pub fn before(
    target: &EventTarget,
    name: &'static str,
    handle: impl Fn(&web_sys::Event) + 'static,
) {
    let options =
        EventListenerOptions { passive: false, ..EventListenerOptions::run_in_capture_phase() };
    EventListener::new_with_options(target, name, options, handle).forget();
}

pub const STILLNESS: &str = "(prefers-reduced-motion: reduce)";

pub fn media(query: &str) -> Option<MediaQueryList> {
    window().match_media(query).ok().flatten()
}

pub fn matches(query: &str) -> bool {
    media(query).is_some_and(|list| list.matches())
}

/// The tag that `boot.js` has given the page.
pub fn language() -> String {
    element("html").get_attribute("lang").unwrap_or_default()
}

pub fn fragment() -> String {
    window().location().hash().unwrap_or_default()
}

/// The page's address without a fragment.
pub fn address() -> String {
    let address = window().location().href().unwrap_or_default();
    address.split('#').next().unwrap_or_default().to_owned()
}

/// Takes a link out of the address, so that a reload does not open it again.
pub fn clear_fragment() {
    if let Ok(history) = window().history() {
        history.replace_state_with_url(&JsValue::NULL, "", Some(&address())).ok();
    }
}

pub fn is_loopback() -> bool {
    let host = window().location().hostname().unwrap_or_default();
    let is_number = host.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.');
    host.rsplit('.').next() == Some("localhost")
        || host == "[::1]"
        || is_number && host.starts_with("127.")
}

/// Says whether the text reached the clipboard, which pages served over plain HTTP lack.
pub async fn copy(text: &str) -> bool {
    let clipboard = window().navigator().clipboard();
    !clipboard.is_undefined() && JsFuture::from(clipboard.write_text(text)).await.is_ok()
}

/// Says whether the browser will keep its storage until the player clears it.
pub async fn ask_to_keep_storage() -> bool {
    let storage = window().navigator().storage();
    let Some(Ok(asking)) = (!storage.is_undefined()).then(|| storage.persist()) else {
        return false;
    };
    JsFuture::from(asking).await.is_ok_and(|is_kept| is_kept.is_truthy())
}

pub async fn fetch_text(address: &str) -> Option<String> {
    let response = JsFuture::from(window().fetch_with_str(address)).await.ok()?;
    let response = Some(response.unchecked_into::<Response>()).filter(Response::ok)?;
    JsFuture::from(response.text().ok()?).await.ok()?.as_string()
}

/// "25 Dec 2026", in the reader's language.
pub fn date(millis: u64) -> String {
    let options = js_sys::JSON::parse(r#"{"dateStyle":"medium"}"#).unwrap_or_default();
    Date::new(&(millis as f64).into()).to_locale_date_string(&language(), &options).into()
}

/// Local storage is synchronous, so a move is safe before the next event can close the page.
pub struct Browser {
    local: Option<Storage>,
    session: Option<Storage>,
}

impl Browser {
    pub fn new() -> Browser {
        let (local, session) = (window().local_storage(), window().session_storage());
        Browser { local: local.ok().flatten(), session: session.ok().flatten() }
    }
}

const TAB_GAME: &str = "thieves.tab";

impl Device for Browser {
    fn get(&self, key: &str) -> Option<String> {
        self.local.as_ref()?.get_item(key).ok()?
    }

    fn set(&self, key: &str, value: &str) -> bool {
        self.local.as_ref().is_some_and(|storage| storage.set_item(key, value).is_ok())
    }

    fn remove(&self, key: &str) {
        self.local.as_ref().map(|storage| storage.remove_item(key));
    }

    fn keys(&self) -> Vec<String> {
        let keys = self.local.iter().flat_map(|storage| js_sys::Object::keys::<JsValue>(storage));
        keys.filter_map(|key| key.as_string()).collect()
    }

    fn tab_game(&self) -> Option<String> {
        self.session.as_ref()?.get_item(TAB_GAME).ok()?
    }

    fn set_tab_game(&self, id: &str) {
        self.session.as_ref().map(|storage| storage.set_item(TAB_GAME, id));
    }

    fn now(&self) -> u64 {
        Date::now() as u64
    }

    fn today(&self) -> i32 {
        calendar::today()
    }

    fn ticks(&self) -> u64 {
        window().performance().map_or(0, |performance| performance.now() as u64)
    }

    fn random(&self) -> u64 {
        let half = || (Math::random() * 4_294_967_296.0) as u64;
        half() << 32 | half()
    }
}
