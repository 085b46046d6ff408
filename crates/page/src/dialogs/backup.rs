//! The Export and Import buttons. The work is done in a worker, so the page never waits for it.

use js_sys::{Array, Function, Object, Promise, Reflect, Uint8Array};
use sycamore::prelude::*;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{
    File, FilePropertyBag, HtmlAnchorElement, HtmlInputElement, MessageEvent, Url, Worker,
    WorkerOptions, WorkerType,
};

use super::host::Host;
use super::widgets::button;
use crate::browser;
use thieves_app::play::{Form, Message};
use thieves_app::store::backup::{Holdings, LARGEST_FILE_MIB};
use thieves_words::say;

const EXPORT_NAME: &str = "thieves-export.json";

pub fn view(host: &'static Host) -> View {
    let export = button("plain", say!(export), move || {
        host.after_export.take();
        ask_for_export(host);
    });
    let chosen = move |event: web_sys::Event| {
        let input = event.target().map(JsCast::unchecked_into::<HtmlInputElement>);
        if let Some(file) = input.as_ref().and_then(|input| input.files()?.get(0)) {
            import(host, &file);
        }
        input.inspect(|input| input.set_value(""));
    };
    let note = host.watch(|state| state.note.clone());
    let said = move || match host.backup_news.get_clone() {
        news if news.is_empty() => note.get_clone(),
        news => news,
    };
    view! {
        div(class="buttons") {
            (export)
            label(class="plain file") { (say!(import)) input(r#type="file", accept=".json,application/json", on:change=chosen) }
        }
        p(class="said", role="status", aria-busy=host.is_backup_running.get().to_string()) { (said()) }
    }
}

pub fn ask_for_export(host: &'static Host) {
    match host.unsaved_export.take() {
        Some((contents, note)) => save(host, contents, note),
        None => host.send(Form::Export),
    }
}

fn import(host: &'static Host, file: &File) {
    match file.size() > f64::from(LARGEST_FILE_MIB << 20) {
        true => {
            host.backup_news.set(say!(file_too_large, name = file.name(), most = LARGEST_FILE_MIB))
        }
        false => run(host, file, "imported"),
    }
}

pub fn export(host: &'static Host, holdings: &Holdings) {
    run(host, &Uint8Array::from(&holdings.pack()[..]), "exported");
}

/// `done` is what will have been done, as in "nothing was imported".
fn run(host: &'static Host, task: &JsValue, done: &'static str) {
    if host.is_backup_running.replace(true) {
        return;
    }
    host.unsaved_export.take();
    let end = move |news: String| {
        host.is_backup_running.set(false);
        host.backup_news.set(news);
    };
    let fail = move |cause: &str| end(say!(nothing_was_done, done, cause));
    let options = WorkerOptions::new();
    options.set_type(WorkerType::Module);
    let Ok(worker) = Worker::new_with_options(&browser::meta("backup"), &options) else {
        return fail(say!(no_backup_worker));
    };
    host.backup_news.set(say!(working).to_owned());
    browser::on(&worker, "error", move |_: &web_sys::Event| fail(say!(part_not_fetched)));
    let running = worker.clone();
    browser::on(&worker, "message", move |event: &MessageEvent| {
        let field = |name: &str| Reflect::get(&event.data(), &name.into()).unwrap_or_default();
        if let Some(progress) = field("progress").as_string() {
            return host.backup_news.set(progress);
        }
        running.terminate();
        match (field("fault").as_string(), field("note").as_string()) {
            (Some(cause), _) => fail(&cause),
            (None, Some(note)) => save(host, field("exported"), note),
            (None, None) => {
                end(String::new());
                host.send_packed(&field("imported"));
            }
        }
    });
    worker.post_message(&Array::of2(task, &super::language::catalogue())).ok();
}

/// `note` is what to say once the file is with the player.
fn save(host: &'static Host, contents: JsValue, note: String) {
    let handing_over = hand_over(&contents);
    spawn_local(async move {
        let saved = async { JsFuture::from(handing_over?).await }.await;
        let name = saved.map_err(|error| Reflect::get(&error, &"name".into()).unwrap_or_default());
        host.is_backup_running.set(false);
        host.backup_news.set(match name {
            Ok(_) => match host.after_export.take() {
                Some(reset) => {
                    host.send(reset);
                    thieves_words::paragraph([Some(&*note), Some(say!(statistics_are_reset))])
                }
                None => note,
            },
            // A long export outlasts the tap that allows sharing, so the next tap shares at once.
            Err(name) if name == "NotAllowedError" => {
                host.unsaved_export.set(Some((contents, note)));
                say!(export_is_ready).to_owned()
            }
            Err(_) => say!(export_not_saved).to_owned(),
        });
    });
}

/// By the share sheet in an installed app on an iPhone or iPad, which cannot download.
fn hand_over(contents: &JsValue) -> Result<Promise, JsValue> {
    let (navigator, options) = (browser::window().navigator(), FilePropertyBag::new());
    options.set_type("application/json");
    let file =
        File::new_with_blob_sequence_and_options(&Array::of1(contents), EXPORT_NAME, &options)?;
    // Only Safari has `standalone`.
    if Reflect::get(&navigator, &"standalone".into())?.is_truthy()
        && navigator.max_touch_points() > 0
    {
        let data = Object::new();
        Reflect::set(&data, &"files".into(), &Array::of1(&file))?;
        let share: Function = Reflect::get(&navigator, &"share".into())?.dyn_into()?;
        return Ok(share.call1(&navigator, &data)?.unchecked_into());
    }
    let anchor: HtmlAnchorElement = browser::create("a", "").unchecked_into();
    anchor.set_href(&Url::create_object_url_with_blob(&file)?);
    anchor.set_download(EXPORT_NAME);
    anchor.click();
    Ok(Promise::resolve(&JsValue::NULL))
}
