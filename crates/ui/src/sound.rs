//! Sounds and haptics, as notes for the page to synthesise.

/// A kind of sound.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Voice {
    /// A light touch: a peg placed, a die held.
    Tick,
    /// Something lands.
    Thud,
    /// Something pays.
    Pluck,
    /// Something is won.
    Chime,
    /// Something is refused.
    Buzz,
}

/// One note.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Tone {
    /// Its kind.
    pub voice: Voice,
    /// Its step up a pentatonic scale, on which any notes sound well together. Steps stop rising at 14.
    pub step: u8,
    /// Milliseconds after the action.
    pub delay: f64,
}

/// How a [`Tone`] is made.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Recipe {
    /// The pitch.
    pub hertz: f32,
    /// How long it takes to die away.
    pub seconds: f64,
    /// The loudness at its start, from 0 to 1.
    pub gain: f32,
    /// A triangle wave if true, else a sine.
    pub bright: bool,
    /// Milliseconds of vibration.
    pub vibration: u32,
}

impl Tone {
    /// A note at a step, `delay` milliseconds after the action.
    pub const fn new(voice: Voice, step: u8, delay: f64) -> Self {
        Self { voice, step, delay }
    }

    /// A rising phrase for a win.
    pub fn fanfare(delay: f64) -> [Self; 4] {
        [(0, 0.0), (2, 90.0), (3, 180.0), (5, 270.0)]
            .map(|(step, at)| Self::new(Voice::Chime, step, delay + at))
    }

    /// A falling phrase for the end of a game.
    pub fn farewell(delay: f64) -> [Self; 3] {
        [(4, 0.0), (2, 140.0), (0, 280.0)].map(|(step, at)| Self::new(Voice::Pluck, step, delay + at))
    }

    /// How to make it.
    pub fn recipe(&self) -> Recipe {
        const SCALE: [f32; 5] = [1.0, 9.0 / 8.0, 5.0 / 4.0, 3.0 / 2.0, 5.0 / 3.0];
        let (root, seconds, gain, bright, vibration) = match self.voice {
            Voice::Tick => (660.0, 0.04, 0.05, true, 4),
            Voice::Thud => (147.0, 0.08, 0.16, false, 6),
            Voice::Pluck => (262.0, 0.18, 0.10, true, 10),
            Voice::Chime => (523.0, 0.45, 0.09, false, 25),
            Voice::Buzz => (110.0, 0.14, 0.12, true, 30),
        };
        let step = usize::from(self.step.min(14));
        Recipe { hertz: root * SCALE[step % 5] * (1 << (step / 5)) as f32, seconds, gain, bright, vibration }
    }
}
