//! The module behind the npm package: the rules' classes and `outcomes`, and the coach's two functions.

mod answers;

use std::{any::Any, cell::RefCell};

use answers::{Advice, RankedMove};
use js_sys::{Array, JSON, Object};
use tinygames_coach::{Budget, Coach, Coached, weights, with_coached_game};
pub use tinygames_core::engine::*;
use tinygames_core::{Excerpt, Game, History, each_game, json, record, with_game};
use tinygames_text::{Explained, PublishedReview};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!(concat!(env!("OUT_DIR"), "/types.d.ts"));

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

const DEFAULT_MILLIS: f64 = 100.0;

thread_local! {
    /// The coaches used so far, kept for their tables.
    static COACHES: RefCell<Vec<Box<dyn Any>>> = const { RefCell::new(Vec::new()) };
}

/// The package is one module, so it carries the weights that a page loads apart.
#[wasm_bindgen(start, private)]
fn start() {
    weights::read_from(weights::built_in);
}

fn with_coach<C: Coach, T>(ask: impl FnOnce(&mut C) -> T) -> T {
    // Taken out of the list meanwhile, so that a call that traps costs one coach's tables and no more.
    let kept = COACHES.with_borrow_mut(|coaches| {
        let place = coaches.iter().position(|coach| coach.is::<C>())?;
        coaches.swap_remove(place).downcast().ok()
    });
    let mut coach: Box<C> = kept.unwrap_or_default();
    let answer = ask(&mut coach);
    COACHES.with_borrow_mut(|coaches| coaches.push(coach));
    answer
}

/// There is no game with this slug, or it has no coach.
fn not_offered(slug: &str) -> JsError {
    let known = each_game!(G => G::SLUG);
    JsError::new(&match known.contains(&slug) {
        true => format!("the game {} has no coach", Excerpt::of(slug)),
        false => format!("there is no game {}: the games are {}", Excerpt::of(slug), known.join(", ")),
    })
}

#[wasm_bindgen(typescript_custom_section)]
const BUDGET: &str = "\
/** A limit on a search: time, or positions, which makes the advice repeatable. Default { ms: 100 }. */
export type Budget = { ms?: number; nodes?: undefined } | { nodes: number; ms?: undefined };";

fn read_budget(given: Option<Object>) -> Result<Budget, JsError> {
    let mut budget = None;
    // A copy, since an exception from a getter must not pass through wasm.
    let given = given.map(|given| json_from_js(&given, "the budget")).transpose()?;
    let given = given.and_then(|text| JSON::parse(&text).ok()).map(Object::from);
    for entry in given.iter().flat_map(Object::entries) {
        let [name, value] = [0, 1].map(|place| entry.unchecked_ref::<Array>().get(place));
        let number = value.as_f64().filter(|number| number.is_finite() && *number >= 0.0);
        let read = match (text_from_js(&name, "a budget's name")?.as_str(), number) {
            ("ms", Some(ms)) => Ok(Budget::Millis(ms, now)),
            ("ms", _) => Err("ms must be a finite number, 0 or more".to_owned()),
            ("nodes", Some(nodes)) if nodes.fract() == 0.0 && nodes < 2f64.powi(53) => {
                Ok(Budget::Nodes(nodes as u64))
            }
            ("nodes", _) => Err("nodes must be a whole number, 0 or more".to_owned()),
            (name, _) => Err(format!("{} is not a budget: give ms or nodes", Excerpt::of(name))),
        };
        if budget.replace(read.map_err(|cause| JsError::new(&cause))?).is_some() {
            return Err(JsError::new("give a budget in ms or in nodes, not both"));
        }
    }
    Ok(budget.unwrap_or(Budget::Millis(DEFAULT_MILLIS, now)))
}

fn advise_on<G: Coached>(view: &str, budget: Budget) -> Result<JsValue, JsError> {
    let view = json::view::<G>(view)?;
    let advice = with_coach(|coach: &mut G::Coach| coach.advise(&view, budget))?;
    let moves =
        advice.moves.iter().map(|ranked| RankedMove { r#move: ranked.mv.to_string(), value: ranked.value });
    to_js(&Advice { exact: advice.exact, moves: moves.collect() })
}

/// Ranks the moves in a view or a position, best first. Throws on one that is malformed or impossible.
#[wasm_bindgen(unchecked_return_type = "Advice")]
pub fn advise(
    #[wasm_bindgen(unchecked_param_type = "View | Position")] view: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "Budget")] budget: Option<Object>,
) -> Result<JsValue, JsError> {
    let view = json_from_js(&view, "the view")?;
    let (slug, budget) = (json::slug_of(&view)?, read_budget(budget)?);
    with_coached_game!(slug.as_str(), G => advise_on::<G>(&view, budget)).ok_or_else(|| not_offered(&slug))?
}

fn outcomes_in<G: Game>(view: &str, mv: &str) -> Result<JsValue, JsError> {
    to_js_by_json(&tinygames_core::outcomes::<G>(&json::view::<G>(view)?, mv.parse()?)?)
}

// wasm-bindgen cannot declare a generic function.
#[wasm_bindgen(typescript_custom_section)]
const OUTCOMES: &str = "\
/** All that can come of a move, with its odds. Throws on a view or a move that is malformed or refused. */
export function outcomes<Game extends keyof Views>(view: Position<Game>, move: string): Outcome<Game>[];";

/// All that can come of a move, with its odds. Throws on a view or a move that is malformed or refused.
#[wasm_bindgen(skip_typescript)]
pub fn outcomes(view: &JsValue, #[wasm_bindgen(js_name = "move")] mv: &JsValue) -> Result<JsValue, JsError> {
    let view = json_from_js(view, "the view")?;
    let (slug, mv) = (json::slug_of(&view)?, text_from_js(mv, "a move")?);
    with_game!(slug.as_str(), G => outcomes_in::<G>(&view, &mv)).ok_or_else(|| not_offered(&slug))?
}

fn review_of<G: Explained>(record: &str) -> Result<JsValue, JsError> {
    let history = History::<G>::from_record(record)?;
    to_js(&with_coach(|coach: &mut G::Coach| {
        let review = tinygames_coach::review::review(coach, history.clone())?;
        PublishedReview::of(coach, history, review)
    })?)
}

/// Grades each decision in a record or a replay link, and tells luck from skill. Throws on a bad record.
#[wasm_bindgen(unchecked_return_type = "Review")]
pub fn review(#[wasm_bindgen(unchecked_param_type = "string")] record: &JsValue) -> Result<JsValue, JsError> {
    let record = text_from_js(record, "a record")?;
    let slug = record::slug_of(&record)?;
    with_coached_game!(slug.as_str(), G => review_of::<G>(&record)).ok_or_else(|| not_offered(&slug))?
}
