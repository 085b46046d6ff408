//! The sounds of card on cloth, worked out from noise so that there is nothing to download.

use std::f32::consts::TAU;

use crate::play::Sound;

/// Samples in a second.
pub const RATE: f32 = 24_000.0;
const LOUDEST: f32 = 0.9;

/// Noise between two pitches, in hertz, that swells and then dies away, each in so many seconds.
#[derive(Clone, Copy)]
struct Rustle {
    band: [f32; 2],
    swell: f32,
    decay: f32,
    volume: f32,
}

/// A card is drawn over another.
const SLIDE: Rustle = Rustle { band: [900.0, 4200.0], swell: 0.045, decay: 0.018, volume: 0.3 };
/// Its corner springs back.
const SNAP: Rustle = Rustle { band: [1500.0, 6500.0], swell: 0.001, decay: 0.007, volume: 0.7 };
/// It lands on the cloth.
const PAT: Rustle = Rustle { band: [90.0, 700.0], swell: 0.002, decay: 0.02, volume: 1.5 };
/// A knuckle on the table.
const KNOCK: Rustle = Rustle { band: [70.0, 220.0], swell: 0.001, decay: 0.028, volume: 2.6 };

/// Each with the second at which it begins.
fn rustles(sound: Sound) -> Vec<(f32, Rustle)> {
    let run = |count: u8, from: f32, apart: f32, rustle: Rustle| {
        (0..count).map(move |nth| (from + apart * f32::from(nth), rustle))
    };
    match sound {
        Sound::Turn => vec![(0.0, SLIDE), (0.05, SNAP)],
        Sound::Place => vec![(0.0, SLIDE), (0.055, PAT)],
        Sound::Home => vec![(0.0, SLIDE), (0.05, SNAP), (0.06, PAT)],
        Sound::Refusal => vec![(0.0, KNOCK), (0.11, KNOCK)],
        Sound::Deal => run(10, 0.0, 0.052, SNAP).chain(run(10, 0.02, 0.052, PAT)).collect(),
        // The pack is riffled twice, and squared up.
        Sound::Win => {
            let riffles = run(26, 0.0, 0.017, SNAP).chain(run(34, 0.6, 0.012, SNAP));
            riffles.chain(run(3, 0.62, 0.13, SLIDE)).chain(run(2, 1.2, 0.14, PAT)).collect()
        }
    }
}

/// No two seeds sound quite alike, as no two cards do.
pub fn samples(sound: Sound, seed: u32) -> Vec<f32> {
    let mut state = seed | 1;
    let mut noise = move || {
        state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        state as i32 as f32 / i32::MAX as f32
    };
    let mut samples = Vec::new();
    for (start, Rustle { band, swell, decay, volume }) in rustles(sound) {
        let (first, length) = ((start * RATE) as usize, ((swell + 7.0 * decay) * RATE) as usize);
        samples.resize(samples.len().max(first + length), 0.0);
        let (pitch, volume) = (1.0 + 0.15 * noise(), volume * (0.85 + 0.15 * noise()));
        let [low, high] = band.map(|hertz| 1.0 - (-TAU * pitch * hertz / RATE).exp());
        let (mut once, mut twice, mut rumble) = (0.0, 0.0, 0.0);
        for (nth, sample) in samples[first..first + length].iter_mut().enumerate() {
            once += high * (noise() - once);
            twice += high * (once - twice);
            rumble += low * (twice - rumble);
            let time = nth as f32 / RATE;
            let level = if time < swell { time / swell } else { ((swell - time) / decay).exp() };
            *sample = (*sample + volume * level * (twice - rumble)).clamp(-LOUDEST, LOUDEST);
        }
    }
    samples
}

#[test]
fn every_sound_is_heard_and_dies_away_without_a_click() {
    use Sound::{Deal, Home, Place, Refusal, Turn, Win};
    for (sound, seed) in [Deal, Turn, Place, Home, Refusal, Win].into_iter().zip(1..) {
        let samples = samples(sound, seed);
        let peak = samples.iter().fold(0.0, |peak: f32, it| peak.max(it.abs()));
        assert!((0.1..LOUDEST).contains(&peak), "{sound:?}: {peak}");
        assert!(samples[0] == 0.0 && samples[samples.len() - 1].abs() < 0.001, "{sound:?}");
    }
}
