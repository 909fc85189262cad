//! Chute on a page: its input and its words.

mod draw;
mod entry;
mod fall;
mod layout;
mod state;
mod thumbnail;
mod tips;

use fall::{Fall, room};
pub use state::{Action, ChuteScreen};
use state::{all_full, crowded, top};
use tinygames_core::{
    Chute, History, Options,
    chute::{Column, Event, View, Well},
};
use tinygames_text::{Message, chute as text, rules};

use crate::{
    Frame, Key, Played, Reaction, Rect, Response, Scene, Screen, Tip, Via, entry::Entry, input::Side,
    motion::Millis, scene::AccessibleBoard, thumbnail::Thumbnail,
};

impl Screen for ChuteScreen {
    type Game = Chute;
    type Action = Action;

    const ASPECT: f32 = 1.05;
    const ENTRY: Option<&'static dyn Entry<Chute>> = Some(&entry::ChuteEntry);
    const PRESET_SWITCH: bool = true;

    fn rules() -> Vec<Message> {
        vec![text::rule_drop(), text::rule_join(), text::rule_chain(), text::rule_end(), text::rule_presets()]
    }

    fn keys() -> Vec<(Message, Message)> {
        vec![
            (rules::key_digits(1, Well::WIDEST), text::does_drop_there()),
            (rules::key_left_right(), text::does_aim()),
            (text::keys_drop(), text::does_drop()),
        ]
    }

    fn new(view: &View) -> Self {
        Self { aim: (view.well.len() - 1) / 2, ..Self::default() }
    }

    fn for_exercise(view: &View) -> Self {
        Self { is_exercise: true, ..Self::new(view) }
    }

    fn key(&self, key: Key, view: &View) -> Option<Action> {
        match key {
            Key::Digit(number) => Some(Action::Drop(number.into())),
            Key::Arrow(Side::Left) => Some(Action::Aim(self.aim.saturating_sub(1))),
            Key::Arrow(Side::Right) => Some(Action::Aim((self.aim + 1).min(view.well.len() - 1))),
            Key::Arrow(Side::Down) | Key::Space | Key::Enter => Some(Action::Drop(self.aim + 1)),
            _ => None,
        }
    }

    /// No drop repeats: a held key would fill a column, and then confirm the drop that ends the run.
    fn repeats(key: Key) -> bool {
        matches!(key, Key::Arrow(Side::Left | Side::Right))
    }

    fn act(&mut self, action: Action, _: Via, view: &View, now: Millis) -> Response<Column> {
        let index = match action {
            Action::Drop(number) => number.wrapping_sub(1),
            Action::Aim(index) | Action::Point(index) => index,
        };
        let Some(column) = Column::from_index(index).filter(|_| index < view.well.len()) else {
            return Response::Refuse(text::column_range(view.well.len()));
        };
        self.aim_at(index, now);
        match action {
            Action::Point(_) => Response::Changed(Reaction::default()),
            Action::Aim(_) => {
                Response::ticked(text::aimed(index + 1, top(view, index), room(view, index)), 0)
            }
            Action::Drop(_) if room(view, index) == 0 && self.warned_at.is_none() && !all_full(view) => {
                self.warned_at = Some(now);
                Response::Refuse(self.warning())
            }
            Action::Drop(_) => Response::Play(column),
        }
    }

    fn offer(&mut self, column: Column, view: &View, now: Millis) -> Response<Column> {
        self.act(Action::Drop(column.index() + 1), Via::Keyboard, view, now)
    }

    fn played(&mut self, played: &Played<Self>, now: Millis) -> Reaction {
        let Played { before, mv, after, .. } = *played;
        let new_target = self.target(after).filter(|&target| Some(target) > self.target(before));
        let fall = Fall::new(played, new_target.map(|target| target / 2), now);
        let made = fall.joins.iter().map(|join| join.value.value()).max().unwrap_or(0);
        let state = match room(after, mv.index()) {
            _ if after.over => "over",
            0 => "full",
            _ => "open",
        };
        let said =
            text::dropped(before.hand, mv.index() + 1, fall.joins.len(), made, state, after.hand, after.next);
        let said = said.then(new_target.map(text::prompt_play).unwrap_or_default());
        let tones = fall.tones();
        *self = Self { last: Some(fall), ..self.resting_at(mv.index()) };
        Reaction { said, tones }
    }

    fn undone(&mut self, mv: Column, _: &View) {
        *self = self.resting_at(mv.index());
    }

    fn prompt(&self, view: &View) -> Message {
        let full = (0..view.well.len()).any(|column| room(view, column) == 0);
        match view.drops {
            _ if self.warned_at.is_some() => self.warning(),
            _ if all_full(view) => text::prompt_all_full(),
            _ if full => text::prompt_full(),
            _ if view.well.iter().any(|stack| crowded(view, stack.len())) => text::prompt_crowded(),
            0..3 => text::prompt_start(),
            _ => self.target(view).map_or_else(text::prompt_start, text::prompt_play),
        }
    }

    fn verdict(_: &View) -> Message {
        text::verdict()
    }

    fn tip(&self, view: &View, stage: Rect, by_touch: bool) -> Option<Tip> {
        tips::tip(self, view, stage, by_touch)
    }

    fn logged(_: Options<Chute>, _: Column, events: &[Event]) -> Message {
        thumbnail::logged(events)
    }

    fn spot(view: &View, stage: Rect, [row, column]: [u8; 2]) -> Option<Rect> {
        Some(layout::Layout::new(stage, view).cell(column.into(), row.into()))
    }

    fn thumbnail(view: &View) -> Thumbnail<Action> {
        thumbnail::thumbnail(view)
    }

    fn emoji(history: &History<Chute>) -> Vec<String> {
        thumbnail::emoji(&history.view())
    }

    fn accessible_board(&self, view: &View) -> AccessibleBoard {
        let mut headings = vec![rules::row_heading()];
        headings.extend((1..=view.well.len()).map(rules::column));
        let rows = (0..view.options.rows()).rev().map(|row| {
            let mut cells = vec![rules::row(row + 1)];
            for column in &view.well {
                cells.push(column.get(row).map_or_else(rules::empty, |&block| Message::number(block)));
            }
            cells
        });
        let caption = text::caption(view.hand, view.next);
        AccessibleBoard { caption, headings, rows: rows.collect() }
    }

    fn draw(&self, scene: &mut Scene<Action>, view: &View, frame: &Frame<Column>) {
        draw::all(self, scene, view, frame);
    }
}
