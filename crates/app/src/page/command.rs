//! Everything that can happen to a page.

use tinygames_core::table::Level;
use tinygames_saves::{Batch, Puzzle, Puzzles, Refused, current::Found};
use tinygames_ui::{Key, Via, input::Side};

use crate::{
    library::protocol::{LibraryTask, Report},
    protocol::{Answer, Ticket},
    settings::Switch,
};

/// All that a page's state is changed by.
#[derive(Debug, Clone, PartialEq)]
#[allow(missing_docs)]
pub enum Input {
    Command(Command),
    News(News),
}

impl From<Command> for Input {
    fn from(command: Command) -> Self {
        Self::Command(command)
    }
}

impl From<News> for Input {
    fn from(news: News) -> Self {
        Self::News(news)
    }
}

/// Something that the player asks for.
#[derive(Debug, Clone, PartialEq)]
pub enum Command {
    /// Input on the board, whoever's game is on it.
    Board(BoardInput),
    /// About the player's own game.
    Play(Play),
    /// About a replay or a review.
    Viewer(Viewer),
    /// About a lesson or a puzzle.
    Solving(Solving),
    /// Opens these puzzles.
    Practise(Puzzles),
    /// About the editor's position as a whole.
    Editing(Editing),
    /// About the slots of that position, or of a move's chance.
    Entering(Entering),
    /// Starts to follow a game from its start.
    Follow,
    /// About a game with others.
    Together(Together),
    /// About a dialog's fields.
    Form(Form),
    /// Opens a dialog.
    Show(DialogKind),
    /// Has the library show or open something.
    StoredGames(LibraryTask),
    /// Closes the top layer: a dialog, a lesson, a replay or the puzzles.
    CloseLayer,
    /// Sets how fast moves come by themselves.
    Speed(Speed),
    /// Stops the moves that come by themselves.
    Stop,
    /// Reviews the replay that is open, or else the player's game so far.
    Review,
    /// Clears the notices.
    Dismiss,
}

/// Input on the board.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum BoardInput {
    /// One of the game's keys.
    Key(Key),
    /// A swipe.
    Swipe(Side, Via),
    /// The control with this id is pressed.
    Press(u16, Via),
    /// The mouse or the focus has come to it.
    Point(u16, Via),
}

/// What can be done with the player's own game.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Play {
    /// Takes back a move.
    Undo,
    /// Makes it again.
    Redo,
    /// Asks the coach.
    Hint,
    /// Makes the move at this place in the hint.
    Ranked(usize),
    /// Lets the coach play.
    Watch,
    /// Starts over, with the seed if one was chosen.
    Restart,
    /// Starts a new game with the same options.
    Again,
    /// Starts a new game with the preset at this place.
    Preset(usize),
    /// Opens the game that this query and fragment ask for, as an address would.
    Open(String),
}

/// What can be done in a replay or a review. None of it can reach the player's game.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Viewer {
    /// Goes to the position after so many moves.
    Seek(usize),
    /// Goes to so many thousandths of the way.
    Scrub(usize),
    /// Goes back a move.
    Back,
    /// Goes on a move.
    Step,
    /// Plays or pauses.
    Toggle,
    /// Starts the lesson at this place in the review.
    Lesson(usize),
    /// Drops the review, which leaves the replay.
    CancelReview,
    /// Starts a game of the player's own from the position shown.
    TakeOver,
    /// Goes back to the player's game.
    Close,
}

/// What can be done in a lesson or a puzzle, besides making a move.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Solving {
    /// Gives up, and asks for the best move.
    Answer,
    /// Puts the position back on the board.
    Before,
    /// Plays the good move on it.
    After,
    /// Goes on to the next.
    Next,
}

/// What can be done with the editor's position.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Editing {
    /// Gives the option at this place this value.
    Option(usize, u32),
    /// Empties every slot.
    Clear,
    /// Starts a game from it, with the page's chance.
    PlayOn,
    /// Starts one whose chance the player enters.
    Follow,
    /// Shows its link.
    Share,
}

