//! What a page and its coach's worker say to each other. Both ends use these types, and both are data.
//!
//! No question takes long. Long work answers with its progress, and goes on only if the page asks the same again,
//! so to cancel is to stop asking. Each question is whole in itself, so a worker that has just started can answer any.

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use tinygames_coach::{
    Grade,
    level::Sample,
    puzzle::{RatedPuzzle, Wish},
};
use tinygames_core::{
    Game,
    table::{Level, Table},
};
use tinygames_saves::{Findings, StoredReview, ThemeCount};
use tinygames_text::Message;

/// Pairs an answer with its question. A page drops an answer whose ticket it no longer holds.
pub type Ticket = u32;

/// A page's question. `V` is the game's view: during play the coach is given nothing more.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[allow(missing_docs)]
pub enum Question<V> {
    /// The moves, ranked for a person, with a reason.
    Hint { view: V },
    /// The strongest move that can be found in so many milliseconds.
    Move { view: V, millis: u32 },
    /// A review of a record: the `stored` one if that will do, or else a new one.
    Review { record: String, stored: Option<String> },
    /// What perfect play scores with the chance of a record.
    PerfectScore { record: String },
    /// What the review of a record says of the position after so many moves.
    Note { record: String, position: usize },
    /// How good a move is. `mistake` is the poor move that the player once made here, if they did.
    Judge { view: V, mv: String, mistake: Option<String> },
    /// Which of two moves is the better.
    Compare { view: V, moves: [String; 2] },
    /// The best move, and why. `mistake` is as for `Judge`.
    Solve { view: V, mistake: Option<String> },
    /// A rated puzzle that suits the player.
    Puzzle(Wish),
    /// The puzzle of the date that has this [count](tinygames_saves::Day::count).
    DailyPuzzle(u32),
    /// A chapter's stage at this place, or else its example.
    Stage { chapter: String, place: Option<usize> },
    /// Whether a move is right, in the stage that has got as far as this record. With no move, one that is.
    Attempt { chapter: String, place: usize, record: String, mv: Option<String> },
    /// The chance of winning of each of these seats.
    Chances(Vec<V>),
    /// The computer's move at a table.
    Opponent { view: V, level: Level },
    /// More of the computer's game in a duel. The worker holds the seed, and its coach sees only views.
    OpponentsGame { record: String, level: Level },
    /// What a finished game says of its player's level.
    Sample { record: String },
}

/// What a seat's rivals showed in each of its latest rounds, as JSON. It is empty for a game that is played alone.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rivals(String);

/// The same, once it has been read: each round's number, and the rivals' views in it.
pub(crate) type Rounds<V> = Vec<(usize, Vec<V>)>;

impl Rivals {
    /// The coach plays to win only in the last three rounds of a game.
    const ROUNDS: usize = 3;

    /// Those of the seat at this place.
    pub fn of<G: Game>(table: &Table<G>, place: usize) -> Self {
        if !G::TAKES_TURNS {
            return Self::default();
        }
        let round = table.seats()[place].round();
        let rounds =
            (round.saturating_sub(Self::ROUNDS)..=round).map(|round| (round, table.rivals_in(round, place)));
        Self(serde_json::to_string(&Vec::from_iter(rounds)).unwrap_or_default())
    }

    pub(crate) fn read<V: DeserializeOwned>(&self) -> Rounds<V> {
        serde_json::from_str(&self.0).unwrap_or_default()
    }
}

/// A question as it travels, which is alike for every game.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Asked {
    /// The [`Question`], as JSON.
    pub question: String,
    /// The rivals of the seat that it is about.
    pub rivals: Rivals,
    /// The slug of the game whose coach is to answer, or nothing for the page's own.
    pub game: String,
}

impl Asked {
    /// Readies a question for the worker.
    pub fn new<V: Serialize>(question: &Question<V>, rivals: &Rivals) -> Self {
        Self {
            question: serde_json::to_string(question).unwrap_or_default(),
            rivals: rivals.clone(),
            game: String::new(),
        }
    }
}

/// The worker's answer.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Answer {
    /// So many percent of the work is done. Ask again.
    Working(u8),
    /// To [`Question::Hint`].
    Hint(Hint),
    /// To [`Question::Move`] and [`Question::Opponent`].
    Move(String),
    /// To [`Question::Review`].
    Review(Box<Report>),
    /// To [`Question::PerfectScore`], unless the game was entered or the coach is not perfect at it.
    PerfectScore(Option<u64>),
    /// To [`Question::Note`], [`Question::Judge`] and [`Question::Solve`].
    Note(Note),
    /// To [`Question::Chances`], from 0 to 1.
    Chances(Vec<f64>),
    /// To [`Question::Puzzle`] and [`Question::DailyPuzzle`].
    Puzzle(FreshPuzzle),
    /// To [`Question::OpponentsGame`]: its record so far.
    Played(String),
    /// Why there is no answer.
    Failed(Message),
    /// To [`Question::Sample`].
    Sample(Sample),
    /// To [`Question::Stage`].
    Stage(Task),
    /// To [`Question::Attempt`].
    Ruling(Ruling),
    /// To [`Question::Compare`]: their names, and the place of the better unless they are about as good.
    Compared([Message; 2], Option<usize>),
}

impl Answer {
    /// How many percent of the work are done, if there is more to ask for.
    pub fn progress(&self) -> Option<u8> {
        match self {
            Self::Working(percent) => Some(*percent),
            Self::Review(report) => report.progress,
            _ => None,
        }
    }
}

/// A puzzle from the coach's stock.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct FreshPuzzle {
    /// The record of a game that stands at its position.
    pub record: String,
    /// What the stock knows of it.
    pub rated: RatedPuzzle,
}

