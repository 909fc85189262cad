//! What each game provides in order to be played on a page.

use tinygames_core::{Game, History, Options};
use tinygames_text::{Message, Worded};

use crate::{
    ColourScheme, Key, Rect, Scene, Tip, Via,
    entry::Entry,
    input::Side,
    motion::Millis,
    scene::AccessibleBoard,
    sound::{Tone, Voice},
    thumbnail::Thumbnail,
};

/// The view of a screen's game.
pub type View<S> = <<S as Screen>::Game as Game>::View;
/// The move of a screen's game.
pub type Move<S> = <<S as Screen>::Game as Game>::Move;

/// A game's board on a page. A value holds what the rules do not: a cursor, a half-made move, an animation.
///
/// What an action does never depends on the time, so fast play ends as slow play does.
pub trait Screen: Sized + 'static {
    /// The game shown.
    type Game: Worded;
    /// Something that the player asks for.
    type Action: Copy + PartialEq + std::fmt::Debug;

    /// In landscape, the most width that the board can use for each unit of height.
    const ASPECT: f32;
    /// Whether the presets stand in the header, one tap apart.
    const PRESET_SWITCH: bool = false;
    /// Whether the board takes swipes.
    const SWIPES: bool = false;
    /// How positions and chance are entered by hand. A game without it has no editor, and cannot be followed.
    const ENTRY: Option<&'static dyn Entry<Self::Game>> = None;

    /// The rules, for the help dialog: a short paragraph each.
    fn rules() -> Vec<Message>;

    /// The keys, for the help dialog: which, and what they do.
    fn keys() -> Vec<(Message, Message)>;

    /// A screen at rest on this position.
    fn new(view: &View<Self>) -> Self;

    /// The same for a lesson or a puzzle. Those set their own goal, so the screen shows none.
    fn for_exercise(view: &View<Self>) -> Self {
        Self::new(view)
    }

    /// The action of a key, if the game uses it.
    fn key(&self, key: Key, view: &View<Self>) -> Option<Self::Action>;

    /// Whether holding a key repeats its action.
    fn repeats(key: Key) -> bool {
        matches!(key, Key::Arrow(_) | Key::Backspace)
    }

    /// The action of a swipe. By default it is that of the arrow key.
    fn swipe(&self, side: Side, view: &View<Self>) -> Option<Self::Action> {
        self.key(Key::Arrow(side), view)
    }

    /// Carries out an action, in a game that is not over.
    fn act(&mut self, action: Self::Action, via: Via, view: &View<Self>, now: Millis)
    -> Response<Move<Self>>;

    /// Takes a whole move that the player chose away from the board. A screen that warns before a move does so here too.
    fn offer(&mut self, mv: Move<Self>, _view: &View<Self>, _now: Millis) -> Response<Move<Self>> {
        Response::Play(mv)
    }

    /// Learns of the coach's hint, and readies the board so that pressing what is tagged Best makes that move.
    fn suggest(&mut self, _mv: Move<Self>, _view: &View<Self>) {}

    /// Learns of a move that was made, by the player, by redo or by the coach, and starts its animation.
    fn played(&mut self, played: &Played<Self>, now: Millis) -> Reaction;

    /// Learns that `mv` was taken back, leaving `view`.
    fn undone(&mut self, _mv: Move<Self>, view: &View<Self>) {
        *self = Self::new(view);
    }

    /// Takes back part of a half-made move, for Undo, and says what it was. `None` if there is none.
    fn take_back(&mut self) -> Option<Message> {
        None
    }

    /// Whether [`Screen::take_back`] has something to take.
    fn can_take_back(&self) -> bool {
        false
    }

    /// The half-made move, in letters and digits, to be saved.
    fn draft(&self) -> String {
        String::new()
    }

    /// Takes up a saved [`Screen::draft`]. One that does not fit the position is ignored.
    fn restore(&mut self, _draft: &str, _view: &View<Self>) {}

    /// One line on what to do next, of at most about 80 characters.
    fn prompt(&self, view: &View<Self>) -> Message;

    /// A few words on how a game that is over ended, such as `No moves left`.
    fn verdict(view: &View<Self>) -> Message;

    /// What a newcomer is told in this position, on a board that fills `stage`. `by_touch` has it speak of taps and
    /// swipes, and not of keys.
    fn tip(&self, _view: &View<Self>, _stage: Rect, _by_touch: bool) -> Option<Tip> {
        None
    }

    /// A move in a few words, for the list of the latest.
    fn logged(
        _options: Options<Self::Game>,
        mv: Move<Self>,
        _events: &[<Self::Game as Game>::Event],
    ) -> Message {
        Message::verbatim(mv.to_string())
    }

    /// Where a place that a hint's reason speaks of is drawn, on a live board that fills `stage`.
    fn spot(_view: &View<Self>, _stage: Rect, _spot: [u8; 2]) -> Option<Rect> {
        None
    }

    /// A position as the hub shows it.
    fn thumbnail(_view: &View<Self>) -> Thumbnail<Self::Action> {
        Thumbnail::default()
    }

    /// A few lines of emoji for a shared result. They give away no tile, roll or code.
    fn emoji(_history: &History<Self::Game>) -> Vec<String> {
        Vec::new()
    }

    /// One player's column of a score sheet, in a game that is played in turns: each row's name, and any points.
    fn score_sheet(_view: &View<Self>) -> Vec<(Message, Option<u32>)> {
        Vec::new()
    }

    /// The board for a screen reader.
    fn accessible_board(&self, view: &View<Self>) -> AccessibleBoard;

    /// Adds one frame's shapes and controls to `scene`.
    fn draw(&self, scene: &mut Scene<Self::Action>, view: &View<Self>, frame: &Frame<Move<Self>>);
}

