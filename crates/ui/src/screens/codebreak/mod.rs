//! Codebreak on a page: its input, and what it remembers between moves.

mod board;
mod entry;
mod layout;
mod panel;
mod pegs;
mod pieces;
mod row;
mod state;
mod thumbnail;
mod tips;
mod words;

use row::Row;
pub use state::{Action, CodebreakScreen};
use state::{BEAT, Cue, Scene, ShownBoard, reveal_time};
use tinygames_core::{
    Codebreak, History, Options,
    codebreak::{Code, Event, Guess, View},
    whole_number,
};
use tinygames_text::{Message, codebreak as text, rules};

use crate::{
    Frame, Key, Played, Reaction, Rect, Response, Screen, Tip, Via,
    entry::Entry,
    input::Side,
    motion::Millis,
    scene::AccessibleBoard,
    sound::{Tone, Voice},
    thumbnail::Thumbnail,
};

/// Starts the draft of a cracked board, whose guesses follow as digits. No [`Row::text`] starts so.
const CRACKED: &str = "x";

/// In a draft, stands between the row and the colours that are crossed out.
const CROSSED: char = 'z';

impl CodebreakScreen {
    /// `marked` is for a frame with marks. They are about the view's own board, so that one is shown.
    fn shown<'a>(&'a self, view: &'a View, marked: bool) -> ShownBoard<'a> {
        let guesses = self.cracked.as_ref().filter(|_| !marked).unwrap_or(&view.guesses);
        let winner = guesses.last().filter(|guess| guess.cracks()).map(|guess| guess.code);
        let guessed_at = self.guessed_at.filter(|_| !guesses.is_empty());
        ShownBoard { view, guesses, won: winner.is_some(), secret: winner.or(view.secret), guessed_at }
    }

    fn leave_cracked_board(&mut self) {
        if self.cracked.take().is_some() {
            self.guessed_at = None;
        }
    }

    fn refuse(&mut self, reason: Message) -> Response<Code> {
        self.cue = Cue::Refused;
        Response::Refuse(reason)
    }

    fn place(&mut self, hole: usize, colour: u8, holes: usize) -> Response<Code> {
        self.row.put(hole, colour);
        self.cue = Cue::Placed(hole);
        Response::ticked(text::placed(hole + 1, text::colour(colour), self.row.filled() == holes), colour - 1)
    }

    fn choose(&mut self, hole: usize) -> Response<Code> {
        self.row.chosen = Some(hole);
        Response::ticked(text::picked(hole + 1, words::content(&self.row, hole)), 0)
    }

