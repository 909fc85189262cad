//! 2048 on a page: its input and its words.

mod draw;

use tinygames_core::{
    Twenty48,
    twenty48::{Direction, Event, View},
};

use crate::{
    Frame, Key, Played, Reaction, Response, Scene, Screen, Via,
    input::Side,
    motion::Millis,
    scene::Table,
    sound::{Tone, Voice},
};

/// How long tiles take to slide.
const SLIDE: Millis = 100.0;

impl super::OnScreen for Twenty48 {
    type Screen = Twenty48Screen;
}

/// The screen of 2048.
#[derive(Debug, Default)]
pub struct Twenty48Screen {
    /// The last move's events, and when it was made.
    last: Option<(Vec<Event>, Millis)>,
    /// The last slide that was refused, and when.
    blocked: Option<(Direction, Millis)>,
    /// When the goal was made. The celebration outlasts the moves that follow.
    won_at: Option<Millis>,
}

impl Screen for Twenty48Screen {
    type Game = Twenty48;
    type Action = Direction;

    const ASPECT: f32 = 1.16;
    const SWIPES: bool = true;
    const RULES: &[&str] = &[
        "Slide all the tiles up, down, left or right. Two equal tiles that meet join into one, and you score its value.",
        "A tile joins once a move, starting from the side you slide to: 2 2 2 2 becomes 4 4.",
        "After each slide a new tile appears: a 2, or one time in ten a 4.",
        "Make the goal tile to win, and play on for a higher score. The game ends when nothing can slide.",
    ];
    const KEYS: &[(&str, &str)] =
        &[("Arrows", "Slide"), ("W A S D", "Up, left, down, right"), ("H J K L", "Left, down, up, right")];

    fn new(_: &View) -> Self {
        Self::default()
    }

    fn key(&self, key: Key, _: &View) -> Option<Direction> {
        match key {
            Key::Arrow(Side::Up) | Key::Position('W' | 'K') => Some(Direction::Up),
            Key::Arrow(Side::Down) | Key::Position('S' | 'J') => Some(Direction::Down),
            Key::Arrow(Side::Left) | Key::Position('A' | 'H') => Some(Direction::Left),
            Key::Arrow(Side::Right) | Key::Position('D' | 'L') => Some(Direction::Right),
            _ => None,
        }
    }

    fn repeats(_: Key) -> bool {
        true
    }

    fn act(&mut self, direction: Direction, _: Via, view: &View, now: Millis) -> Response<Direction> {
        if view.board.slide(direction).is_none() {
            self.blocked = Some((direction, now));
        }
        Response::Play(direction)
    }

    fn played(&mut self, played: &Played<Self>, now: Millis) -> Reaction {
        self.last = Some((played.events.to_vec(), now));
        self.blocked = None;
        let mut tones = vec![Tone::new(Voice::Thud, 2, 0.0)];
        let mut said = format!("Slid {}", played.mv);
        let mut largest_made = None;
        for event in played.events {
            match *event {
                Event::Joined { value, .. } => {
                    said += &format!("{} {value}", if largest_made.is_none() { ", made" } else { " and" });
                    largest_made = largest_made.max(Some(value));
                }
                Event::Won => {
                    said += ", reached the goal";
                    self.won_at = Some(now + SLIDE);
                    tones.extend(Tone::fanfare(2.0 * SLIDE));
                }
                Event::Appeared { at, value } => {
                    said += &format!(", new {value} at row {}, column {}.", at.row + 1, at.column + 1);
                }
                Event::Over { .. } => tones.extend(Tone::farewell(4.0 * SLIDE)),
                Event::Slid { .. } => {}
            }
        }
        tones.extend(largest_made.map(|tile| Tone::new(Voice::Pluck, tile.rank() - 2, SLIDE)));
        Reaction { said, tones }
    }

    fn prompt(&self, view: &View) -> String {
        let goal = view.options.goal();
        match (view.moves, view.won) {
            (0..3, _) => "Swipe or use the arrow keys. Equal tiles join.".to_owned(),
            (_, false) => format!("Join tiles to make {goal}."),
            (_, true) => format!("You made {goal}! Play on for a higher score."),
        }
    }

    fn verdict(view: &View) -> String {
        if view.won { format!("You made {}", view.options.goal()) } else { "No moves left".to_owned() }
    }

    fn table(&self, view: &View) -> Table {
        let mut headings = vec!["Row".to_owned()];
        headings.extend((1..=view.board.size()).map(|column| format!("Column {column}")));
        let rows = view.board.rows().into_iter().zip(1u32..).map(|(values, row)| {
            let cells = values
                .into_iter()
                .map(|value| if value == 0 { "empty".to_owned() } else { value.to_string() });
            std::iter::once(format!("Row {row}")).chain(cells).collect()
        });
        Table { caption: "Board".to_owned(), headings, rows: rows.collect() }
    }

    fn draw(&self, scene: &mut Scene<Direction>, view: &View, frame: &Frame<Direction>) {
        draw::all(self, scene, view, frame);
    }
}
