//! Codebreak on a page: its input, and what it remembers between moves.

mod board;
mod layout;
mod panel;
mod pieces;
mod row;
mod words;

use row::Row;
use tinygames_core::{
    Codebreak,
    codebreak::{Code, Guess, View},
    counted,
};

use crate::{
    Frame, Key, Played, Reaction, Response, Screen, Via,
    input::Side,
    motion::Millis,
    scene::Table,
    sound::{Tone, Voice},
};

type Scene = crate::Scene<Action>;

/// The time from one clue peg to the next.
const BEAT: Millis = 110.0;

/// Starts the draft of a cracked board, whose guesses follow as digits. No [`Row::text`] starts so.
const CRACKED: &str = "x";

impl super::OnScreen for Codebreak {
    type Screen = CodebreakScreen;
}

/// What a player of Codebreak can ask for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Action {
    /// Places a peg of this colour, from 1.
    Place(u8),
    /// Takes the peg out of this hole, from 0, or picks the hole if it is empty.
    Hole(usize),
    /// Picks the hole to the left or right, or steps the picked hole's colour up or down.
    Arrow(Side),
    /// Takes out the picked peg, or else the one placed last.
    TakeBack,
    /// Fills the row with this code.
    Copy(Code),
    /// Makes the guess.
    Check,
    /// Leaves a cracked board.
    NextCode,
    /// Lists the possible codes.
    List,
    /// Tells which clue the row, or else the last guess, contradicts.
    Fit,
}

/// The last thing that happened, for the picture.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
enum Cue {
    #[default]
    None,
    Placed(usize),
    Copied,
    Refused,
    Dealt,
    /// The guess at this index rules out the row.
    Contradicted(usize),
}

/// The screen of Codebreak.
#[derive(Debug, Default)]
pub struct CodebreakScreen {
    row: Row,
    /// The guesses at a code just cracked. The rules have dealt the next, but this board stays in sight.
    cracked: Option<Vec<Guess>>,
    /// When the last guess was made.
    guessed_at: Option<Millis>,
    cue: Cue,
    cued_at: Millis,
}

/// The board in sight, which after a crack is not the view's.
struct Sight<'a> {
    view: &'a View,
    guesses: &'a [Guess],
    /// Whether the last guess was the code.
    won: bool,
    /// The code, once it is known.
    secret: Option<Code>,
    guessed_at: Option<Millis>,
}

impl Sight<'_> {
    /// The code's number in the run, from 1.
    fn number(&self) -> u32 {
        self.view.cracked + u32::from(!self.won)
    }

    /// What cracking the code with the last guess pays.
    fn points(&self) -> usize {
        1 + self.view.options.tries() - self.guesses.len()
    }
}

/// How long after a guess its whole clue is in sight.
fn reveal_time(guess: &Guess) -> Millis {
    BEAT * f64::from(guess.black + guess.white + 1)
}

fn ticked(said: String, step: u8) -> Response<Code> {
    Response::Changed(Reaction { said, tones: vec![Tone::new(Voice::Tick, step, 0.0)] })
}

impl CodebreakScreen {
    /// `marked` is for a frame with marks. They are about the view's own board, so that one is shown.
    fn sight<'a>(&'a self, view: &'a View, marked: bool) -> Sight<'a> {
        let guesses = self.cracked.as_ref().filter(|_| !marked).unwrap_or(&view.guesses);
        let winner = guesses.last().filter(|guess| guess.cracks()).map(|guess| guess.code);
        let guessed_at = self.guessed_at.filter(|_| !guesses.is_empty());
        Sight { view, guesses, won: winner.is_some(), secret: winner.or(view.secret), guessed_at }
    }

    fn refuse(&mut self, reason: String) -> Response<Code> {
        self.cue = Cue::Refused;
        Response::Refuse(reason)
    }

    fn place(&mut self, hole: usize, colour: u8, holes: usize) -> Response<Code> {
        self.row.put(hole, colour);
        self.cue = Cue::Placed(hole);
        let full = if self.row.filled() == holes { ", row full." } else { "." };
        ticked(words::hole(&self.row, hole) + full, colour - 1)
    }

    fn choose(&mut self, hole: usize) -> Response<Code> {
        self.row.chosen = Some(hole);
        ticked(words::hole(&self.row, hole) + ", picked.", 0)
    }

    fn take(&mut self, hole: usize) -> Option<String> {
        self.row.take(hole).map(|colour| format!("{} taken out of hole {}.", words::name(colour), hole + 1))
    }