    fn take(&mut self, hole: usize) -> Option<Message> {
        self.row.take(hole).map(|colour| text::taken_out(text::colour(colour), hole + 1))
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
    const ENTRY: Option<&'static dyn Entry<Codebreak>> = Some(&entry::CodebreakEntry);

    fn rules() -> Vec<Message> {
        vec![text::rule_aim(), text::rule_taps(), text::rule_clues(), text::rule_score()]
    }

    fn keys() -> Vec<(Message, Message)> {
        vec![
            (rules::key_digits(1, Code::MOST_COLOURS), text::does_place()),
            (rules::key_backspace(), text::does_take_back()),
            (rules::key_enter(), text::does_check()),
            (rules::key_left_right(), text::does_pick()),
            (rules::key_up_down(), text::does_change()),
            (Message::verbatim("C"), text::does_copy()),
            (Message::verbatim("L"), text::does_list()),
            (Message::verbatim("F"), text::does_fit()),
            (Message::verbatim("X"), text::does_cross_out()),
        ]
    }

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
            Key::Position('X') => Action::CrossOut,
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
            return Response::Refuse(text::colour_range(colours));
        }
        self.leave_cracked_board();
        (self.cue, self.cued_at) = (Cue::None, now);
        let was_crossing = std::mem::take(&mut self.is_crossing);
        match action {
            Action::CrossOut => {
                self.is_crossing = !was_crossing;
                Response::ticked(self.prompt(view), 0)
            }
            Action::Place(colour) if was_crossing => {
                (self.crossed, self.is_crossing) = (self.crossed ^ 1 << colour, true);
                Response::ticked(text::crossed(text::colour(colour), self.is_crossed(colour)), 0)
            }
            Action::Place(colour) => match self.row.target(holes) {
                Some(hole) => self.place(hole, colour, holes),
                None => self.refuse(text::row_full()),
            },
            Action::Hole(hole) => match self.take(hole) {
                Some(said) => Response::ticked(said, 0),
                None => self.choose(hole),
            },
            Action::Arrow(side) => self.arrow(side, holes, colours),
            Action::TakeBack => {
                match self.row.chosen.and_then(|hole| self.take(hole)).or_else(|| self.take_back()) {
                    Some(said) => Response::ticked(said, 0),
                    None => Response::Refuse(text::no_peg()),
                }
            }
            Action::Copy(code) => {
                (self.row, self.cue) = (Row::of(&code), Cue::Copied);
                Response::ticked(text::copied(words::names(&code)), 3)
            }
            Action::Check => match self.row.code(holes) {
                Some(code) => Response::Play(code),
                None => self.refuse(text::row_not_full(holes - self.row.filled())),
            },
            Action::NextCode => {
                self.cue = Cue::Dealt;
                Response::ticked(text::dealt(view.cracked + 1), 3)
            }
            Action::List => Response::Show(words::list(view)),
            Action::Fit => {
                let (said, broken) = words::fit(self.row.code(holes), &view.guesses);
                self.cue = broken.map_or(Cue::None, Cue::Contradicted);
                Response::Tell(said)
            }
        }
    }

    /// A hint is about the new code, whose board it brings into sight. The keys must follow.
    fn suggest(&mut self, _: Code, _: &View) {
        self.leave_cracked_board();
    }

    fn played(&mut self, played: &Played<Self>, now: Millis) -> Reaction {
        let Played { before, after, mv, .. } = *played;
        let crossed = if after.guesses.is_empty() || after.over { 0 } else { self.crossed };
        *self = Self { guessed_at: Some(now), crossed, ..Self::default() };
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
            text::cracked(number, rules::points(after.score - before.score))
        } else if let Some(secret) = &after.secret {
            tones.extend(Tone::farewell(reveal_time(&guess) + BEAT));
            text::guessed_last(number, words::clue(guess.clue()), words::names(secret))
        } else {
            text::guessed(number, words::clue(guess.clue()), after.possible)
        };
        Reaction { said, tones }
    }

    fn undone(&mut self, _: Code, _: &View) {
        *self = Self { crossed: self.crossed, ..Self::default() };
    }

    fn take_back(&mut self) -> Option<Message> {
        self.cue = Cue::None;
        self.take(self.row.latest()?)
    }

    fn can_take_back(&self) -> bool {
        self.row.filled() > 0
    }

    fn draft(&self) -> String {
        match &self.cracked {
            Some(guesses) => {
                guesses.iter().fold(CRACKED.to_owned(), |draft, guess| draft + &guess.code.to_string())
            }
            None if self.crossed == 0 => self.row.text(),
            None => format!("{}{CROSSED}{}", self.row.text(), u64::from(self.crossed)),
        }
    }

    fn restore(&mut self, draft: &str, view: &View) {
        match draft.strip_prefix(CRACKED) {
            _ if view.over => {}
            Some(digits) => self.cracked = cracked_board(digits, view),
            None => {
                let (row, crossed) = draft.split_once(CROSSED).unwrap_or((draft, ""));
                self.row = Row::parse(row, view.options.pegs(), view.options.colours()).unwrap_or_default();
                self.crossed = whole_number(crossed).unwrap_or(0) as u16;
            }
        }
    }

    fn prompt(&self, view: &View) -> Message {
        let holes = view.options.pegs();
        match (&self.cracked, view.guesses.last()) {
            _ if view.over => rules::verdict_sentence(Self::verdict(view)),
            (Some(_), _) => text::prompt_cracked(),
            _ if self.is_crossing => text::prompt_crossing(),
            (_, Some(last)) => text::clue_explained(last.black, last.white)
                .then(text::tries_left(view.options.tries() - view.guesses.len())),
            _ if self.row.filled() == holes => text::prompt_check(),
            _ => text::prompt_start(holes),
        }
    }

    fn verdict(view: &View) -> Message {
        match view.guesses.last() {
            Some(last) if !last.cracks() => text::verdict_lost(),
            _ => text::verdict_won(view.cracked),
        }
    }

    fn tip(&self, view: &View, stage: Rect, by_touch: bool) -> Option<Tip> {
        tips::tip(self, view, stage, by_touch)
    }

    fn logged(_: Options<Codebreak>, _: Code, events: &[Event]) -> Message {
        thumbnail::logged(events)
    }

    fn thumbnail(view: &View) -> Thumbnail<Action> {
        thumbnail::thumbnail(view)
    }

    fn emoji(history: &History<Codebreak>) -> Vec<String> {
        thumbnail::emoji(history)
    }

    fn accessible_board(&self, view: &View) -> AccessibleBoard {
        let shown = self.shown(view, false);
        let (used, tries) = (shown.guesses.len(), view.options.tries());
        let caption = if shown.won {
            text::caption_cracked(shown.number(), used, tries)
        } else {
            text::caption(shown.number(), used, tries, view.possible)
        };
        words::accessible_board(view, shown.guesses, (!shown.won).then_some(&self.row), caption)
    }

    fn draw(&self, scene: &mut Scene, view: &View, frame: &Frame<Code>) {
        let shown = self.shown(view, frame.marks.each().next().is_some());
        let layout = layout::Layout::new(frame.stage, &view.options, frame.live && !view.over);
        board::draw(self, scene, &shown, &layout, frame);
    }
}
