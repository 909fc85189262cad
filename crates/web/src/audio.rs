//! Plays tones through Web Audio, and as vibration.

use tinygames_ui::sound::Tone;
use wasm_bindgen::JsValue;
use web_sys::{AudioContext, OscillatorType};

use crate::dom;

/// Tones that come faster than this are one noise, and only cost time.
const SHORTEST_GAP: f64 = 25.0;

/// The speaker. It opens on first use, because browsers allow sound only after an input.
#[derive(Default)]
pub struct Audio {
    context: Option<AudioContext>,
    last_played: f64,
}

impl Audio {
    /// Sounds the tones. A browser without sound stays silent.
    pub fn play(&mut self, tones: &[Tone], now: f64) {
        if tones.is_empty() || now - self.last_played < SHORTEST_GAP {
            return;
        }
        self.last_played = now;
        self.context = self.context.take().or_else(|| AudioContext::new().ok());
        if let Some(context) = &self.context {
            // A phone suspends the context whenever the page is left.
            let _ = context.resume();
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

/// One pulse, as long as the strongest of the tones asks for, where the device can.
pub fn vibrate(tones: &[Tone]) {
    let navigator = dom::window().navigator();
    // Asking before the first finished tap is an error in the console, and a swipe fires before it ends.
    let allowed = js_sys::Reflect::get(&navigator, &"userActivation".into())
        .and_then(|activation| js_sys::Reflect::get(&activation, &"hasBeenActive".into()))
        .is_ok_and(|active| active.is_truthy());
    let able = js_sys::Reflect::get(&navigator, &"vibrate".into()).is_ok_and(|method| method.is_truthy());
    if let Some(length) = tones.iter().map(|tone| tone.recipe().vibration).max().filter(|_| allowed && able) {
        navigator.vibrate_with_duration(length);
    }
}
