//! An import or an export, inside the worker that `site/backup.js` starts.

use js_sys::{Array, Function};
use wasm_bindgen::JsValue;

use crate::database::IndexedDb;
use thieves_app::game::typed;
use thieves_app::play::{Form, Message};
use thieves_app::store::backup::{self, Holdings};
use thieves_words::say;

fn progress(tell: &Function) -> impl Fn(&str, usize, usize) {
    |doing, done, all| {
        tell.call1(&JsValue::NULL, &say!(backup_progress, doing, done, all).into()).ok();
    }
}

/// Returns the form that tells the page, or a clause that says why nothing was imported.
pub async fn import(name: &str, json: String, tell: &Function) -> Result<Vec<u8>, String> {
    typed::TIDIER.set(Some(typed::tidy));
    if json.contains('\0') {
        return Err(say!(file_has_zero_bytes, name));
    }
    let imported = backup::import(&IndexedDb::default(), name, json, &progress(tell)).await?;
    Ok(Form::Imported(imported).pack())
}

/// Returns the file's text, and a sentence about it.
pub async fn export(holdings: &[u8], tell: &Function) -> Array {
    let holdings = Holdings::unpack(holdings);
    let exported = backup::export(&IndexedDb::default(), holdings, &progress(tell)).await;
    let note =
        say!(exported, games = exported.games, refusal = exported.refusal.map(|it| it.to_string()));
    Array::of2(&exported.json.into(), &note.into())
}