/// What a frame is drawn for.
#[derive(Debug, Clone, Copy)]
pub struct Frame<M> {
    /// The area to fill. The screen keeps its own margin.
    pub stage: Rect,
    /// The colours.
    pub scheme: ColourScheme,
    /// The moves to point out.
    pub marks: Marks<M>,
    /// False while a replay is watched. The page then drops the controls, and the screen may too.
    pub live: bool,
}

/// Moves to point out on the board. Both are legal in the position shown, and they may be the same.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Marks<M> {
    /// The coach's choice.
    pub best: Option<M>,
    /// The move that was made here, in a review.
    pub played: Option<M>,
}

impl<M> Marks<M> {
    /// Nothing marked.
    pub const NONE: Self = Self { best: None, played: None };
}

/// A move that was just made.
#[allow(missing_docs)]
pub struct Played<'a, S: Screen> {
    pub before: &'a View<S>,
    pub mv: Move<S>,
    pub events: &'a [<S::Game as Game>::Event],
    pub after: &'a View<S>,
}

/// What is said and heard after something happens.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Reaction {
    /// One short sentence for a screen reader, or nothing.
    pub said: Message,
    /// The sounds.
    pub tones: Vec<Tone>,
}

/// What a screen makes of an action.
#[derive(Debug, Clone, PartialEq)]
pub enum Response<M> {
    /// Makes this move. If the rules refuse it, the player is told their reason.
    Play(M),
    /// Only the screen changed.
    Changed(Reaction),
    /// Shows and says this warning.
    Refuse(Message),
    /// Shows and says this answer to a question.
    Tell(Message),
    /// Opens a dialog.
    Show(Sheet),
}

impl<M> Response<M> {
    /// Only the screen changed, with these words and a tick at this step of the scale.
    pub fn ticked(said: Message, step: u8) -> Self {
        Self::Changed(Reaction { said, tones: vec![Tone::new(Voice::Tick, step, 0.0)] })
    }
}

/// A list for the page to show in a dialog.
#[derive(Debug, Clone, PartialEq)]
pub struct Sheet {
    /// The heading.
    pub title: Message,
    /// A sentence above the list.
    pub note: Message,
    /// Short entries.
    pub items: Vec<Message>,
}
