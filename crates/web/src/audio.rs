//! Plays tones through Web Audio, and as vibration.

use tinygames_ui::sound::Tone;
use wasm_bindgen::JsValue;
use web_sys::{AudioContext, AudioContextState, OscillatorType};

use crate::dom;

/// Tones that come faster than this are one noise, and only cost time.
const SHORTEST_GAP: f64 = 25.0;
/// Tones that have waited longer than this for the speaker no longer belong to their move.
const LONGEST_WAIT: f64 = 500.0;

/// The speaker. It opens on first use, because browsers allow sound only after an input.
#[derive(Default)]
pub struct Audio {
    context: Option<AudioContext>,
    /// The latest tones that have not been sounded, and when they were asked for.
    waiting: Option<(Vec<Tone>, f64)>,
    last_played: f64,
}

impl Audio {
    /// Opens or wakes the speaker. A phone allows that only as a finger lifts, and suspends it when the page is left.
    pub fn unlock(&mut self, on_change: &dyn Fn() -> js_sys::Function) {
        if self.context.is_none() {
            self.context =
                AudioContext::new().ok().inspect(|context| context.set_onstatechange(Some(&on_change())));
        }
        if let Some(context) =
            self.context.as_ref().filter(|context| context.state() != AudioContextState::Running)
        {
            let _ = context.resume();
        }
    }

    /// Has these tones sounded next, in place of any that still wait.
    pub fn queue(&mut self, tones: Vec<Tone>) {
        self.waiting = Some((tones, dom::now()));
    }

    pub fn has_waiting(&self) -> bool {
        self.waiting.is_some()
    }

    /// Sounds what waits, if the speaker is running. A suspended one would save it all up and sound it at once.
    pub fn play(&mut self) {
        let Some(context) =
            self.context.as_ref().filter(|context| context.state() == AudioContextState::Running)
        else {
            return;
        };
        let now = dom::now();
        if let Some((tones, asked)) = self.waiting.take()
            && now - asked < LONGEST_WAIT
            && now - self.last_played >= SHORTEST_GAP
        {
            self.last_played = now;
            let _ = tones.iter().try_for_each(|tone| sound(context, tone));
        }
    }

    /// Cuts short whatever is sounding, and lets go of the speaker.
    pub fn close(&mut self) {
        if let Some(context) = self.context.take() {
            let _ = context.close();
        }
    }
}

fn sound(context: &AudioContext, tone: &Tone) -> Result<(), JsValue> {
    const ATTACK: f64 = 0.005;
    let recipe = tone.recipe();
    let start = context.current_time() + tone.delay / 1000.0;
    let (oscillator, volume) = (context.create_oscillator()?, context.create_gain()?);
    if recipe.bright {
        oscillator.set_type(OscillatorType::Triangle);
    }
    oscillator.frequency().set_value_at_time(recipe.hertz, start)?;
    let gain = volume.gain();
    gain.set_value_at_time(0.001, start)?;
    gain.exponential_ramp_to_value_at_time(recipe.gain, start + ATTACK)?;
    gain.exponential_ramp_to_value_at_time(0.001, start + recipe.seconds)?;
    oscillator.connect_with_audio_node(&volume)?.connect_with_audio_node(&context.destination())?;
    oscillator.start_with_when(start)?;
    oscillator.stop_with_when(start + recipe.seconds)
}

/// One pulse, where the device can.
pub fn vibrate(length: u32) {
    let navigator = dom::window().navigator();
    // Asking before the first finished tap is an error in the console, and a swipe fires before it ends.
    let is_allowed = dom::member(&dom::member(&navigator, "userActivation"), "hasBeenActive").is_truthy();
    if is_allowed && dom::member(&navigator, "vibrate").is_truthy() {
        navigator.vibrate_with_duration(length);
    }
}
