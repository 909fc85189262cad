//! What a player enters by hand: a position, or the chance of a game that is played elsewhere.
//!
//! A game says which numbers it needs, as groups of slots, and what they come to. The page does the rest.

use tinygames_core::{Excerpt, Game, History, Options, Tile, position::Field, ungrouped};
use tinygames_text::{Message, entry};

use crate::{Colour, Rect, widgets::tile::Palette};

/// A game's part in the editor of positions, and in following a game that is played elsewhere.
pub trait Entry<G: Game> {
    /// The options that a position depends on, by name.
    fn position_options(&self) -> &'static [&'static str];

    /// The slots of a position. Their fields are named as the rules' faults name them.
    fn position_slots(&self, options: Options<G>) -> Vec<Group>;

    /// What those slots hold for a view.
    fn values(&self, view: &G::View) -> Values;

    /// The view that they describe, which the rules have yet to check. Every value is one that its slot allows.
    fn position(&self, options: Options<G>, values: &Values) -> Result<G::View, Problem>;

    /// The slots for what chance did after a legal move.
    fn chance_slots(&self, view: &G::View, mv: G::Move) -> Group;

    /// The chance that they describe, once enough of those that are not fixed are filled.
    fn chance(&self, view: &G::View, mv: G::Move, values: &Values) -> Option<G::Chance>;

    /// A move of a followed game in a few words, with any chance that was entered for it.
    fn name(&self, _options: Options<G>, mv: G::Move, _chance: Option<G::Chance>) -> Message {
        Message::verbatim(mv.to_string())
    }

    /// The moves that stand on a board which fills `stage`, each as its place in the line and where it is drawn.
    /// A press there changes its entry.
    fn on_board(
        &self,
        _history: &History<G>,
        _view: &G::View,
        _stage: Rect,
        _is_live: bool,
    ) -> Vec<(usize, Rect)> {
        Vec::new()
    }

    /// The slots of a secret that one player sets for another, in a game that has one.
    fn secret_slots(&self, _options: Options<G>) -> Option<Group> {
        None
    }

    /// The opening view with the secret that they describe, once they are all filled.
    fn with_secret(&self, _options: Options<G>, _values: &Values) -> Option<G::View> {
        None
    }

    /// The secret that a view names, in words.
    fn secret_name(&self, _view: &G::View) -> Message {
        Message::default()
    }

    /// What a player who is to think of a secret must know, as slots that are all fixed.
    fn briefing(&self, _options: Options<G>) -> Option<Group> {
        None
    }

    /// How it ended, in a few words, when the coach made the moves.
    fn coachs_verdict(&self, _view: &G::View) -> Message {
        Message::default()
    }

    /// The way to follow this game from its very start, if chance has no part in its opening position.
    fn followed_from_the_start(&self) -> Option<FollowedStart> {
        None
    }

    /// A forced move, such as a first roll. A followed game asks for its chance at once.
    fn move_of_course(&self, _view: &G::View) -> Option<G::Move> {
        None
    }

    /// What the result of a followed game has to add, where the board shows more than was entered.
    fn caveat(&self, _view: &G::View) -> Message {
        Message::default()
    }
}

/// A followed game that needs no position.
#[derive(Debug, Clone, PartialEq)]
pub struct FollowedStart {
    /// Its name, among the choices of a new game and in the header.
    pub name: Message,
    /// A few words on it.
    pub note: Message,
    /// The options that it needs.
    pub options: &'static [(&'static str, &'static str)],
    /// Whether the coach makes the moves.
    pub coach_plays: bool,
}

/// Slots that stand together under a title.
#[derive(Debug, Clone)]
pub struct Group {
    /// The title.
    pub title: Message,
    /// How they are laid out.
    pub arrangement: Arrangement,
    /// In the order in which they are filled.
    pub slots: Vec<Slot>,
}

/// How a group is laid out.
#[derive(Debug, Clone, PartialEq)]
pub enum Arrangement {
    /// Each beside its label.
    Labelled,
    /// The same, in two columns, of which the first has so many.
    Halves(usize),
    /// In rows of so many.
    Rows(usize),
    /// In numbered rows, under these headings.
    NumberedRows(Vec<Message>),
    /// In stacks of this height, each from the floor up. A blank ends its stack.
    Stacks(usize),
}

/// The place for one number.
#[derive(Debug, Clone)]
pub struct Slot {
    /// What it stands for. A value stays with its field when the options change.
    pub field: Field,
    /// Its name.
    pub label: Message,
    /// What it can hold.
    pub kind: Kind,
    /// The values on its keypad. A slot with none takes any number, from the device's own keyboard.
    pub keys: Vec<u64>,
    /// A value that is known, and only shown.
    pub fixed: Option<u64>,
}