/// What can be done with slots.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Entering {
    /// The slot at this place holds this, and has the cursor.
    Type(usize, String),
    /// A key of the keypad: a value, or a blank.
    Pick(Option<u64>),
    /// Takes the last value out.
    Erase,
}

/// What can be done to begin a game with others, in one, or after one.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Together {
    /// The field for the name of the seat at this place holds this.
    Name(usize, String),
    /// Gives that seat to a computer, or to a person.
    Level(usize, Option<Level>),
    /// Adds a seat to the form.
    AddSeat,
    /// Takes one away.
    RemoveSeat(usize),
    /// Chooses real dice, or ours.
    RealDice(bool),
    /// Gives the option at this place this value.
    Option(usize, u32),
    /// Starts the table that the form describes.
    Start,
    /// Starts a duel with the computer.
    Duel(Level),
    /// Has the computers finish their turns at once.
    Skip,
    /// Opens the review of one of the seats that are being compared.
    ReviewSeat(usize),
    /// Goes on with a table that was shared.
    PlayOn,
}

/// What can be done with a dialog's fields.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Form {
    /// Chooses one of [`THEMES`](crate::settings::THEMES).
    Theme(&'static str),
    /// Chooses the language with this code, or with none the browser's.
    Language(String),
    /// Flips a setting.
    Toggle(Switch),
    /// Gives the option at this place this value, for a new game.
    Option(usize, u32),
    /// The seed's field holds this.
    Seed(String),
    /// Starts the game that the fields describe.
    Start,
}

/// The dialogs that a command can open.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum DialogKind {
    Menu,
    NewGame,
    Help,
    Ranking,
    Editor,
    Secret,
    Together,
    ScoreSheet,
}

/// How fast moves come by themselves.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Speed {
    Slow,
    #[default]
    Steady,
    Fast,
    FlatOut,
}

impl Speed {
    /// All four, slowest first.
    pub const ALL: [Self; 4] = [Self::Slow, Self::Steady, Self::Fast, Self::FlatOut];

    /// The milliseconds between moves.
    pub fn pause(self) -> u32 {
        [1400, 600, 150, 10][self as usize]
    }
}

/// What the browser, the stores and the coach report.
#[derive(Debug, Clone, PartialEq)]
pub enum News {
    /// The page has loaded at this query and fragment, with what the tab noted the last time.
    Loaded(String, String),
    /// The address now has this fragment.
    Navigated(String),
    /// A timer has run out.
    Timer(Ticket),
    /// The coach has answered.
    Answer(Ticket, Answer),
    /// The coach's worker could not be loaded, or has stopped.
    CoachFailed,
    /// The stores have been searched.
    Found(Ticket, Box<Found>),
    /// The database has taken a batch, or not.
    Sent(Batch, Result<(), Refused>),
    /// A stored review has been looked for.
    Recalled(Ticket, Option<String>),
    /// The stored puzzles have been read, or not.
    Puzzles(Ticket, Result<Vec<Puzzle>, Refused>),
    /// The database would not take a puzzle.
    PuzzleNotSaved,
    /// Another tab has stored something.
    StorageChanged,
    /// The page can be seen, or is hidden and may be closed with no more warning.
    Visible(bool),
    /// The board has come to rest.
    Settled,
    /// The library has something to tell.
    StoredGames(Report),
    /// The library could not be loaded.
    LibraryFailed,
    /// The code that loads on first use could not be loaded, so a command was dropped.
    PartNotLoaded,
}

impl Command {
    /// The command of a field that now holds this text.
    #[must_use]
    pub fn with_text(self, text: String) -> Self {
        match self {
            Self::Form(Form::Seed(_)) => Self::Form(Form::Seed(text)),
            Self::Entering(Entering::Type(place, _)) => Self::Entering(Entering::Type(place, text)),
            Self::Together(Together::Name(place, _)) => Self::Together(Together::Name(place, text)),
            Self::Viewer(Viewer::Seek(_)) => {
                Self::Viewer(Viewer::Seek(tinygames_core::whole_number(&text).unwrap_or(0) as usize))
            }
            other => other,
        }
    }
}