/// A stage, or a chapter's example.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Task {
    /// The record of its position, with the moves of an example.
    pub record: String,
    /// What is asked.
    pub goal: Message,
    /// The most moves, if there is a limit.
    pub moves: Option<usize>,
    /// How many moves of an example stand in the end, if not all.
    pub rest: Option<usize>,
}

/// What comes of a move in a stage.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Ruling {
    /// It is right, and this is the record with it. The flag is whether it reaches the goal.
    Right(String, bool),
    /// It is wrong, for this reason. The record has it played out.
    Wrong(String, Message),
    /// No move was given. This one is right, and these words say so.
    Hint(String, Message),
}

/// The coach's choice, and the alternatives.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Hint {
    /// Why the first move is best.
    pub reason: Message,
    /// The moves, best first.
    pub moves: Vec<RankedMove>,
    /// The places on the board that the reason speaks of.
    pub spots: Vec<[u8; 2]>,
}

impl Hint {
    /// How many moves a hint shows. Yahtzee can have forty, and the rest are poor.
    pub const MOST_MOVES: usize = 6;
}

/// One move of a [`Hint`].
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct RankedMove {
    /// Its text form.
    pub mv: String,
    /// Its name.
    pub label: Message,
    /// How it compares with the best.
    pub margin: Message,
    /// What it is worth.
    pub value: Message,
}

/// What the coach says of one position.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Note {
    /// Its words. There are none for a position that the review has not reached.
    pub said: Message,
    /// The move to mark as best, or nothing.
    pub best: String,
    /// The move to mark as played, or nothing.
    pub played: String,
    /// How good the move played was, if there was a choice.
    pub grade: Option<Grade>,
    /// Why the best move is better, or nothing. A poor move that is judged gets neither this nor `best`.
    pub why: Message,
    /// The kind of mistake that `why` is about.
    pub theme: Option<MistakeTheme>,
}

impl Note {
    /// Whether nothing was wrong with the move played.
    pub fn passes(&self) -> bool {
        !self.grade.is_some_and(Grade::is_poor)
    }
}

/// A kind of mistake.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct MistakeTheme {
    /// Its name in storage, and its anchor in the game's guide.
    pub id: String,
    /// Its name for people.
    pub name: Message,
}

/// What one kind of mistake cost in a game.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct ThemeCost {
    /// The kind.
    pub theme: MistakeTheme,
    /// The poor moves of that kind.
    pub count: u32,
    /// The points of accuracy that they lost, from 0 to 100.
    pub share: f64,
}

/// One idea of the game's methods, in one game.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Habit {
    /// Its anchor in the game's guide.
    pub id: String,
    /// What to do.
    pub tip: Message,
    /// The decisions that kept it.
    pub kept: usize,
    /// The decisions in which it was at stake.
    pub chances: usize,
    /// Whether it is the one to work on next.
    pub is_next: bool,
}

/// A review, whole or so far.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Report {
    /// So many percent of the moves are judged, while some are not.
    pub progress: Option<u8>,
    /// From 0 to 100, unless there was no decision.
    pub accuracy: Option<f64>,
    /// Whether the figures are those of perfect play.
    pub exact: bool,
    /// The one thing to act on, if anything went wrong.
    pub headline: Message,
    /// The place of the move whose board goes with that, and the move.
    pub key_move: Option<(usize, String)>,
    /// How often each idea was kept, among those that were at stake.
    pub habits: Vec<Habit>,
    /// How well the game was played, in a line.
    pub verdict: Message,
    /// Luck and skill.
    pub account: Message,
    /// How much better than expected chance turned out, on the coach's own scale.
    pub luck: f64,
    /// The same in words, where it is known exactly.
    pub fortune: Message,
    /// How many decisions got each of [`Grade::ALL`].
    pub grades: Vec<usize>,
    /// What the prospects are, and their range.
    pub scale: Message,
    /// The prospects, move by move.
    pub line: Vec<Spot>,
    /// The poor decisions to mark on that line, the worst last.
    pub dots: Vec<(Spot, Judged)>,
    /// The decisions most worth learning from. They do not name the best move, so that trying again is a real test.
    pub lessons: Vec<Judged>,
    /// The mistakes that make puzzles, each as its place among the moves.
    pub puzzles: Vec<usize>,
    /// The kinds of mistake that were made, the costliest first.
    pub themes: Vec<ThemeCost>,
    /// The caption of the table that stands for the graph.
    pub caption: Message,
    /// The heading of its figures.
    pub heading: Message,
    /// Its rows, each with the prospects after the move.
    pub rows: Vec<Judged>,
    /// A whole review, as it is stored.
    pub stored: String,
}

impl Report {
    /// What is stored of a whole review of this record.
    pub fn take_stored(&mut self, record: String) -> StoredReview {
        // Rounding can take a sum of shares just past the whole.
        let count = |tally: &ThemeCost| ThemeCount {
            theme: tally.theme.id.clone(),
            count: tally.count,
            cost: tally.share.min(100.0),
        };
        let findings = self
            .accuracy
            .map(|accuracy| Findings { accuracy, themes: self.themes.iter().map(count).collect() });
        StoredReview { record, findings, text: std::mem::take(&mut self.stored) }
    }
}

/// A place on the graph, in thousandths of its width and of its height from the top.
pub type Spot = (u32, u32);

/// One decision of a [`Report`].
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Judged {
    /// Its place among the game's moves, from 0.
    pub index: usize,
    /// How good it was.
    pub grade: Grade,
    /// The move that was made.
    pub label: Message,
    /// Its grade with its cost, or in a table the prospects after it.
    pub figure: Message,
}
