//! "Show me": a winning line, played out on the table until the player takes over.

use thieves_rules::{Move, Position};

use super::playback::Playback;
use crate::play::core::output::Output;
use crate::play::core::timer::Timer;

/// Each with the milliseconds that a move takes.
const SPEEDS: [(&str, u32); 4] = [("1×", 700), ("2×", 350), ("5×", 140), ("½×", 1400)];

#[derive(Clone, Copy, Default)]
pub struct Speed(usize);

impl Speed {
    pub fn next(self) -> Speed {
        Speed((self.0 + 1) % SPEEDS.len())
    }

    pub fn name(self) -> &'static str {
        SPEEDS[self.0].0
    }
}

pub struct Watching {
    pub playback: Playback,
    pub is_playing: bool,
}

impl Watching {
    pub fn begin(start: Position, line: Vec<Move>, speed: Speed, out: &mut Output) -> Watching {
        let mut watching = Watching { playback: Playback::new(start, line), is_playing: false };
        watching.play_on(speed, out);
        watching
    }

    /// At the end of the line it plays again from the start.
    pub fn play_or_pause(&mut self, speed: Speed, out: &mut Output) {
        if self.is_playing {
            self.is_playing = false;
            return;
        }
        if self.playback.is_at_end() {
            self.playback.seek(0);
        }
        self.play_on(speed, out);
    }

    pub fn next_move_is_due(&mut self, speed: Speed, out: &mut Output) {
        if self.is_playing {
            self.playback.step(1);
            self.play_on(speed, out);
        }
    }

    fn play_on(&mut self, speed: Speed, out: &mut Output) {
        self.is_playing = !self.playback.is_at_end();
        if self.is_playing {
            out.start_timer(Timer::NextMove, SPEEDS[speed.0].1);
        }
    }

    pub fn watched(&self) -> &[Move] {
        &self.playback.moves()[..self.playback.cursor()]
    }
}
