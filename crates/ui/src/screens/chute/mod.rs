//! Chute on a page: its input and its words.

mod draw;
mod fall;
mod layout;

use fall::Fall;
use tinygames_core::{
    Chute,
    chute::{Column, View},
};

use crate::{
    Frame, Key, Played, Reaction, Response, Scene, Screen, Via,
    input::Side,
    motion::Millis,
    scene::Table,
    sound::{Tone, Voice},
};

impl super::OnScreen for Chute {
    type Screen = ChuteScreen;
}

/// What a player of Chute asks for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Action {
    /// Drops into the column with this number, 1 being leftmost. There may be no such column.
    Drop(usize),
    /// Holds the block over the column at this index, and says what is there.
    Aim(usize),
    /// As `Aim`, in silence: a pointer or the focus has come to the column.
    Point(usize),
}

/// The screen of Chute.
#[derive(Debug, Default)]
pub struct ChuteScreen {
    /// The index of the column that the block in hand is over.
    aim: usize,
    /// Where the aim last came from, and when.
    glide: Option<(usize, Millis)>,
    /// When the player was warned that the column aimed at is full. Another press there ends the run.
    warned_at: Option<Millis>,
    /// The last drop.
    last: Option<Fall>,
}

/// How many more blocks a column takes.
fn room(view: &View, column: usize) -> usize {
    view.options.rows() - view.well[column].len()
}

fn all_full(view: &View) -> bool {
    (0..view.well.len()).all(|column| room(view, column) == 0)
}

/// Whether a column of this height is full or close to it.
fn crowded(view: &View, height: usize) -> bool {
    let rows = view.options.rows();
    rows - height <= if rows > 6 { 2 } else { 1 }
}

/// A column in words, such as `column 2: 16 on top, room for 3`.
fn describe(view: &View, column: usize) -> String {
    let number = column + 1;
    match (view.well[column].last(), room(view, column)) {
        (None, _) => format!("column {number}: empty"),
        (_, 0) => format!("column {number}: full, ends the run"),
        (Some(top), room) => format!("column {number}: {top} on top, room for {room}"),
    }
}

impl ChuteScreen {
    /// Moves the aim. A warning holds only while the aim stays on its column.
    fn aim_at(&mut self, column: usize, now: Millis) {
        if column != self.aim {
            self.glide = Some((self.aim, now));
            self.warned_at = None;
            self.aim = column;
        }
    }

    fn warning(&self) -> String {
        format!("Column {} is full. Drop there again to end the run.", self.aim + 1)
    }
}

impl Screen for ChuteScreen {
    type Game = Chute;
    type Action = Action;

    const ASPECT: f32 = 1.05;
    const PRESET_SWITCH: bool = true;
    const RULES: &[&str] = &[
        "Drop each block into a column. You always see the block that comes next.",
        "Equal blocks that touch join into one, and you score its value. A stacked pair keeps the lower place, and a pair side by side the left.",
        "Blocks fall into the gaps and may join again, in a chain. The lowest pair joins first, from the left.",
        "A drop into a full column ends the run, even if the block would have joined.",
        "Classic deals 2s and 4s. Rush has a shallower well and deals 2 to 64.",
    ];
    const KEYS: &[(&str, &str)] =
        &[("1 to 8", "Drop in that column"), ("Left, Right", "Aim"), ("Down, Space, Enter", "Drop")];

    fn new(view: &View) -> Self {
        Self { aim: (view.well.len() - 1) / 2, ..Self::default() }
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
            return Response::Refuse(format!("The columns are 1 to {}.", view.well.len()));
        };
        self.aim_at(index, now);
        match action {
            Action::Point(_) => Response::Changed(Reaction::default()),
            Action::Aim(_) => Response::Changed(Reaction {
                said: format!("Over {}.", describe(view, index)),
                tones: vec![Tone::new(Voice::Tick, 0, 0.0)],
            }),
            Action::Drop(_) if room(view, index) == 0 && self.warned_at.is_none() && !all_full(view) => {
                self.warned_at = Some(now);
                Response::Refuse(self.warning())
            }
            Action::Drop(_) => Response::Play(column),
        }
    }

    fn played(&mut self, played: &Played<Self>, now: Millis) -> Reaction {
        let Played { before, mv, after, .. } = *played;
        let fall = Fall::new(played, now);
        let mut said = format!("Dropped {} in column {mv}", before.hand);
        if let Some(made) = fall.joins.iter().map(|join| join.value).max() {
            said += &format!(", made {made}");
        }
        if fall.joins.len() > 1 {
            said += &format!(" in a chain of {}", fall.joins.len());
        }
        if !after.over {
            if room(after, mv.index()) == 0 {
                said += ", now full";
            }
            said += &format!("; {} in hand, {} next", after.hand, after.next);
        }
        said.push('.');
        let tones = fall.tones();
        *self = Self { aim: mv.index(), last: Some(fall), ..Self::default() };
        Reaction { said, tones }
    }

    fn undone(&mut self, mv: Column, _: &View) {
        *self = Self { aim: mv.index(), ..Self::default() };
    }

    fn prompt(&self, view: &View) -> String {
        let full = (0..view.well.len()).any(|column| room(view, column) == 0);
        match view.drops {
            _ if self.warned_at.is_some() => return self.warning(),
            _ if all_full(view) => "The well is full. Any drop ends the run.",
            _ if full => "Careful: a drop into a full column ends the run.",
            _ if view.well.iter().any(|stack| crowded(view, stack.len())) => {
                "Careful: a column is nearly full."
            }
            0..3 => "Tap a column or press its number. Equal blocks join.",
            _ => "Join equal blocks, and keep the columns low.",
        }
        .to_owned()
    }

    fn verdict(_: &View) -> String {
        "The well overflowed".to_owned()
    }

    fn table(&self, view: &View) -> Table {
        let mut headings = vec!["Row".to_owned()];
        headings.extend((1..=view.well.len()).map(|column| format!("Column {column}")));
        let rows = (0..view.options.rows()).rev().map(|row| {
            let mut cells = vec![format!("Row {}", row + 1)];
            for column in &view.well {
                cells.push(column.get(row).map_or_else(|| "empty".to_owned(), ToString::to_string));
            }
            cells
        });
        let caption = format!("Well, with row 1 on the floor. {} in hand, {} next.", view.hand, view.next);
        Table { caption, headings, rows: rows.collect() }
    }

    fn draw(&self, scene: &mut Scene<Action>, view: &View, frame: &Frame<Column>) {
        draw::all(self, scene, view, frame);
    }
}
