//! The dialog that offers the points which one box can hold.

use maud::{Markup, html};
use tinygames_core::{
    pad::{Cell, Pad},
    yahtzee::{Category, Rules},
};
use tinygames_text::{Message, Roster, pad as text, wording};
use tinygames_ui::{
    Key, Outcome, Reaction, Screen,
    sound::{Tone, Voice},
};

use crate::kit::{
    Action, Context, Controls, Draw, Feature, Keystroke, OwnGame, Parts, Route, Transition, Viewed,
};

/// One cell of the pad, being written.
pub struct CellForm {
    place: usize,
    category: Category,
    /// Whether the points on offer are those of a joker.
    is_joker: bool,
    /// The digits that have been typed, while they are the start of more than one choice.
    typed: String,
}

/// What can be done with a cell.
#[derive(Debug, Clone, PartialEq)]
pub enum CellMsg {
    /// Writes these points.
    Write(u8),
    /// Adds a digit to those that are typed.
    Digit(u8),
    /// Opens the box again.
    Clear,
    /// Says whether the dice were a joker.
    Joker(bool),
    /// Begins on this player's dice.
    Dice,
}

impl CellForm {
    pub(crate) fn open(place: usize, category: Category, pad: &Pad) -> Option<Self> {
        let is_joker = pad.columns().get(place)?.cell(category).is_some_and(|cell| cell.is_joker);
        Some(Self { place, category, is_joker, typed: String::new() })
    }

    fn name(&self, pad: &Pad) -> Message {
        text::cell(
            Roster::own(pad.standings()).names.swap_remove(self.place),
            wording::yahtzee::category(pad.rules(), self.category),
        )
    }

    /// Whether five alike would be a joker here.
    fn has_jokers(&self, pad: &Pad) -> bool {
        pad.rules() == Rules::Official
            && self.category != Category::Yahtzee
            && !pad.card(self.place).is_open(Category::Yahtzee)
    }

    fn choices(&self, pad: &Pad) -> Vec<u8> {
        Vec::from_iter(
            Cell::choices(pad.rules(), self.category, self.is_joker).iter().map(|cell| cell.points),
        )
    }

    fn starting_with(&self, digits: &str, pad: &Pad) -> Vec<u8> {
        Vec::from_iter(self.choices(pad).into_iter().filter(|points| points.to_string().starts_with(digits)))
    }

    /// Writes points, or with none clears the box.
    fn write<S: Screen>(&self, points: Option<u8>, game: &mut OwnGame<S>, cx: &mut Context) -> Transition {
        let Self { place, category, .. } = *self;
        game.change_pad(cx, |pad| {
            let Some(points) = points else { return pad.clear(place, category) };
            // Only five alike fill a new upper box to the brim.
            let is_five_alike = pad.card(place).is_open(category)
                && category.face().is_some_and(|face| points == 5 * face.pips());
            pad.write(
                place,
                Cell { category, points, is_joker: self.is_joker || is_five_alike && self.has_jokers(pad) },
            );
        });
        if let Some(pad) = game.pad() {
            let cell = text::cell_state(self.name(pad), points.is_some(), points.unwrap_or(0));
            let said = text::written(cell, pad.card(place).total()).then(game.prompt());
            let tones = if pad.is_over() {
                Tone::fanfare(0.0).into_iter().collect()
            } else {
                vec![Tone::new(Voice::Pluck, 2 + points.unwrap_or(0) / 6, 0.0)]
            };
            cx.respond(Outcome { reaction: Reaction { said, tones }, ..Outcome::default() });
        }
        Transition::Close
    }
}

impl<S: Screen> Feature<OwnGame<S>> for CellForm {
    type Msg = CellMsg;

    fn update(&mut self, msg: CellMsg, game: &mut OwnGame<S>, cx: &mut Context) -> Transition {
        let Some(pad) = game.pad().filter(|pad| self.place < pad.columns().len()) else {
            return Transition::Close;
        };
        match msg {
            CellMsg::Write(points) => return self.write(Some(points), game, cx),
            CellMsg::Clear => return self.write(None, game, cx),
            CellMsg::Digit(digit) => {
                let tried = [format!("{}{digit}", self.typed), digit.to_string()];
                self.typed = tried
                    .into_iter()
                    .find(|digits| !self.starting_with(digits, pad).is_empty())
                    .unwrap_or_default();
                if let [only] = self.starting_with(&self.typed, pad)[..]
                    && only.to_string() == self.typed
                {
                    return self.write(Some(only), game, cx);
                }
            }
            CellMsg::Joker(is_joker) => (self.is_joker, self.typed) = (is_joker, String::new()),
            CellMsg::Dice => {
                game.change_pad(cx, |pad| pad.set_rolling(Some(self.place)));
                return Transition::Close;
            }
        }
        Transition::Stay
    }

    fn on_key(&self, key: Keystroke, _: &OwnGame<S>) -> Option<Action<CellMsg>> {
        Some(Action::Own(match key.key? {
            Key::Digit(digit) => CellMsg::Digit(digit),
            Key::Backspace if self.typed.is_empty() => CellMsg::Clear,
            Key::Backspace => CellMsg::Joker(self.is_joker),
            _ => return None,
        }))
    }
}

impl<S: Screen> Draw<OwnGame<S>> for CellForm {
    fn draw(&self, game: &OwnGame<S>, _: &Context, controls: &Controls<CellMsg>, parts: &mut Parts) {
        if let Some(pad) = game.pad().filter(|pad| self.place < pad.columns().len()) {
            parts.dialog = controls.dialog("cell", self.name(pad), body(self, pad, controls));
        }
    }
}

fn body(form: &CellForm, pad: &Pad, controls: &Controls<CellMsg>) -> Markup {
    let column = &pad.columns()[form.place];
    let (written, shown) =
        (column.cell(form.category).map(|cell| cell.points), form.starting_with(&form.typed, pad));
    let focused =
        written.filter(|points| shown.contains(points) && form.typed.is_empty()).or(shown.first().copied());
    // Nobody's play is judged while the others play on.
    let review = |label, turns| {
        let record = pad.history(form.place, turns).filter(|_| pad.is_over())?.record();
        Some(controls.link(label, Route::Review(Viewed::of(record))))
    };
    let of_turn = || review(text::review_turn(), column.turn_of(form.category).map(|turn| turn..turn + 1)?);
    html! {
        div.points tabindex="-1" {
            @for points in shown {
                @let button = controls.button(Message::number(points), CellMsg::Write(points)).with("data-key", points.to_string());
                (button.state("aria-current", written == Some(points)).flag("autofocus", focused == Some(points)))
            }
        }
        @if form.has_jokers(pad) || form.is_joker {
            label.tick { input type="checkbox" checked[form.is_joker] data-do=(controls.on(CellMsg::Joker(!form.is_joker))); (text::joker()) }
        }
        div.actions {
            @if written.is_some() {
                (controls.button(text::clear(), CellMsg::Clear))
                @if let Some(review) = review(text::review_game(), 0..column.cells().len()).or_else(of_turn) { (review) }
            } @else if pad.can_roll(form.place) {
                (controls.button(text::enter_dice(), CellMsg::Dice).with("class", "plain"))
            }
        }
    }
}
