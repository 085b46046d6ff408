//! An import or an export, inside the worker that `site/backup.js` starts.

use js_sys::{Array, Function};
use wasm_bindgen::JsValue;

use crate::database::IndexedDb;
use thieves_app::game::typed;
use thieves_app::play::{Form, Message};
use thieves_app::store::backup::{self, Holdings};
use thieves_app::words::counted;

fn progress(tell: &Function) -> impl Fn(&str, usize, usize) {
    |doing, done, all| {
        tell.call1(&JsValue::NULL, &format!("{doing} games: {done} of {all}…").into()).ok();
    }
}

/// Returns the form that tells the page, or a clause that says why nothing was imported.
pub async fn import(name: &str, json: String, tell: &Function) -> Result<Vec<u8>, String> {
    typed::TIDIER.set(Some(typed::tidy));
    if json.contains('\0') {
        return Err(format!("{name} {}", thieves_rules::ZERO_BYTES));
    }
    let imported = backup::import(&IndexedDb::default(), name, json, &progress(tell)).await?;
    Ok(Form::Imported(imported).pack())
}

/// Returns the file's text, and a sentence about it.
pub async fn export(holdings: &[u8], tell: &Function) -> Array {
    let holdings = Holdings::unpack(holdings);
    let exported = backup::export(&IndexedDb::default(), holdings, &progress(tell)).await;
    let mut note = format!("Exported {} and the settings.", counted(exported.games, "game"));
    if let Some(refusal) = exported.refusal {
        note += &format!(" Any older games are left out: {refusal}.");
    }
    Array::of2(&exported.json.into(), &note.into())
}
