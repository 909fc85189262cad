//! 2048 on a page: its input and its words.

mod draw;
mod entry;
mod state;
mod thumbnail;
mod tips;

use state::SLIDE;
pub use state::Twenty48Screen;
use tinygames_core::{
    History, Options, Twenty48,
    twenty48::{Cell, Direction, Event, View},
};
use tinygames_text::{Message, rules, twenty48 as text};

use crate::{
    Frame, Key, Played, Reaction, Rect, Response, Scene, Screen, Tip, Via,
    entry::Entry,
    input::Side,
    motion::Millis,
    scene::AccessibleBoard,
    sound::{Tone, Voice},
    thumbnail::Thumbnail,
};

impl Screen for Twenty48Screen {
    type Game = Twenty48;
    type Action = Direction;

    const ASPECT: f32 = 1.0;
    const ENTRY: Option<&'static dyn Entry<Twenty48>> = Some(&entry::Twenty48Entry);
    const SWIPES: bool = true;

    fn rules() -> Vec<Message> {
        vec![text::rule_slide(), text::rule_once(), text::rule_new_tile(), text::rule_goal()]
    }

    fn keys() -> Vec<(Message, Message)> {
        vec![
            (rules::key_arrows(), text::does_slide()),
            (Message::verbatim("W A S D"), text::does_wasd()),
            (Message::verbatim("H J K L"), text::does_hjkl()),
        ]
    }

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
        let (mut said, mut made, mut largest_made) = (Message::default(), Vec::new(), None);
        for event in played.events {
            match *event {
                Event::Joined { value, .. } => {
                    made.push(Message::number(value));
                    largest_made = largest_made.max(Some(value));
                }
                Event::Won => {
                    self.won_at = Some(now + SLIDE);
                    tones.extend(Tone::fanfare(2.0 * SLIDE));
                }
                Event::Appeared { at, value } => {
                    // The new tile comes after every join.
                    let (made, won) = (std::mem::take(&mut made), played.after.won && !played.before.won);
                    said =
                        text::slid(played.mv.name(), made.len(), made, won, value, at.row + 1, at.column + 1);
                }
                Event::Over { .. } => tones.extend(Tone::farewell(4.0 * SLIDE)),
                Event::Slid { .. } => {}
            }
        }
        tones.extend(largest_made.map(|tile| Tone::new(Voice::Pluck, tile.rank() - 2, SLIDE)));
        Reaction { said, tones }
    }

    fn prompt(&self, view: &View) -> Message {
        let goal = view.options.goal();
        match (view.moves, view.won) {
            (0..3, _) => text::prompt_start(),
            (_, false) => text::prompt_goal(goal),
            (_, true) => text::prompt_won(goal),
        }
    }

    fn verdict(view: &View) -> Message {
        if view.won { text::verdict_won(view.options.goal()) } else { text::verdict_stuck() }
    }

    fn tip(&self, view: &View, stage: Rect, by_touch: bool) -> Option<Tip> {
        tips::tip(view, stage, by_touch)
    }

    fn logged(_: Options<Twenty48>, direction: Direction, _: &[Event]) -> Message {
        text::slide(direction.name())
    }

    fn spot(view: &View, stage: Rect, [row, column]: [u8; 2]) -> Option<Rect> {
        Some(draw::Layout::new(stage, view.board.size()).cell(Cell { row, column }))
    }

    fn thumbnail(view: &View) -> Thumbnail<Direction> {
        thumbnail::thumbnail(view)
    }

    fn emoji(history: &History<Twenty48>) -> Vec<String> {
        thumbnail::emoji(&history.view())
    }

    fn accessible_board(&self, view: &View) -> AccessibleBoard {
        let mut headings = vec![rules::row_heading()];
        headings.extend((1..=view.board.size()).map(rules::column));
        let rows = view.board.rows().into_iter().zip(1u32..).map(|(values, row)| {
            let cells = values
                .into_iter()
                .map(|value| if value == 0 { rules::empty() } else { Message::number(value) });
            std::iter::once(rules::row(row)).chain(cells).collect()
        });
        AccessibleBoard { caption: text::caption(), headings, rows: rows.collect() }
    }

    fn draw(&self, scene: &mut Scene<Direction>, view: &View, frame: &Frame<Direction>) {
        draw::all(self, scene, view, frame);
    }
}
