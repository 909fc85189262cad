//! `tinygames advise`: the coach's advice on a record, or on a position given as JSON.

use anyhow::Result;
use tinygames_coach::{Budget, with_coached_game};
use tinygames_core::json;
use tinygames_saves::link::{Link, LinkError};

use crate::{
    console::Console,
    games::Playable,
    pasted::{self, Pasted},
};

/// Advises on the text, or on standard input if the text is `-`.
pub fn run(text: &str, budget: Budget, as_json: bool, console: &mut Console) -> Result<()> {
    let text = pasted::or_standard_input(text)?;
    let text = text.trim_start_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
    let is_view = text.starts_with('{') && Link::find(text) != Err(LinkError::Export);
    let pasted = if is_view { None } else { Some(Pasted::read(text)?) };
    let slug = pasted.as_ref().map_or_else(|| json::slug_of(text), |pasted| Ok(pasted.slug.clone()))?;
    let outcome = with_coached_game!(slug.as_str(), G => {
        let view = match &pasted {
            Some(pasted) => pasted.history::<G>()?.view(),
            None => json::view::<G>(text)?,
        };
        advise::<G>(&view, budget, as_json, console)
    });
    outcome.ok_or_else(|| pasted::not_offered(&slug))?
}

fn advise<G: Playable>(view: &G::View, budget: Budget, as_json: bool, console: &mut Console) -> Result<()> {
    let mut adviser = G::adviser();
    if as_json {
        return console.json(&adviser.advice(view, budget)?);
    }
    // The hint comes first, because it refuses a view that could not be drawn.
    let hint = adviser.hint(view)?;
    console.say(G::draw(view))?;
    console.paragraph(hint)
}
