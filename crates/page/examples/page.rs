//! The page as a WebAssembly module, which `boot.js` starts.
//!
//! It is an example and not a binary, since `cargo install --git` wants only one package to have those.

#[cfg(target_arch = "wasm32")]
#[wasm_bindgen::prelude::wasm_bindgen]
pub fn start(load_dialogs: js_sys::Function) {
    thieves_page::start(load_dialogs);
}

#[cfg(target_arch = "wasm32")]
#[wasm_bindgen::prelude::wasm_bindgen(js_name = needsGrammar)]
pub fn needs_grammar() -> bool {
    thieves_page::needs_grammar()
}

#[cfg(target_arch = "wasm32")]
#[wasm_bindgen::prelude::wasm_bindgen]
pub fn speak(catalogue: &[u8], keeps_courts: bool) {
    thieves_page::language::speak(catalogue, keeps_courts);
}

/// It is a fraction of the size of the usual one.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: rlsf::SmallGlobalTlsf = rlsf::SmallGlobalTlsf::new();

fn main() {}
