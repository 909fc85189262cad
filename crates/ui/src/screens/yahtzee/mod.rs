//! Yahtzee on a page: its input, and what it remembers between moves.

mod card;
mod die;
mod entry;
mod layout;
mod state;
mod thumbnail;
mod tips;
mod tray;
mod words;

pub use state::{Action, Spot, YahtzeeScreen};
use state::{Scene, can_hold};
use tinygames_core::{
    History, Options, Yahtzee,
    yahtzee::{Category, Event, Hold, Illegal, Move, View, five_alike},
};
use tinygames_text::{Message, Worded, rules, yahtzee as text};

use self::layout::Layout;
use crate::{
    Frame, Key, Played, Reaction, Rect, Response, Screen, Tip, Via,
    entry::Entry,
    input::Side,
    motion::Millis,
    scene::AccessibleBoard,
    sound::{Tone, Voice},
    thumbnail::Thumbnail,
    widgets::effects,
};

const CELEBRATION: Millis = 1700.0;

impl YahtzeeScreen {
    /// Leaves the card, so that Enter rolls and a tap selects afresh.
    fn deselect(&mut self) {
        if self.selected().is_some() {
            self.cursor = Some(Spot::Roll);
        }
        self.tapped = false;
    }

    fn select(&mut self, spot: Spot, tapped: bool, view: &View) -> Response<Move> {
        (self.cursor, self.tapped) = (Some(spot), tapped);
        Response::ticked(self.prompt(view), 0)
    }

    fn toggle(&mut self, place: usize, view: &View, now: Millis) -> Response<Move> {
        let Some(die) = view.dice.get(place) else { return refuse(Illegal::NotRolled) };
        if view.rolls_left == 0 {
            return refuse(Illegal::NoRollLeft);
        }
        self.deselect();
        self.held.0[place] ^= true;
        self.toggled = Some((place, now));
        let held = self.held.0[place];
        Response::ticked(text::toggled(held, place + 1, die.pips()), if held { 3 } else { 1 })
    }

    /// Up and down go round the boxes on offer, by way of Roll. Left and right go to that half of the card.
    fn step(&mut self, side: Side, view: &View) -> Response<Move> {
        if view.dice.is_empty() {
            return self.select(Spot::Roll, false, view);
        }
        let (rules, boxes) = (view.options.rules(), view.options.rules().boxes());
        let roll = boxes.len();
        let from = boxes.iter().position(|&category| self.selected() == Some(category)).unwrap_or(roll);
        let row = self.selected().map_or(0, |category| layout::place(rules, category).1);
        let distance = |to: usize| match (side, boxes.get(to)) {
            (_, Some(&category)) if view.previews[category].is_none() => None,
            (_, None) if view.rolls_left == 0 => None,
            (Side::Down, _) => Some((to + roll - from) % (roll + 1)),
            (Side::Up, _) => Some((from + roll - to) % (roll + 1)),
            (_, category) => {
                let (column, its_row) = layout::place(rules, *category?);
                Some(its_row.abs_diff(row) + roll * column.abs_diff((side == Side::Right).into()))
            }
        };
        let nearest = (0..=roll).min_by_key(|&to| distance(to).unwrap_or(usize::MAX));
        let category = nearest.and_then(|to| boxes.get(to));
        self.select(category.map_or(Spot::Roll, |&category| Spot::Box(category)), false, view)
    }
}

fn refuse(reason: Illegal) -> Response<Move> {
    Response::Refuse(Yahtzee::refusal(&reason))
}

impl Screen for YahtzeeScreen {
    type Game = Yahtzee;
    type Action = Action;

    const ASPECT: f32 = 1.56;
    const ENTRY: Option<&'static dyn Entry<Yahtzee>> = Some(&entry::YahtzeeEntry);

    fn rules() -> Vec<Message> {
        vec![
            text::rule_turn(),
            text::rule_upper(),
            text::rule_lower(),
            text::rule_house(),
            text::rule_official(),
            text::rule_yatzy(),
        ]
    }

    fn keys() -> Vec<(Message, Message)> {
        vec![
            (rules::key_space(), text::does_roll()),
            (rules::key_digits(1, 5), text::does_hold()),
            (rules::key_arrows(), text::does_choose()),
            (rules::key_enter(), text::does_score()),
        ]
    }

    fn new(view: &View) -> Self {
        // After the last roll there is nothing to hold the dice for.
        Self { held: if view.rolls_left > 0 { view.held } else { Hold::default() }, ..Self::default() }
    }

    fn key(&self, key: Key, _: &View) -> Option<Action> {
        Some(match key {
            Key::Space => Action::Press(Spot::Roll),
            Key::Enter => Action::Press(self.selected().map_or(Spot::Roll, Spot::Box)),
            Key::Digit(digit @ 1..=5) => Action::Press(Spot::Die(usize::from(digit - 1))),
            Key::Arrow(side) => Action::Step(side),
            _ => return None,
        })
    }

