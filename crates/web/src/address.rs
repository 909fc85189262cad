//! The game that a page's address asks for.

use js_sys::Array;
use tinygames_core::{Game, Options};
use tinygames_keep::{Setup, is_tracking};
use wasm_bindgen::prelude::*;
use web_sys::UrlSearchParams;

use crate::{dom, keeping};

/// What an address asks for.
pub struct Asked<G: Game> {
    /// `None` if it names no option and no seed.
    pub setup: Option<Setup<G>>,
    /// The id of a stored game.
    pub resume: Option<String>,
    /// Whether it would mean another game at another time, and so must give way to one that does not.
    pub is_passing: bool,
}

/// Reads the address. Each bad part is reported on the page and left out.
pub fn read<G: Game>() -> Asked<G> {
    let mut asked = Asked { setup: None, resume: None, is_passing: false };
    let search = dom::window().location().search().unwrap_or_default();
    let Ok(parameters) = UrlSearchParams::new_with_str(&search) else { return asked };
    for pair in Array::from(&parameters) {
        let [name, value] =
            [0, 1].map(|place| pair.unchecked_ref::<Array>().get(place).as_string().unwrap_or_default());
        match name.as_str() {
            "daily" => (asked.setup, asked.is_passing) = (Some(keeping::now().day.game()), true),
            "resume" => (asked.resume, asked.is_passing) = (Some(value), true),
            _ if is_tracking(&name) => {}
            _ => {
                let setup = asked.setup.get_or_insert(Setup::of(Options::default()));
                if let Err(error) = setup.options.set_or_seed(&mut setup.seed, &name, &value) {
                    dom::notify(&format!("Part of the address was ignored: {error}."));
                }
            }
        }
    }
    asked
}

/// Makes the address ask for this setup, without loading the page again.
pub fn write<G: Game>(setup: &Setup<G>) {
    let window = dom::window();
    let address = window.location().pathname().unwrap_or_default() + &setup.query();
    if let Ok(history) = window.history() {
        let _ = history.replace_state_with_url(&JsValue::NULL, "", Some(&address));
    }
}
