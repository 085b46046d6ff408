//! The coach as a WebAssembly module, which `worker.js` calls.

#[cfg(target_arch = "wasm32")]
mod exports {
    use std::task::Poll;

    use thieves_coach::{Question, supply_network};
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

        /// The networks that a question needs and that have not been supplied, with spaces between.
        pub fn missing(&mut self, text: String) -> Result<String, String> {
            Ok(read(&mut self.last, text)?.missing_networks().join(" "))
        }

        pub fn supply(&self, name: &str, bytes: &[u8]) -> Result<(), String> {
            supply_network(name, bytes)
                .map_err(|cause| format!("its network is refused, as {cause}"))
        }

        /// Does a slice of the work, and returns the answer if that finishes it.
        pub fn work(&mut self, text: String) -> Result<Option<Vec<u8>>, String> {
            Ok(match self.coach.work(read(&mut self.last, text)?) {
                Poll::Ready(answer) => Some(answer.pack()),
                Poll::Pending => None,
            })
        }
    }

    fn read(last: &mut Option<(String, Question)>, text: String) -> Result<&Question, String> {
        let question = match last.take() {
            Some((last, question)) if last == text => question,
            _ => {
                serde_json::from_str(&text).or(Err("it was asked something that it cannot read"))?
            }
        };
        Ok(&last.insert((text, question)).1)
    }
}

fn main() {}