    fn arrow(&mut self, side: Side, holes: usize, colours: u8) -> Response<Code> {
        let hole = self.row.target(holes).or(self.row.latest()).unwrap_or(0);
        let colour = match (side, self.row.colour(hole)) {
            (Side::Left, _) => return self.choose((hole + holes - 1) % holes),
            (Side::Right, _) => return self.choose((hole + 1) % holes),
            (Side::Up, colour) => colour.unwrap_or(0) % colours + 1,
            (Side::Down, None | Some(1)) => colours,
            (Side::Down, Some(colour)) => colour - 1,
        };
        let response = self.place(hole, colour, holes);
        self.row.chosen = Some(hole);
        response
    }
}

/// The cracked board that a draft's digits spell, if it could have come just before `view`.
fn cracked_board(digits: &str, view: &View) -> Option<Vec<Guess>> {
    let holes = view.options.pegs();
    let code = |from: usize| {
        let code = digits.get(from..from + holes)?.parse().ok()?;
        view.options.check(&code).ok().map(|()| code)
    };
    let secret: Code = code(digits.len().checked_sub(holes)?)?;
    let mut guesses = Vec::new();
    while guesses.len() * holes < digits.len() {
        guesses.push(Guess::against(&secret, code(guesses.len() * holes)?));
    }
    (view.cracked > 0 && view.guesses.is_empty() && guesses.len() <= view.options.tries()).then_some(guesses)
}

impl Screen for CodebreakScreen {
    type Game = Codebreak;
    type Action = Action;

    const ASPECT: f32 = 1.5;
    const RULES: &[&str] = &[
        "Find the hidden row of colours before your tries run out. A colour may appear more than once.",
        "Tap colours to fill the row, then Check. Tap a peg to take it out, an empty hole to fill it next, or an earlier guess to copy it.",
        "Each filled black clue is a peg of the right colour in the right place. Each hollow white one is a right colour in a wrong place. They do not say which pegs.",
        "A cracked code pays 1, plus 1 for each try left, and the next is dealt. The run ends when a code outlasts your tries.",
    ];
    const KEYS: &[(&str, &str)] = &[
        ("1 to 8", "Place a colour"),
        ("Backspace", "Take a peg back"),
        ("Enter", "Check, or go on to the next code"),
        ("Left, Right", "Pick a hole"),
        ("Up, Down", "Change its colour"),
        ("C", "Copy the last guess; again for the one before"),
        ("L", "List the possible codes"),
        ("F", "Test whether the guess fits the clues"),
    ];

    fn new(_: &View) -> Self {
        Self::default()
    }

    fn key(&self, key: Key, view: &View) -> Option<Action> {
        Some(match key {
            Key::Digit(colour) => Action::Place(colour),
            Key::Enter if self.cracked.is_some() => Action::NextCode,
            _ if self.cracked.is_some() => return None,
            Key::Enter => Action::Check,
            Key::Backspace => Action::TakeBack,
            Key::Arrow(side) => Action::Arrow(side),
            Key::Position('L') => Action::List,
            Key::Position('F') => Action::Fit,
            Key::Position('C') => {
                let row = self.row.code(view.options.pegs());
                let copied = view.guesses.iter().position(|guess| Some(guess.code) == row);
                let before = copied.and_then(|index| view.guesses[..index].last());
                Action::Copy(before.or(view.guesses.last())?.code)
            }
            _ => return None,
        })
    }

    fn act(&mut self, action: Action, _: Via, view: &View, now: Millis) -> Response<Code> {
        let (holes, colours) = (view.options.pegs(), view.options.colours());
        if matches!(action, Action::Place(colour) if !(1..=colours).contains(&colour)) {
            return Response::Refuse(format!("the colours are 1 to {colours}"));
        }
        if self.cracked.take().is_some() {
            self.guessed_at = None;
        }
        (self.cue, self.cued_at) = (Cue::None, now);
        match action {
            Action::Place(colour) => match self.row.target(holes) {
                Some(hole) => self.place(hole, colour, holes),
                None => self.refuse("the row is full: check it, or take a peg out".to_owned()),
            },
            Action::Hole(hole) => match self.take(hole) {
                Some(said) => ticked(said, 0),
                None => self.choose(hole),
            },
            Action::Arrow(side) => self.arrow(side, holes, colours),
            Action::TakeBack => {
                match self.row.chosen.and_then(|hole| self.take(hole)).or_else(|| self.take_back()) {
                    Some(said) => ticked(said, 0),
                    None => Response::Refuse("there is no peg to take back".to_owned()),
                }
            }
            Action::Copy(code) => {
                (self.row, self.cue) = (Row::of(&code), Cue::Copied);
                ticked(format!("Copied {}.", words::names(&code)), 3)
            }
            Action::Check => match self.row.code(holes) {
                Some(code) => Response::Play(code),
                None => {
                    let missing = counted((holes - self.row.filled()) as u64, "more peg", "more pegs");
                    self.refuse(format!("the row is not full: place {missing}"))
                }
            },
            Action::NextCode => {
                self.cue = Cue::Dealt;
                ticked(format!("Code {} is hidden.", view.cracked + 1), 3)
            }
            Action::List => Response::Show(words::list(view)),
            Action::Fit => {
                let (said, broken) = words::fit(self.row.code(holes), &view.guesses);
                self.cue = broken.map_or(Cue::None, Cue::Contradicted);
                Response::Tell(said)
            }
        }
    }

