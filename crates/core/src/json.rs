//! Reads positions and chance from JSON, for the npm package and the terminal alike.

use serde::{Deserialize, de::DeserializeOwned};
use serde_json::Value;
use thiserror::Error;

use crate::{Excerpt, Game, Position, each_game};

/// The parser quotes what it was given, which can be of any length.
const LONGEST_CAUSE: usize = 200;

/// The most bytes of a view, a chance or a budget. The largest view has under 2,000.
pub const LONGEST: usize = 100_000;

/// JSON that is not what was asked for. Its text is one line, which says where and why.
#[derive(Debug, Clone, PartialEq, Eq, Error)]
#[error("{0}")]
pub struct JsonError(String);

impl JsonError {
    /// The refusal of something that is over [`LONGEST`].
    pub fn too_large(what: &str) -> Self {
        Self(format!("{what} is over the limit of 100 KB as JSON"))
    }
}

/// Reads a JSON object. `what` names it in the error: `the view`.
pub fn read<T: DeserializeOwned>(text: &str, what: &str) -> Result<T, JsonError> {
    if text.len() > LONGEST {
        return Err(JsonError::too_large(what));
    }
    // A struct would also be read from an array of its fields.
    if !text.trim_start().starts_with('{') {
        return Err(JsonError(format!("{what} must be a JSON object")));
    }
    let malformed = |place: String, error: &serde_json::Error| {
        let cause = error.to_string();
        // Where the data is at fault, its path says more than a line and a column.
        let cause =
            cause.rsplit_once(" at line ").filter(|_| error.is_data()).map_or(&*cause, |parts| parts.0);
        let line = Excerpt::at_most(LONGEST_CAUSE, &format!("{what} is malformed{place}: {cause}"));
        JsonError(line.as_str().to_owned())
    };
    let mut reader = serde_json::Deserializer::from_str(text);
    let value = serde_path_to_error::deserialize(&mut reader).map_err(|error| {
        let has_place = error.inner().is_data() && error.path().iter().len() > 0;
        malformed(if has_place { format!(" at {}", error.path()) } else { String::new() }, error.inner())
    })?;
    reader.end().map_err(|error| malformed(String::new(), &error))?;
    Ok(value)
}

/// The whole view that a position stands for. It may be an impossible one.
pub fn view<G: Game>(text: &str) -> Result<G::View, JsonError> {
    read::<G::Position>(text, "the view").map(|position| position.to_view())
}

/// The slug in a view's field `game`. It may be no game's.
pub fn slug_of(text: &str) -> Result<String, JsonError> {
    #[derive(Deserialize)]
    struct Named {
        game: Option<Value>,
    }
    match read::<Named>(text, "the view")?.game {
        Some(Value::String(slug)) => Ok(slug),
        _ => Err(JsonError(format!(
            "the view's game must be a string: {}",
            each_game!(G => G::SLUG).join(", ")
        ))),
    }
}
