//! Sounds, made from plain tones so that there is nothing to download.

use std::cell::OnceCell;

use wasm_bindgen::JsValue;
use web_sys::{AudioContext, OscillatorType};

use thieves_app::play::Sound;

/// The pitches in hertz, the seconds between them, and the seconds for which each rings.
fn notes(sound: Sound) -> (&'static [f32], f64, f64) {
    match sound {
        Sound::Turn => (&[420.0], 0.0, 0.04),
        Sound::Place => (&[220.0], 0.0, 0.07),
        Sound::Home => (&[659.0, 988.0], 0.05, 0.25),
        Sound::Refusal => (&[165.0, 139.0], 0.08, 0.1),
        Sound::Win => (&[392.0, 523.0, 659.0, 784.0, 659.0, 784.0, 1047.0], 0.14, 0.9),
    }
}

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
    let (pitches, spacing, length) = notes(sound);
    for (nth, &pitch) in (0u8..).zip(pitches) {
        let start = context.current_time() + spacing * f64::from(nth);
        let (tone, volume) = (context.create_oscillator()?, context.create_gain()?);
        tone.set_type(OscillatorType::Triangle);
        tone.frequency().set_value(pitch);
        volume.gain().set_value_at_time(0.0, start)?;
        volume.gain().linear_ramp_to_value_at_time(0.16, start + 0.004)?;
        volume.gain().exponential_ramp_to_value_at_time(0.001, start + length)?;
        tone.connect_with_audio_node(&volume)?.connect_with_audio_node(&context.destination())?;
        tone.start_with_when(start)?;
        tone.stop_with_when(start + length)?;
    }
    Ok(())
}
