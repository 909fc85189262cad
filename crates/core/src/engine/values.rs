//! JavaScript's values, to and from the rules' types.

use std::cell::Cell;

use js_sys::{Array, JSON, JsString, Map, Reflect};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::{
    Excerpt, OptionError, Seed,
    json::{self, JsonError},
    record,
};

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

    #[wasm_bindgen(js_namespace = Array, js_name = isArray, catch)]
    fn is_array(value: &JsValue) -> Result<bool, JsValue>;

    #[wasm_bindgen(js_namespace = JSON, catch)]
    fn stringify(
        value: &JsValue,
        replacer: &dyn Fn(JsString, JsValue) -> JsValue,
    ) -> Result<JsValue, JsValue>;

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
    let not_text = || JsError::new(&format!("{what} must be a string, not {}", kind_of(value)));
    let text: &JsString = value.dyn_ref().ok_or_else(not_text)?;
    // Before it is copied into the module, whose memory never shrinks.
    record::check_length(text.length() as usize)?;
    Ok(text.into())
}

/// What a value is, in a word: `null`, `array`, `map`, `bigint`; `object` only for an ordinary one.
fn kind_of(value: &JsValue) -> String {
    let tag = tag(value).unwrap_or_default();
    let kind = tag.strip_prefix("[object ").and_then(|rest| rest.strip_suffix(']'));
    kind.unwrap_or("something unreadable").to_ascii_lowercase()
}

/// Reads an array of texts, each of which is a `what`, once `check` has passed their number. Together they have one text's limit.
pub fn texts_from_js(
    list: &JsValue,
    what: &str,
    check: impl Fn(usize) -> Result<(), JsError>,
) -> Result<Vec<String>, JsError> {
    if !is_array(list).unwrap_or(false) {
        return Err(JsError::new(&format!("the {what}s must be an array, not {}", kind_of(list))));
    }
    let (count, mut length) = (length_of(list), 0);
    check(count)?;
    (0..count as u32)
        .map(|place| {
            let text = text_from_js(
                &Reflect::get_u32(list, place).unwrap_or_default(),
                &format!("{what} {}", place + 1),
            )?;
            length += text.len();
            Ok(record::check_length(length).map(|()| text)?)
        })
        .collect()
}

/// An option's value, as text for the one parser that all options meet.
fn option_text(value: &JsValue) -> Result<String, JsError> {
    Ok(match value.as_f64() {
        // `String` would drop the sign.
        Some(number) if number.to_bits() == (-0f64).to_bits() => "-0".to_owned(),
        Some(_) => spelled(value).unwrap_or_default(),
        None if value.is_string() => text_from_js(value, "an option")?,
        None => kind_of(value),
    })
}

/// Hands each option in an object to `set`. Gives the seed, which is a random one if none is named.
pub(super) fn read_options(
    given: &JsValue,
    mut set: impl FnMut(&str, &str) -> Result<(), OptionError>,
) -> Result<Seed, JsError> {
    if given.is_undefined() {
        return Ok(Seed::random());
    }
    // A `Map` has no entries of its own, and would be taken for the defaults.
    let kind = kind_of(given);
    if kind != "object" {
        return Err(JsError::new(&format!("the options must be a plain object, not {kind}")));
    }
    let entries = entries(given).map_err(|thrown| {
        let cause = Excerpt::of(&spelled(&thrown).unwrap_or_default());
        JsError::new(&format!("the options could not be read: {cause}"))
    })?;
    let mut seed = None;
    for entry in entries {
        let entry: Array = entry.unchecked_into();
        let (name, value) = (text_from_js(&entry.get(0), "an option's name")?, entry.get(1));
        match name.as_str() {
            _ if value.is_undefined() => {}
            "seed" => seed = Some(option_text(&value)?.parse()?),
            name => set(name, &option_text(&value)?)?,
        }
    }
    Ok(seed.unwrap_or_else(Seed::random))
}

/// The JSON of an object that is only data. An exception from a getter or a proxy is caught here.
pub fn json_from_js(given: &JsValue, what: &str) -> Result<String, JsError> {
    let not_plain = || JsError::new(&format!("{what} must be a plain object"));
    // A `Map` would be written as an empty object.
    if !given.is_object() || given.is_instance_of::<Map>() {
        return Err(not_plain());
    }
    // Each key and value is counted as it is met, and once there are too many the rest are left out.
    let size = Cell::new(0usize);
    let within_limit = |key: JsString, value: JsValue| {
        size.set(size.get().saturating_add(length_of(&key)).saturating_add(length_of(&value)));
        if size.get() <= json::LONGEST { value } else { JsValue::UNDEFINED }
    };
    let text = stringify(given, &within_limit).map_err(|thrown| {
        let message = Reflect::get(&thrown, &"message".into()).unwrap_or(thrown);
        let cause = message.as_string().unwrap_or_default();
        JsError::new(&format!("{what} could not be read: {}", Excerpt::of(&cause)))
    })?;
    if size.get() > json::LONGEST {
        return Err(JsonError::too_large(what).into());
    }
    text.as_string().filter(|text| text.starts_with('{')).ok_or_else(not_plain)
}

/// The length of a string or of any kind of array, and otherwise 1.
fn length_of(value: &JsValue) -> usize {
    match value.dyn_ref::<JsString>() {
        Some(text) => text.length() as usize,
        None if !value.is_object() => 1,
        None => Reflect::get(value, &"length".into())
            .ok()
            .and_then(|length| length.as_f64())
            .map_or(1, |length| length as usize),
    }
}

/// As [`to_js`], by way of JSON. For many small objects that is quicker than a call for each field.
pub fn to_js_by_json(data: &impl Serialize) -> Result<JsValue, JsError> {
    JSON::parse(&serde_json::to_string(data)?).map_err(|_| JsError::new("the answer could not be made"))
}
