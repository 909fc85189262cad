//! The places that a page can go to, as plain data. A feature reaches another only by naming its route.

use serde::{Deserialize, Serialize};
use tinygames_core::{
    Game, Options, Yahtzee,
    pad::Pad,
    yahtzee::{Category, Rules},
};
use tinygames_saves::{Puzzles, Save, Setup, link::Address};
use tinygames_text::Message;
use tinygames_ui::Sheet;

use crate::protocol::{FreshPuzzle, Hint, Rivals};

/// What a feature wants to happen next.
#[derive(Debug, Clone, Default, PartialEq)]
#[must_use]
pub enum Transition {
    /// Nothing.
    #[default]
    Stay,
    /// It closes.
    Close,
    /// The page goes there, and leaves whatever is in the way.
    Go(Route),
    /// That opens over it, so that Back comes back to it.
    Push(Route),
    /// That takes its place.
    Replace(Route),
    /// These lie over the player's game, the lowest first, and nothing else does.
    Stack(Vec<Route>),
}

/// A place to go to. Those that can be stored are how a tab comes back after a reload.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Route {
    /// A game to step through.
    Replay(Viewed),
    /// The same, with its review.
    Review(Viewed),
    /// The lesson at this place in the review that is open.
    Lesson(usize),
    /// The game's course, its puzzles and the player's level.
    Learn,
    /// The chapter with this id: at the stage in this place, or else at its idea.
    Chapter(String, Option<usize>),
    /// Puzzles, which start with this fresh one, if there is one.
    Puzzles(Puzzles, Option<FreshPuzzle>),
    /// Every seat's review of the table with this text, and whether that came by a link.
    Comparison(String, bool),
    /// The editor of positions, with this in it, or else as it was left.
    Editor(Option<Draft>),
    /// Closes the top dialog, lesson, replay or puzzle; or else takes back a move that waits for its chance.
    #[serde(skip)]
    Back,
    /// Puts another game of the player's on the board.
    #[serde(skip)]
    Play(NewGame),
    /// Asks for help, which the player may have to confirm.
    #[serde(skip)]
    Ask(Help),
    /// Says something once, beside a button that takes it up.
    #[serde(skip)]
    Offer(Offer),
    /// The coach's hint.
    #[serde(skip)]
    Hint,
    /// All the moves of a hint, for which a phone has no room beside the board.
    #[serde(skip)]
    AllMoves(Hint),
    /// The coach plays.
    #[serde(skip)]
    Watch,
    /// The result, in answer to a request for a move when none is left.
    #[serde(skip)]
    NoMoveLeft,
    /// The review of the player's game so far, or of all its seats.
    #[serde(skip)]
    OwnReview,
    /// A lesson that a review has set.
    #[serde(skip)]
    Exercise(LessonPlan),
    /// What follows the chapter with this id, whose stages have these stars.
    #[serde(skip)]
    ChapterEnd(String, Vec<u8>),
    /// The menu, with the settings.
    #[serde(skip)]
    Menu,
    /// The choice of a new game.
    #[serde(skip)]
    NewGame,
    /// The rules and the keys.
    #[serde(skip)]
    HowToPlay,
    /// A screen's own list.
    #[serde(skip)]
    Sheet(Sheet),
    /// The ways to play with friends.
    #[serde(skip)]
    Friends,
    /// The choice of players for a new game of this kind.
    #[serde(skip)]
    Seats(Seats),
    /// The ranking of the games that start as the one with this record does. With no record, it waits for a paste.
    #[serde(skip)]
    Ranking(String),
    /// The rankings that the results in this text join.
    #[serde(skip)]
    Results(String),
    /// The points for one box, of the player at this place on the pad.
    #[serde(skip)]
    Cell(usize, Category),
    /// The pad's players.
    #[serde(skip)]
    Players,
    /// The editor of a secret, for a friend to find, with the options in this query.
    #[serde(skip)]
    Secret(String),
    /// The list of a followed game's entries.
    #[serde(skip)]
    Entries,
    /// The entry that starts at this place in this seat's line, to be made anew.
    #[serde(skip)]
    Entry(usize, usize),
    /// A table's whole sheet, with each seat's chance of winning.
    #[serde(skip)]
    ScoreSheet(Vec<Message>),
    /// Your games.
    #[serde(skip)]
    YourGames(Tab),
    /// Whatever link or record is in this text.
    #[serde(skip)]
    Paste(String),
    /// Sends a game, and shows what was sent. `None` is the player's game.
    #[serde(skip)]
    Share(Option<Box<Save>>),
    /// The same, for something that is no game.
    #[serde(skip)]
    ShareText(Shared),
    /// Another page, at this URL.
    #[serde(skip)]
    Leave(String),
}

