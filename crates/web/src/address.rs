//! The game that a page's address asks for.

use js_sys::Array;
use tinygames_core::{Game, Options, Seed};
use wasm_bindgen::prelude::*;
use web_sys::UrlSearchParams;

use crate::dom;

/// Options and a seed, as a player or an address chose them.
#[derive(Clone, Copy, PartialEq)]
pub struct Setup<G: Game> {
    pub options: Options<G>,
    /// `None` leaves the seed to chance.
    pub seed: Option<Seed>,
}

impl<G: Game> Setup<G> {
    /// These options with a random seed.
    pub fn of(options: Options<G>) -> Self {
        Self { options, seed: None }
    }

    /// Reads the address. Each bad part is reported on the page and left out.
    pub fn from_address() -> Self {
        let mut setup = Self::of(Options::default());
        let search = dom::window().location().search().unwrap_or_default();
        let Ok(parameters) = UrlSearchParams::new_with_str(&search) else { return setup };
        for pair in Array::from(&parameters) {
            let [name, value] =
                [0, 1].map(|place| pair.unchecked_ref::<Array>().get(place).as_string().unwrap_or_default());
            // Other sites add these to every link, and the player had no part in it.
            let is_tracking = name.starts_with("utm_") || name.ends_with("clid");
            if !is_tracking && let Err(error) = setup.options.set_or_seed(&mut setup.seed, &name, &value) {
                dom::notify(&format!("Part of the address was ignored: {error}."));
            }
        }
        setup
    }

    /// The query that asks for this setup, with its `?`; or nothing, for the defaults.
    pub fn query(&self) -> String {
        let seed = self.seed.map(|seed| ("seed", seed.to_string()));
        let mut query = String::new();
        for (name, value) in seed.into_iter().chain(self.options.changes()) {
            query += &format!("{}{name}={value}", if query.is_empty() { "?" } else { "&" });
        }
        query
    }

    /// Makes the address ask for this setup, without loading the page again.
    pub fn to_address(&self) {
        let window = dom::window();
        let address = window.location().pathname().unwrap_or_default() + &self.query();
        if let Ok(history) = window.history() {
            let _ = history.replace_state_with_url(&JsValue::NULL, "", Some(&address));
        }
    }
}
