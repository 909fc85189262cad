//! The score pad: everyone's cards, in which any cell can be written, changed or cleared.

mod cell;
mod players;
mod view;

pub use cell::{CellForm, CellMsg};
pub use players::{Players, PlayersMsg};
use tinygames_core::{pad::Pad, yahtzee::Category};
use tinygames_text::pad as text;
use tinygames_ui::{
    Key, Outcome, Screen,
    input::{Shortcut, Side},
};

use crate::kit::{Action, Change, Context, Event, Feature, Focus, Keystroke, OwnGame, Route, Transition};

/// What is known of the pad on the page, besides what is stored.
#[derive(Default)]
pub struct Cards {
    /// The player's place and the row of the cell that the keys are on.
    cursor: (usize, usize),
    /// How it has stood since it was opened, the latest last.
    earlier: Vec<Pad>,
}

/// What can be done on the cards.
#[derive(Debug, Clone, PartialEq)]
pub enum Msg {
    /// Opens the cell of the player at this place, in this row.
    Open(usize, usize),
    /// Moves the cursor.
    Step(Side),
    /// Takes back the last change.
    Undo,
    /// Begins on the dice of whoever has the turn, with this as the first of them if it has been typed.
    Dice(Option<u8>),
    /// Goes back from the dice to the cards.
    Cards,
}

impl Cards {
    /// The cursor, within a pad that may have lost a player.
    fn cursor(&self, pad: &Pad) -> (usize, usize) {
        (self.cursor.0.min(pad.columns().len() - 1), self.cursor.1)
    }

    /// Notes a change, whoever made it. The cursor goes along with the turn.
    fn note(&mut self, pad: &Pad) {
        let mut pad = pad.clone();
        pad.set_rolling(None);
        if self.earlier.last() != Some(&pad) {
            self.cursor.0 = pad.turn().unwrap_or(self.cursor.0);
            self.earlier.push(pad);
        }
    }
}

fn category(pad: &Pad, row: usize) -> Option<Category> {
    pad.rules().boxes().get(row).copied()
}

impl<S: Screen> Feature<OwnGame<S>> for Cards {
    type Msg = Msg;

    fn update(&mut self, msg: Msg, game: &mut OwnGame<S>, cx: &mut Context) -> Transition {
        let Some(pad) = game.pad().filter(|_| !cx.is_covered) else { return Transition::Stay };
        let (place, row) = self.cursor(pad);
        match msg {
            Msg::Open(place, row) => {
                self.cursor = (place, row);
                return category(pad, row)
                    .map_or(Transition::Stay, |category| Transition::Go(Route::Cell(place, category)));
            }
            Msg::Step(side) => {
                let (places, rows) = (pad.columns().len(), pad.rules().boxes().len());
                self.cursor = match side {
                    Side::Left => ((place + places - 1) % places, row),
                    Side::Right => ((place + 1) % places, row),
                    Side::Up => (place, (row + rows - 1) % rows),
                    Side::Down => (place, (row + 1) % rows),
                };
                cx.focus = Some(Focus::Slot);
            }
            Msg::Undo => {
                if let [.., before, _] = &self.earlier[..] {
                    game.change_pad(cx, |pad| pad.clone_from(before));
                    self.earlier.pop();
                    cx.respond(Outcome::told(text::undone()));
                }
            }
            Msg::Dice(first) => {
                game.change_pad(cx, |pad| pad.set_rolling(pad.turn()));
                if let Some(pips) = first.filter(|_| game.waiting_move().is_some()) {
                    game.note_entered(vec![(0, pips.into())], cx);
                }
            }
            Msg::Cards => game.change_pad(cx, |pad| pad.set_rolling(None)),
        }
        Transition::Stay
    }

    fn on_event(&mut self, event: &Event, game: &mut OwnGame<S>, _: &mut Context) -> Transition {
        if let Event::Game(change) = event {
            if *change == Change::Opened {
                *self = Self::default();
            }
            game.pad().into_iter().for_each(|pad| self.note(pad));
        }
        Transition::Stay
    }

    fn on_key(&self, key: Keystroke, game: &OwnGame<S>) -> Option<Action<Msg>> {
        let (place, row) = self.cursor(game.pad().filter(|pad| pad.rolling().is_none())?);
        Some(Action::Own(match (key.key, key.shortcut) {
            (Some(Key::Arrow(side)), _) => Msg::Step(side),
            (Some(Key::Enter | Key::Space), _) => Msg::Open(place, row),
            (Some(Key::Digit(pips @ 1..=6)), _) => Msg::Dice(Some(pips)),
            (_, Some(Shortcut::Undo)) => Msg::Undo,
            (_, Some(Shortcut::Hint)) => Msg::Dice(None),
            _ => return None,
        }))
    }
}
