//! The choice of language, which `www/language.js` keeps.

use js_sys::Object;
use wasm_bindgen::prelude::*;

use crate::dom;

#[wasm_bindgen(js_namespace = tinygamesLanguage)]
extern "C" {
    /// The code of the language that is chosen, or nothing if the browser decides.
    pub fn chosen() -> String;

    /// Keeps a language's code, or nothing for the browser's own, and loads the page again.
    pub fn choose(code: &str);
}

/// Each language's name for itself, and its code.
pub fn on_offer() -> Vec<(String, String)> {
    let all: Object = dom::member(&dom::window(), "tinygamesLanguages").unchecked_into();
    let codes = Object::keys(&all);
    let named = codes
        .iter()
        .filter_map(|code| code.as_string())
        .filter_map(|code| Some((dom::member(&all, &code).as_string()?, code)));
    named.filter(|(name, _)| !name.is_empty()).collect()
}