    fn act(&mut self, action: Action, via: Via, view: &View, now: Millis) -> Response<Move> {
        match action {
            Action::Press(Spot::Die(place)) => self.toggle(place, view, now),
            Action::Press(Spot::Roll) if view.dice.is_empty() => Response::Play(Move::Roll),
            Action::Press(Spot::Roll) => Response::Play(Move::Reroll(self.held)),
            Action::Press(spot @ Spot::Box(category)) => {
                let confirmed = via != Via::Touch || self.tapped && self.cursor == Some(spot);
                // A box that cannot take the dice goes straight to the rules, which say why.
                if confirmed || view.previews[category].is_none() {
                    self.deselect();
                    return Response::Play(Move::Score(category));
                }
                self.select(spot, true, view)
            }
            Action::Point(spot) => {
                // A resting mouse must not turn Enter from a roll into a score.
                if via == Via::Keyboard && self.cursor != Some(spot) {
                    let closed = matches!(spot, Spot::Box(category) if view.previews[category].is_none());
                    (self.cursor, self.tapped) = ((!closed).then_some(spot), false);
                }
                Response::Changed(Reaction::default())
            }
            Action::Step(side) => self.step(side, view),
        }
    }

    fn suggest(&mut self, mv: Move, view: &View) {
        if let Move::Reroll(hold) = mv
            && can_hold(view)
        {
            self.deselect();
            self.held = hold;
        }
    }

    fn played(&mut self, played: &Played<Self>, now: Millis) -> Reaction {
        self.deselect();
        *self = Self {
            // The focus stays on a box that it filled. With no cursor, any arrow then brings it to Roll.
            cursor: self.cursor.filter(|_| !played.after.dice.is_empty()),
            last: Some((played.mv, now)),
            picked_up: played.before.rolled(),
            ..Self::new(played.after)
        };
        let mut tones = Vec::new();
        for event in played.events {
            match *event {
                Event::Rolled { dice, held, .. } => {
                    tones.push(Tone::new(Voice::Tick, 0, 0.0));
                    for place in (0..5).filter(|&place| !held.0[place]) {
                        tones.push(Tone::new(Voice::Thud, dice[place].pips(), die::lands(place) - 80.0));
                    }
                    self.cheer = five_alike(&dice).map(|_| {
                        (text::cheer_yahtzee(words::name(played.after, Category::Yahtzee)), now + die::LANDED)
                    });
                }
                Event::Scored { points: 0, .. } => tones.push(Tone::new(Voice::Thud, 0, 0.0)),
                Event::Scored { points, .. } => tones.push(Tone::new(Voice::Pluck, 2 + points / 6, 0.0)),
                Event::UpperBonus { .. } | Event::YahtzeeBonus { .. } => {
                    let bonuses = words::bonuses(played.events);
                    self.cheer =
                        Some((text::cheer_bonus(bonuses.len(), bonuses.iter().sum::<u32>()), now + 150.0));
                }
                Event::Over { .. } if self.cheer.is_none() => tones.extend(Tone::fanfare(300.0)),
                Event::Over { .. } => {}
            }
        }
        if let Some((_, at)) = self.cheer {
            tones.extend(Tone::fanfare(at - now));
        }
        Reaction { said: words::announcement(played.events, played.after), tones }
    }

    fn undone(&mut self, mv: Move, view: &View) {
        *self = Self::new(view);
        if let Move::Reroll(held) = mv {
            self.held = held;
        }
    }

    fn draft(&self) -> String {
        self.held.to_string()
    }

    fn restore(&mut self, draft: &str, view: &View) {
        if let Some(held) = Hold::parse(draft).filter(|_| can_hold(view)) {
            self.held = held;
        }
    }

    fn prompt(&self, view: &View) -> Message {
        words::prompt(self, view)
    }

    fn verdict(view: &View) -> Message {
        // Perfect play averages about 250.
        match view.score {
            300.. => text::verdict_superb(),
            230.. => text::verdict_strong(),
            180.. => text::verdict_solid(),
            _ => text::verdict_tough(),
        }
    }

    fn score_sheet(view: &View) -> Vec<(Message, Option<u32>)> {
        words::score_sheet(view)
    }

    fn tip(&self, view: &View, stage: Rect, by_touch: bool) -> Option<Tip> {
        tips::tip(self, view, stage, by_touch)
    }

    fn logged(options: Options<Yahtzee>, _: Move, events: &[Event]) -> Message {
        thumbnail::logged(options.rules(), events)
    }

    fn spot(view: &View, stage: Rect, [place, _]: [u8; 2]) -> Option<Rect> {
        Some(layout::line(
            Layout::new(stage, view).card,
            view.options.rules(),
            *Category::ALL.get(usize::from(place))?,
        ))
    }

    fn thumbnail(view: &View) -> Thumbnail<Action> {
        thumbnail::thumbnail(view)
    }

    fn emoji(history: &History<Yahtzee>) -> Vec<String> {
        thumbnail::emoji(&history.view())
    }

    fn accessible_board(&self, view: &View) -> AccessibleBoard {
        words::accessible_board(self.held, view)
    }

    fn draw(&self, scene: &mut Scene, view: &View, frame: &Frame<Move>) {
        let layout = Layout::new(frame.stage, view);
        // The tray's tags may lie over the card, but Tab reaches the dice first.
        card::draw(self, scene, layout.card, view, frame);
        tray::draw(self, scene, &layout, view, frame);
        card::controls(scene, layout.card, view);
        scene.cursor = self.cursor.filter(|_| !self.tapped).map(Spot::id);
        if let Some((words, at)) = &self.cheer
            && let Some(t) = scene.during(*at, CELEBRATION)
        {
            effects::cheer(scene, &frame.scheme, layout.card, Some(words), t);
        }
    }
}