/// What a slot can hold.
#[derive(Debug, Clone, Copy)]
pub enum Kind {
    /// One of its keys, or any number if it has none.
    Number,
    /// Any tile, even one too large for its keypad.
    Tile(Palette),
    /// One of its keys, which are the tiles that chance can deal.
    Dealt(Palette),
    /// One of its keys, each of which has a name, a face and an ink.
    Coloured(fn(u8) -> (Message, Colour, Colour)),
}

impl Slot {
    /// A slot for one of these numbers.
    pub fn number(field: Field, label: Message, keys: impl IntoIterator<Item = u64>) -> Self {
        Self { field, label, kind: Kind::Number, keys: keys.into_iter().collect(), fixed: None }
    }

    /// A slot for a tile, with keys up to this rank.
    pub fn tile(palette: Palette, field: Field, label: Message, highest: u8) -> Self {
        Self { kind: Kind::Tile(palette), ..Self::number(field, label, (1..=highest).map(|rank| 1 << rank)) }
    }

    /// The number that a text stands for here, or why it is none.
    pub fn read(&self, text: &str) -> Result<u64, Message> {
        let (number, quoted) = (ungrouped(text).parse().ok(), Excerpt::of(text));
        let text = quoted.as_str();
        match self.kind {
            Kind::Tile(_) => {
                number.filter(|&value| Tile::try_from(value).is_ok()).ok_or_else(|| entry::not_a_tile(text))
            }
            _ if self.keys.is_empty() => number.ok_or_else(|| entry::not_a_number(text)),
            _ => number
                .filter(|value| self.keys.contains(value))
                .ok_or_else(|| entry::not_here(self.label.clone(), text)),
        }
    }

    /// Every value that it can hold, or none if it takes any number.
    pub fn values(&self) -> Vec<u64> {
        match self.kind {
            Kind::Tile(_) => (1..=Tile::MAX_RANK).map(|rank| 1 << rank).collect(),
            _ => self.keys.clone(),
        }
    }

    /// A value's name, for a screen reader.
    pub fn name(&self, value: u64) -> Message {
        if let Kind::Coloured(look) = self.kind { look(value as u8).0 } else { Message::number(value) }
    }

    /// The face and the ink of a value that it can hold, if it has colours of its own.
    pub fn colours(&self, value: u64) -> Option<(Colour, Colour)> {
        match self.kind {
            Kind::Number => None,
            Kind::Tile(palette) | Kind::Dealt(palette) => {
                Tile::try_from(value).ok().map(|tile| palette.colours(tile))
            }
            Kind::Coloured(look) => Some(look(value as u8)).map(|(_, face, ink)| (face, ink)),
        }
    }
}

impl Group {
    /// The one slot for a position's score, which may stay blank.
    pub fn score() -> Self {
        let slots = vec![Slot::number(Field::whole("score"), entry::score_so_far(), [])];
        Self { title: Message::default(), arrangement: Arrangement::Labelled, slots }
    }
}

/// The numbers in the slots that are not blank.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Values(pub Vec<(Field, u64)>);

impl Values {
    /// The value of a field, as a type that fits it.
    pub fn get<T: TryFrom<u64>>(&self, name: &'static str, at: &[usize]) -> Option<T> {
        let (_, value) = self.0.iter().find(|(field, _)| field.name == name && field.at == at)?;
        (*value).try_into().ok()
    }

    /// As [`Values::get`], for a field that must not be blank.
    pub fn need<T: TryFrom<u64>>(
        &self,
        name: &'static str,
        at: &[usize],
        said: Message,
    ) -> Result<T, Problem> {
        self.get(name, at).ok_or_else(|| Problem { fields: vec![Field::at(name, at)], said })
    }

    /// Gives a field a value.
    pub fn put(&mut self, name: &'static str, at: &[usize], value: impl Into<u64>) {
        self.0.push((Field::at(name, at), value.into()));
    }

    /// Gives a position its score, unless that is nothing.
    pub fn put_score(&mut self, score: u64) {
        self.0.extend((score > 0).then(|| (Field::whole("score"), score)));
    }
}

/// What is wrong, and where.
#[derive(Debug, Clone, PartialEq)]
pub struct Problem {
    /// The fields at fault. One stands for all the places within it.
    pub fields: Vec<Field>,
    /// The sentence to stand beside them.
    pub said: Message,
}
