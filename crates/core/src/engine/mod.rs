//! One JavaScript class for each game, all of one shape.

mod values;

use values::read_options;
pub use values::{json_from_js, text_from_js, texts_from_js, to_js, to_js_by_json};
use wasm_bindgen::prelude::*;

use crate::{Game, History, ImpossibleView, Options, Position, json};

fn start<G: Game>(given: &JsValue) -> Result<History<G>, JsError> {
    let mut options = Options::default();
    let seed = read_options(given, |name, text| options.set(name, text))?;
    Ok(History::new(options, seed))
}

fn set_up<G: Game>(view: &JsValue, options: &JsValue) -> Result<History<G>, JsError> {
    let mut position: G::Position = json::read(&json_from_js(view, "the view")?, "the view")?;
    let seed = read_options(options, |name, text| position.options_mut().set(name, text))?;
    Ok(History::from_view(&position.to_view(), seed).map_err(ImpossibleView)?)
}

fn play<G: Game>(history: &mut History<G>, mv: &JsValue, chance: &JsValue) -> Result<JsValue, JsError> {
    let mv = text_from_js(mv, "a move")?.parse()?;
    let chance = match chance {
        none if none.is_null_or_undefined() => None,
        given => Some(json::read(&json_from_js(given, "the chance")?, "the chance")?),
    };
    to_js(&history.play_given(mv, chance)?)
}

/// Each class names the TypeScript types of its game, which `typescript.rs` declares.
macro_rules! engines {
    ([] $($game:ident)*) => { pastey::paste! { $(
        /// A game with its history. Every method that throws leaves the game as it was.
        #[wasm_bindgen]
        pub struct $game(History<crate::$game>);

        #[wasm_bindgen]
        impl $game {
            /// Starts a game. Throws on an unknown option or a bad value, naming it.
            #[wasm_bindgen(constructor)]
            pub fn new(
                #[wasm_bindgen(unchecked_optional_param_type = $game "Options")] options: JsValue,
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

            /// Starts from a position. Throws if it is malformed or impossible. Options given here lie over its own.
            #[wasm_bindgen(js_name = fromView)]
            pub fn from_view(
                #[wasm_bindgen(unchecked_param_type = $game "Position | " $game "View")] view: &JsValue,
                #[wasm_bindgen(unchecked_optional_param_type = $game "Options")] options: JsValue,
            ) -> Result<$game, JsError> {
                set_up(view, &options).map(Self)
            }

            /// An independent copy, with the same seed and the same moves to undo and redo.
            #[wasm_bindgen(js_name = clone)]
            pub fn copy(&self) -> $game {
                Self(self.0.clone())
            }

            /// Makes a move and returns its events in order. Chance comes from the seed unless it is given.
            /// Throws if either is malformed or refused.
            #[wasm_bindgen(unchecked_return_type = $game "Event[]")]
            pub fn play(
                &mut self,
                #[wasm_bindgen(js_name = "move", unchecked_param_type = "string")] mv: &JsValue,
                #[wasm_bindgen(unchecked_optional_param_type = $game "Chance | null")] chance: JsValue,
            ) -> Result<JsValue, JsError> {
                play(&mut self.0, mv, &chance)
            }

            /// Every move that `play` accepts now.
            #[wasm_bindgen(js_name = legalMoves)]
            pub fn legal_moves(&self) -> Vec<String> {
                self.0.game().legal_moves().iter().map(ToString::to_string).collect()
            }

            /// What a player sees, as plain data. It never holds the seed.
            #[wasm_bindgen(unchecked_return_type = $game "View")]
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
    )* } };
}

crate::game_list!(engines![]);
