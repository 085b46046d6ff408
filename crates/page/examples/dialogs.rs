//! The dialogs as a WebAssembly module. `boot.js` loads it after the first frame, and `backup.js`
//! loads it again in a worker, for an import or an export.

#[cfg(target_arch = "wasm32")]
mod exports {
    use js_sys::Function;
    use thieves_page::dialogs;
    use wasm_bindgen::prelude::*;

    /// Takes the function that hears what is submitted, and returns the one that takes messages.
    #[wasm_bindgen]
    pub fn start(submit: Function) -> JsValue {
        dialogs::start(submit)
    }

    #[wasm_bindgen]
    pub fn speak(catalogue: Vec<u8>, keeps_courts: bool) {
        dialogs::language::speak(catalogue, keeps_courts);
    }

    /// Returns a line of moves, and then the position.
    #[wasm_bindgen(js_name = tidyPosition)]
    pub fn tidy_position(text: &str, game: &str) -> Result<String, String> {
        dialogs::tidy_position(text, game)
    }

    #[wasm_bindgen(js_name = importFile)]
    pub async fn import_file(
        name: String,
        json: String,
        tell: Function,
    ) -> Result<Vec<u8>, String> {
        dialogs::backup_worker::import(&name, json, &tell).await
    }

    #[wasm_bindgen(js_name = exportFile)]
    pub async fn export_file(holdings: Vec<u8>, tell: Function) -> js_sys::Array {
        dialogs::backup_worker::export(&holdings, &tell).await
    }
}

fn main() {}
