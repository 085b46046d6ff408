//! The coach as a WebAssembly module, which `worker.js` calls.
//!
//! It is an example and not a binary, since `cargo install --git` wants only one package to have those.

#[cfg(target_arch = "wasm32")]
mod exports {
    use std::task::Poll;

    use thieves_coach::Question;
    use wasm_bindgen::prelude::*;

    #[wasm_bindgen]
    #[derive(Default)]
    pub struct Coach {
        coach: thieves_coach::Coach,
        /// The last question, so that it is not read again for each slice.
        last: Option<(String, Question)>,
    }

    #[wasm_bindgen]
    impl Coach {
        #[wasm_bindgen(constructor)]
        pub fn new() -> Coach {
            Coach::default()
        }

        /// Does a slice of the work, and returns the answer if that finishes it.
        pub fn work(&mut self, text: String) -> Result<Option<String>, String> {
            let question = match self.last.take() {
                Some((last, question)) if last == text => question,
                _ => serde_json::from_str(&text)
                    .or(Err("it was asked something that it cannot read"))?,
            };
            let answer = self.coach.work(&question);
            self.last = Some((text, question));
            Ok(match answer {
                Poll::Ready(answer) => Some(serde_json::to_string(&answer).expect("plain data")),
                Poll::Pending => None,
            })
        }
    }
}

fn main() {}