    fn played(&mut self, played: &Played<Self>, now: Millis) -> Reaction {
        let Played { before, after, mv, .. } = *played;
        *self = Self { guessed_at: Some(now), ..Self::default() };
        // Only a crack clears the board.
        let guess = after.guesses.last().copied().unwrap_or(Guess::against(&mv, mv));
        if after.guesses.is_empty() {
            self.cracked.insert(before.guesses.clone()).push(guess);
        }
        let mut tones = vec![Tone::new(Voice::Thud, 2, 0.0)];
        for peg in 0..guess.black + guess.white {
            let step = if peg < guess.black { 5 + peg } else { peg };
            tones.push(Tone::new(Voice::Pluck, step, BEAT * f64::from(peg + 1)));
        }
        let number = before.guesses.len() + 1;
        let said = if guess.cracks() {
            tones.extend(Tone::fanfare(reveal_time(&guess)));
            let points = counted(after.score - before.score, "point", "points");
            format!("Cracked in {}, for {points}.", words::guesses(number))
        } else {
            let sequel = match &after.secret {
                Some(secret) => {
                    tones.extend(Tone::farewell(reveal_time(&guess) + BEAT));
                    format!("the code was {}", words::names(secret))
                }
                None => words::possible(after),
            };
            format!("Guess {number}: {}, {sequel}.", words::clue(guess.clue()))
        };
        Reaction { said, tones }
    }

    fn take_back(&mut self) -> Option<String> {
        self.cue = Cue::None;
        self.take(self.row.latest()?)
    }

    fn can_take_back(&self) -> bool {
        self.row.filled() > 0
    }

    fn draft(&self) -> String {
        match &self.cracked {
            Some(guesses) => {
                guesses.iter().fold(CRACKED.to_owned(), |text, guess| text + &guess.code.to_string())
            }
            None => self.row.text(),
        }
    }

    fn restore(&mut self, draft: &str, view: &View) {
        match draft.strip_prefix(CRACKED) {
            _ if view.over => {}
            Some(digits) => self.cracked = cracked_board(digits, view),
            None => {
                self.row = Row::parse(draft, view.options.pegs(), view.options.colours()).unwrap_or_default()
            }
        }
    }

    fn prompt(&self, view: &View) -> String {
        let holes = view.options.pegs();
        match (&self.cracked, view.guesses.last()) {
            _ if view.over => Self::verdict(view) + ".",
            (Some(_), _) => "Well done! Press Next code, or just pick a colour.".to_owned(),
            (_, Some(last)) => words::progress(last, view.options.tries() - view.guesses.len()),
            _ if self.row.filled() == holes => "Press Check to get your clue.".to_owned(),
            _ => format!("Pick {holes} colours to guess the hidden code. Colours can repeat."),
        }
    }

    fn verdict(view: &View) -> String {
        match view.guesses.last() {
            Some(last) if !last.cracks() => "Out of tries".to_owned(),
            _ => format!("You cracked {}", counted(view.cracked.into(), "code", "codes")),
        }
    }

    fn table(&self, view: &View) -> Table {
        let sight = self.sight(view, false);
        let state = if sight.won { "cracked".to_owned() } else { words::possible(view) };
        let (used, tries) = (sight.guesses.len(), view.options.tries());
        let caption = format!("Code {}, {used} of {tries} tries used, {state}", sight.number());
        words::table(view, sight.guesses, (!sight.won).then_some(&self.row), caption)
    }

    fn draw(&self, scene: &mut Scene, view: &View, frame: &Frame<Code>) {
        let sight = self.sight(view, frame.marks.each().next().is_some());
        let layout = layout::Layout::new(frame.stage, &view.options, frame.live && !view.over);
        board::draw(self, scene, &sight, &layout, frame);
    }
}
