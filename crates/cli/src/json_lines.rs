//! `tinygames <game> --json`: play for a program. Each line in is one request, and gets one line out.

use std::collections::BTreeMap;

use anyhow::{Result, anyhow, bail, ensure};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use tinygames_coach::Budget;
use tinygames_core::{Excerpt, Game, History, ImpossibleView, Position, Seed, json, outcomes};

use crate::{
    adviser::{ADVICE_MS, Adviser},
    console::{Console, LONGEST_LINE},
    games::Playable,
};

#[derive(Deserialize)]
#[serde(tag = "command", rename_all = "camelCase", deny_unknown_fields, bound = "")]
enum Request<G: Game> {
    Play { r#move: String, chance: Option<G::Chance> },
    Undo {},
    Redo {},
    View {},
    Record {},
    Outcomes { r#move: String },
    Advise { ms: Option<f64>, nodes: Option<u64> },
    New { seed: Option<u32>, view: Option<G::Position> },
    Hint {},
    Quit {},
}

/// The answer to most requests.
#[derive(Serialize)]
#[serde(rename_all = "camelCase", bound = "")]
struct State<G: Game> {
    events: Vec<G::Event>,
    view: G::View,
    legal_moves: Vec<String>,
    /// It holds the seed, so it comes unasked only at the end.
    #[serde(skip_serializing_if = "Option::is_none")]
    record: Option<String>,
}

/// Plays until the program quits or its input ends.
pub fn run<G: Playable>(history: History<G>, console: &mut Console) -> Result<()> {
    let mut server = Server { history, adviser: G::adviser() };
    console.say(server.state(Vec::new())?)?;
    while let Some(line) = console.read_verbatim()? {
        match read::<G>(&line).and_then(|request| server.answer(request)) {
            Ok(Some(answer)) => console.say(answer)?,
            Ok(None) => break,
            Err(error) => console.json(&json!({ "error": format!("{error:#}") }))?,
        }
    }
    Ok(())
}

/// A move needs no `command`, and one with no chance may be just its string.
fn read<G: Game>(line: &str) -> Result<Request<G>> {
    let mut request = match serde_json::from_str(line) {
        Ok(Value::String(mv)) => json!({ "move": mv }),
        Ok(object @ Value::Object(_)) => object,
        Err(_) if line.len() as u64 >= LONGEST_LINE => bail!("a line must be under {LONGEST_LINE} bytes"),
        _ if line.starts_with('{') => json::read(line, "the line")?,
        _ => bail!(r#"a line must be a JSON object, such as {{"move":"…"}}, not {}"#, Excerpt::of(line)),
    };
    if request.get("command").is_none() {
        request["command"] = "play".into();
    }
    Ok(json::read(&request.to_string(), "the line")?)
}

struct Server<G: Playable> {
    history: History<G>,
    adviser: Box<dyn Adviser<G>>,
}

impl<G: Playable> Server<G> {
    /// The line that answers a request, or none to quit. On an error nothing has changed.
    fn answer(&mut self, request: Request<G>) -> Result<Option<String>> {
        let events = match request {
            Request::Play { r#move, chance } => self.history.play_given(r#move.parse()?, chance)?,
            Request::Undo {} => {
                ensure!(self.history.undo(), "there is no move to undo");
                Vec::new()
            }
            Request::Redo {} => {
                self.history.redo_with_events().ok_or_else(|| anyhow!("there is no move to redo"))?.1
            }
            Request::View {} => Vec::new(),
            Request::New { seed, view } => {
                self.history = self.another(seed, view)?;
                Vec::new()
            }
            Request::Record {} => return field("record", &self.history.record()),
            Request::Outcomes { r#move } => {
                return field("outcomes", &outcomes::<G>(&self.history.view(), r#move.parse()?)?);
            }
            Request::Advise { ms, nodes } => {
                let advice = self.adviser.advice(&self.history.view(), budget(ms, nodes)?)?;
                return field("advice", &advice);
            }
            Request::Hint {} => return field("hint", &self.adviser.published_hint(&self.history.view())?),
            Request::Quit {} => return Ok(None),
        };
        self.state(events).map(Some)
    }

    fn another(&self, seed: Option<u32>, position: Option<G::Position>) -> Result<History<G>> {
        let seed = seed.map_or_else(|| Ok(Seed::random()), Seed::new)?;
        match position {
            Some(position) => Ok(History::from_view(&position.to_view(), seed).map_err(ImpossibleView)?),
            None => Ok(History::new(self.history.options(), seed)),
        }
    }

    fn state(&self, events: Vec<G::Event>) -> Result<String> {
        let game = self.history.game();
        let legal_moves = game.legal_moves().iter().map(ToString::to_string).collect();
        let record = game.is_over().then(|| self.history.record());
        Ok(serde_json::to_string(&State::<G> { events, view: game.view(), legal_moves, record })?)
    }
}

/// An answer that has one field.
fn field(name: &str, value: &impl Serialize) -> Result<Option<String>> {
    Ok(Some(serde_json::to_string(&BTreeMap::from([(name, value)]))?))
}

fn budget(ms: Option<f64>, nodes: Option<u64>) -> Result<Budget> {
    match (ms, nodes) {
        (Some(_), Some(_)) => bail!("give a budget in ms or in nodes, not both"),
        (Some(..0.0), _) => bail!("ms must be 0 or more"),
        (_, Some(nodes)) => Ok(Budget::Nodes(nodes)),
        (ms, None) => Ok(Budget::millis(ms.unwrap_or(ADVICE_MS))),
    }
}