/// How another game of the player's comes onto the board.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum NewGame {
    /// The same again from where it came: with the same seed, code or position, unless its seed was left to chance.
    Restart,
    /// A new one with the same options and players.
    Again,
    /// A new one with the options, and any seed, in this query.
    With(String),
    /// Whatever this query and fragment ask for, as if the page were opened at them.
    Address(String),
    /// One that is played elsewhere, from its start, with the options in this query.
    Follow(String),
    /// The one with this record, which someone else began.
    TakeOver(String),
    /// One from the position with this record, and whether the player enters its chance.
    Position(String, bool),
    /// The same, with the page's chance, on which the coach is asked at once.
    Advice(String),
    /// A code that a friend has set on this device, as a record.
    Code(String),
    /// The same, for a code that the player has set and is about to send.
    OwnCode(String),
    /// The table with this text, and whether its dice are real.
    Table(String, bool),
    /// The table with this text, whose turns are sent by link.
    ByLink(String),
    /// This pad.
    Pad(Pad),
    /// A game with the players that this query and fragment name, unless it is on the board already.
    Join(String),
}

/// How several people take turns.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Seats {
    Pad,
    OneDevice,
    ByLink,
}

/// What makes a game assisted.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Help {
    Undo,
    Hint,
    Watch,
}

/// Something that the page says once.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Offer {
    /// That this would make the game assisted.
    Help(Help),
    /// That the game which was started over is still at this address.
    GoBack(String),
    /// That a browser may delete stored games.
    KeepSafe,
    /// That a newcomer can learn the game from the chapter with this id.
    Chapter(String),
}

/// A game to look at.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Viewed {
    /// Its record. Nothing means the player's game so far.
    pub record: String,
    /// How many moves stand, if it is not to open where it usually does.
    pub position: Option<usize>,
    /// The other seats, if it is one seat of a table.
    pub rivals: Rivals,
    /// Whether it is known to be the player's. If not, the stored games say whether it is.
    pub is_own: bool,
    /// The places of the lessons that have been gone through.
    pub lessons_done: Vec<usize>,
}

impl Viewed {
    /// The game with this record, and nothing more.
    pub fn of(record: String) -> Self {
        Self { record, ..Self::default() }
    }
}

/// One of a review's lessons.
#[derive(Debug, Clone, PartialEq)]
pub struct LessonPlan {
    /// The game, at the position to try again.
    pub game: Viewed,
    /// The name of the move that was made there.
    pub played: Message,
    /// Its place among the lessons.
    pub place: usize,
    /// How many there are.
    pub count: usize,
}

/// What `window.tinygames.share()` gives.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize)]
pub struct Shared {
    /// How the game or the puzzle went, with no link.
    pub text: String,
    /// It is empty for a game that has no link short enough.
    pub url: String,
}

impl Shared {
    /// Both, as they are pasted.
    pub fn whole(&self) -> String {
        format!("{}\n{}", self.text, self.url).trim().to_owned()
    }
}

/// A position as far as it has been typed.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Draft {
    /// Its options, as a query.
    pub options: String,
    /// Each field's name and place, with its text.
    pub texts: Vec<(String, Vec<usize>, String)>,
}

/// One of the tabs of Your games.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Tab {
    #[default]
    Games,
    Daily,
    Statistics,
    Data,
}

impl Tab {
    /// All four, in order.
    pub const ALL: [Self; 4] = [Self::Games, Self::Daily, Self::Statistics, Self::Data];

    /// Its name in a page's `data-opens`.
    pub fn name(self) -> &'static str {
        ["games", "daily", "statistics", "data"][self as usize]
    }
}

/// Reads what [`Setup::query`] wrote.
pub(crate) fn setup_of<G: Game>(query: &str) -> Setup<G> {
    Address::read(query).setup.unwrap_or(Setup::of(Options::default()))
}

pub(crate) fn options_of<G: Game>(query: &str) -> Options<G> {
    setup_of(query).options
}

/// The rules of a pad with a page's options.
pub(crate) fn rules_of<G: Game>(options: Options<G>) -> Rules {
    options_of::<Yahtzee>(&Setup::of(options).query()).rules()
}
