//! The module behind the npm package: the rules' classes and `outcomes`, and the coach's functions.

mod answers;

use std::{any::Any, cell::RefCell};

use answers::{Advice, RankedMove};
use js_sys::{Array, JSON, Object};
use tinygames_coach::{
    Budget, Coach, Coached,
    level::{self, Level, Unfit},
    opponent, weights, with_coached_game,
};
pub use tinygames_core::engine::*;
use tinygames_core::{Excerpt, Game, History, each_game, json, record, table, with_game};
use tinygames_text::{Explained, PublishedHint, PublishedLevel, PublishedReview};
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

fn hint_in<G: Explained>(view: &str) -> Result<JsValue, JsError> {
    let view = json::view::<G>(view)?;
    to_js(&with_coach(|coach: &mut G::Coach| PublishedHint::of::<G>(coach, &view))?)
}

/// The move for a person to make, and why. The same view always gets the same. Throws on a game that is over.
#[wasm_bindgen(unchecked_return_type = "Hint")]
pub fn hint(
    #[wasm_bindgen(unchecked_param_type = "View | Position")] view: JsValue,
) -> Result<JsValue, JsError> {
    let view = json_from_js(&view, "the view")?;
    let slug = json::slug_of(&view)?;
    with_coached_game!(slug.as_str(), G => hint_in::<G>(&view)).ok_or_else(|| not_offered(&slug))?
}

fn opponent_in<G: Coached>(view: &str, level: table::Level) -> Result<String, JsError> {
    let view = json::view::<G>(view)?;
    Ok(with_coach(|coach: &mut G::Coach| opponent::choose(coach, &view, level))?.to_string())
}

/// The move that the page's computer makes. Throws on a game that is over.
#[wasm_bindgen]
pub fn opponent(
    #[wasm_bindgen(unchecked_param_type = "View | Position")] view: JsValue,
    #[wasm_bindgen(unchecked_param_type = "\"easy\" | \"medium\" | \"hard\"")] level: JsValue,
) -> Result<String, JsError> {
    let (view, name) = (json_from_js(&view, "the view")?, text_from_js(&level, "a level")?);
    let unknown =
        || JsError::new(&format!("{} is not a level: give easy, medium or hard", Excerpt::of(&name)));
    let (slug, level) =
        (json::slug_of(&view)?, table::Level::named(&name.trim().to_lowercase()).ok_or_else(unknown)?);
    with_coached_game!(slug.as_str(), G => opponent_in::<G>(&view, level))
        .ok_or_else(|| not_offered(&slug))?
}

fn level_of<G: Explained>(records: &[String]) -> Result<JsValue, JsError> {
    let games = Unfit::read::<G>(records)?;
    let options = games[0].options();
    let samples = with_coach(|coach: &mut G::Coach| {
        games.into_iter().map(|game| level::sample(coach, game)).collect::<Result<Vec<_>, _>>()
    })?;
    to_js(&PublishedLevel::of::<G>(Level::of::<G::Coach>(options, &samples).ok_or(Unfit::Empty)?))
}

/// The mean result to expect of whoever played these finished games, which have one set of options. Throws on any others.
#[wasm_bindgen(unchecked_return_type = "Level")]
pub fn level(
    #[wasm_bindgen(unchecked_param_type = "readonly string[]")] records: JsValue,
) -> Result<JsValue, JsError> {
    let records = texts_from_js(&records, "record", |count| Ok(Unfit::check_count(count)?))?;
    let slug = record::slug_of(&records[0]).map_err(|error| Unfit::Record(1, error))?;
    with_coached_game!(slug.as_str(), G => level_of::<G>(&records)).ok_or_else(|| not_offered(&slug))?
}
