//! Plays the table's sounds.

use std::cell::OnceCell;

use wasm_bindgen::JsValue;
use web_sys::AudioContext;

use thieves_app::play::Sound;
use thieves_app::table::sounds::{self, RATE};

/// Made on first use, since browsers allow sound only after a gesture.
#[derive(Default)]
pub struct Speaker(OnceCell<Option<AudioContext>>);

impl Speaker {
    pub fn play(&self, sound: Sound) {
        if let Some(context) = self.0.get_or_init(|| AudioContext::new().ok()) {
            // Silence is the only harm in a failure.
            ring(context, sound).ok();
        }
    }
}

fn ring(context: &AudioContext, sound: Sound) -> Result<(), JsValue> {
    let _resuming = context.resume()?;
    let samples = sounds::samples(sound, (js_sys::Math::random() * 1e9) as u32);
    let buffer = context.create_buffer(1, samples.len() as u32, RATE)?;
    buffer.copy_to_channel(&samples, 0)?;
    let source = context.create_buffer_source()?;
    source.set_buffer(Some(&buffer));
    source.connect_with_audio_node(&context.destination())?;
    source.start()
}
