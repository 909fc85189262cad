//! One JavaScript class for each game, all of one shape.

use js_sys::Array;
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::{Excerpt, Game, History, Options, Seed};

// Each of these can run a caller's getter or proxy, so each catches. An exception that passed through wasm
// would leave its stack unwound for good, and enough of them would break every game.
#[wasm_bindgen]
extern "C" {
    /// JavaScript's `String(value)`. It keeps `-1`, `1.5` and `1e21` as they are for the parsers to refuse,
    /// where a numeric parameter would wrap or round them.
    #[wasm_bindgen(js_name = String, catch)]
    fn spelled(value: &JsValue) -> Result<String, JsValue>;

    #[wasm_bindgen(js_namespace = Object, catch)]
    fn entries(object: &JsValue) -> Result<Array, JsValue>;

    /// `[object Array]` and the like.
    #[wasm_bindgen(js_namespace = ["Object", "prototype", "toString"], js_name = call, catch)]
    fn tag(value: &JsValue) -> Result<String, JsValue>;
}

/// Plain JavaScript data: objects for maps, `null` for none.
pub fn to_js(data: &impl Serialize) -> Result<JsValue, JsError> {
    Ok(data.serialize(&serde_wasm_bindgen::Serializer::json_compatible())?)
}

/// The text of a value that must be a string. `what` names it in the error.
pub fn text_from_js(value: &JsValue, what: &str) -> Result<String, JsError> {
    value.as_string().ok_or_else(|| JsError::new(&format!("{what} must be a string, not {}", kind_of(value))))
}

/// What a value is, in a word: `null`, `array`, `map`, `bigint`; `object` only for an ordinary one.
fn kind_of(value: &JsValue) -> String {
    let tag = tag(value).unwrap_or_default();
    let kind = tag.strip_prefix("[object ").and_then(|rest| rest.strip_suffix(']'));
    kind.unwrap_or("something unreadable").to_ascii_lowercase()
}

/// An option's value, as text for the one parser that all options meet.
fn option_text(value: &JsValue) -> String {
    match value.as_f64() {
        // `String` would drop the sign.
        Some(number) if number.to_bits() == (-0f64).to_bits() => "-0".to_owned(),
        Some(_) => spelled(value).unwrap_or_default(),
        None => value.as_string().unwrap_or_else(|| kind_of(value)),
    }
}

fn start<G: Game>(given: &JsValue) -> Result<History<G>, JsError> {
    let (mut options, mut seed) = (Options::default(), None);
    if !given.is_undefined() {
        // A `Map` has no entries of its own, and would be taken for the defaults.
        let kind = kind_of(given);
        if kind != "object" {
            return Err(JsError::new(&format!("the options must be a plain object, not {kind}")));
        }
        let entries = entries(given).map_err(|thrown| {
            let cause = Excerpt::of(&spelled(&thrown).unwrap_or_default());
            JsError::new(&format!("the options could not be read: {cause}"))
        })?;
        for entry in entries {
            let entry: Array = entry.unchecked_into();
            let (name, value) = (text_from_js(&entry.get(0), "an option's name")?, entry.get(1));
            if !value.is_undefined() {
                options.set_or_seed(&mut seed, &name, &option_text(&value))?;
            }
        }
    }
    Ok(History::new(options, seed.unwrap_or_else(Seed::random)))
}

macro_rules! engine {
    ($game:ident, $options:literal, $view:literal, $events:literal) => {
        /// A game with its history. Every method that throws leaves the game as it was.
        #[wasm_bindgen]
        pub struct $game(History<crate::$game>);

        #[wasm_bindgen]
        impl $game {
            /// Starts a game. Throws on an unknown option or a bad value, naming it.
            #[wasm_bindgen(constructor)]
            pub fn new(
                #[wasm_bindgen(unchecked_optional_param_type = $options)] options: JsValue,
            ) -> Result<$game, JsError> {
                start(&options).map(Self)
            }

            /// Loads a record or a replay link. Throws if it is cut, altered or of another game.
            #[wasm_bindgen(js_name = fromRecord)]
            pub fn from_record(
                #[wasm_bindgen(unchecked_param_type = "string")] record: &JsValue,
            ) -> Result<$game, JsError> {
                Ok(Self(History::from_record(&text_from_js(record, "a record")?)?))
            }

            /// Makes a move and returns its events in order. Throws if it is malformed or refused.
            #[wasm_bindgen(unchecked_return_type = $events)]
            pub fn play(
                &mut self,
                #[wasm_bindgen(js_name = "move", unchecked_param_type = "string")] mv: &JsValue,
            ) -> Result<JsValue, JsError> {
                to_js(&self.0.play_text(&text_from_js(mv, "a move")?)?)
            }

            /// Every move that `play` accepts now.
            #[wasm_bindgen(js_name = legalMoves)]
            pub fn legal_moves(&self) -> Vec<String> {
                self.0.game().legal_moves().iter().map(ToString::to_string).collect()
            }

            /// What a player sees, as plain data. It never holds the seed.
            #[wasm_bindgen(unchecked_return_type = $view)]
            pub fn view(&self) -> Result<JsValue, JsError> {
                to_js(&self.0.view())
            }

            /// Takes back a move. False if there is none.
            pub fn undo(&mut self) -> bool {
                self.0.undo()
            }

            /// Makes the move last undone. False if there is none.
            pub fn redo(&mut self) -> bool {
                self.0.redo()
            }

            /// The game so far, as one line of URL-safe text.
            pub fn record(&self) -> String {
                self.0.record()
            }
        }
    };
}

engine!(Twenty48, "Twenty48Options", "Twenty48View", "Twenty48Event[]");
engine!(Chute, "ChuteOptions", "ChuteView", "ChuteEvent[]");
engine!(Yahtzee, "YahtzeeOptions", "YahtzeeView", "YahtzeeEvent[]");
engine!(Codebreak, "CodebreakOptions", "CodebreakView", "CodebreakEvent[]");
