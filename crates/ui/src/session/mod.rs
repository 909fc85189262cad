//! A game being played on a screen: input in, moves and scenes out.

mod following;

use tinygames_core::{Chance, Ending, Game, History};
use tinygames_text::{Message, Worded, rules};

use crate::{
    Frame, Move, Played, Reaction, Response, Scene, Screen, Sheet, Via, View,
    motion::Millis,
    scene::AccessibleBoard,
    sound::{Tone, Voice},
};

/// What an input did to the game, for whoever saves it.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Change {
    /// Nothing, or only the screen and its half-made move.
    #[default]
    Screen,
    /// A new move was made, replacing any that were undone.
    Move,
    /// A move was taken back.
    Undo,
    /// An undone move was made again.
    Redo,
}

/// What the page has to do after an input.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Outcome {
    /// What changed.
    pub change: Change,
    /// What to say and sound.
    pub reaction: Reaction,
    /// Whether the words are also shown, in place of the prompt.
    pub shown: bool,
    /// Whether they are a warning.
    pub refused: bool,
    /// A dialog to open.
    pub sheet: Option<Sheet>,
}

impl Outcome {
    /// A warning, shown, said and sounded.
    pub fn refusal(said: Message) -> Self {
        let reaction = Reaction { said, tones: vec![Tone::new(Voice::Buzz, 0, 0.0)] };
        Self { reaction, shown: true, refused: true, ..Self::default() }
    }

    /// Words that are shown and said.
    pub fn told(said: Message) -> Self {
        Self { reaction: Reaction { said, tones: Vec::new() }, shown: true, ..Self::default() }
    }

    /// The same, with its sounds and without its words.
    #[must_use]
    pub fn unspoken(mut self) -> Self {
        self.reaction.said = Message::default();
        self
    }

    fn of(change: Change, reaction: Reaction) -> Self {
        Self { change, reaction, ..Self::default() }
    }

    fn ticked(change: Change, said: Message) -> Self {
        Self::of(change, Reaction { said, tones: vec![Tone::new(Voice::Tick, 0, 0.0)] })
    }
}

/// Who decides what, in a session.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Roles {
    /// The seed gives the chance.
    Seeded,
    /// The player enters it.
    Followed,
    /// They enter it, and the coach makes the moves.
    CoachMoves,
}

/// In a draft, what stands between the screen's part, the move that waits, and its chance so far.
const PARTS: char = '|';

/// A history, and the screen that shows it.
pub struct Session<S: Screen> {
    history: History<S::Game>,
    /// Kept, because every frame reads it and a view can be costly to make.
    view: View<S>,
    screen: S,
    /// Makes a screen at rest.
    fresh: fn(&View<S>) -> S,
    roles: Roles,
    /// The move that has been chosen, and waits for its chance.
    waiting: Option<Move<S>>,
    /// That chance as far as it has been entered: the place and the value of each slot that is filled.
    entered: Vec<(usize, u64)>,
}

impl<S: Screen> Session<S> {
    /// Shows a game whose chance is the seed's, with the half-made move that [`Session::draft`] gave.
    pub fn new(history: History<S::Game>, draft: &str) -> Self {
        Self::with_roles(history, draft, Roles::Seeded)
    }

    /// Shows such a game as a lesson or a puzzle.
    pub fn for_exercise(history: History<S::Game>) -> Self {
        let session = Self::new(history, "");
        Self { screen: S::for_exercise(&session.view), fresh: S::for_exercise, ..session }
    }

    /// As [`Session::new`], for any game.
    pub fn with_roles(history: History<S::Game>, draft: &str, roles: Roles) -> Self {
        let (view, mut parts) = (history.view(), draft.split(PARTS));
        let mut screen = S::new(&view);
        screen.restore(parts.next().unwrap_or_default(), &view);
        let mut session =
            Self { history, view, screen, fresh: S::new, roles, waiting: None, entered: Vec::new() };
        if roles != Roles::Seeded {
            session.waiting =
                parts.next().and_then(|mv| mv.parse().ok()).filter(|&mv| session.meets_chance(mv));
            let slot = |text: &str| {
                text.split_once('=').and_then(|(place, value)| place.parse().ok().zip(value.parse().ok()))
            };
            session.entered = parts.flat_map(|slots| slots.split(',')).filter_map(slot).collect();
        }
        session
    }

    /// The half-made move, to be saved.
    pub fn draft(&self) -> String {
        let mut draft = self.screen.draft();
        if self.waiting.is_some() || !self.entered.is_empty() {
            let waiting = self.waiting.map(|mv| mv.to_string()).unwrap_or_default();
            let slots = Vec::from_iter(self.entered.iter().map(|(place, value)| format!("{place}={value}")));
            draft += &format!("{PARTS}{waiting}{PARTS}{}", slots.join(","));
        }
        draft
    }

    /// Forgets the move that waits for its chance, and what was entered of that.
    pub fn cancel_waiting(&mut self) {
        (self.waiting, self.entered) = (None, Vec::new());
    }

    /// The game.
    pub fn history(&self) -> &History<S::Game> {
        &self.history
    }

    /// What the player sees.
    pub fn view(&self) -> &View<S> {
        &self.view
    }

    /// The screen.
    pub fn screen(&self) -> &S {
        &self.screen
    }

    /// Whether the game has ended.
    pub fn is_over(&self) -> bool {
        self.history.game().is_over()
    }

    /// Carries out a player's action.
    pub fn act(&mut self, action: S::Action, via: Via, now: Millis) -> Outcome {
        if self.is_over() {
            return Outcome::refusal(rules::game_over_refusal());
        }
        let response = self.screen.act(action, via, &self.view, now);
        self.respond(response, now)
    }

    /// As [`Session::act`], but an action that would make a move gives that move instead, and leaves it unmade.
    pub fn choose(&mut self, action: S::Action, via: Via, now: Millis) -> Result<Move<S>, Box<Outcome>> {
        match self.screen.act(action, via, &self.view, now) {
            Response::Play(mv) if self.history.game().clone().play_quietly(mv).is_ok() => Ok(mv),
            response => Err(Box::new(self.respond(response, now))),
        }
    }

    /// Takes a history that goes on from the position on the board, so that [`Session::redo`] makes its moves.
    pub fn continue_as(&mut self, mut history: History<S::Game>) {
        history.seek(self.history.moves().len());
        self.history = history;
    }

    /// Takes a whole move that the player chose away from the board, as from a hint's list. It meets any warning
    /// that a press on the board would: the first time it is refused with that, and the next time it is made.
    pub fn offer(&mut self, mv: Move<S>, now: Millis) -> Outcome {
        if self.is_over() {
            return Outcome::refusal(rules::game_over_refusal());
        }
        let response = self.screen.offer(mv, &self.view, now);
        self.respond(response, now)
    }

    /// Readies the board for the coach's hint, so that what is tagged Best makes that move. It may change the draft.
    pub fn suggest(&mut self, mv: Move<S>) {
        self.screen.suggest(mv, &self.view);
    }

    /// Whether the half-made move differs from that of a fresh screen on this position.
    pub fn has_draft(&self) -> bool {
        self.draft() != (self.fresh)(&self.view).draft()
    }

    fn respond(&mut self, response: Response<Move<S>>, now: Millis) -> Outcome {
        match response {
            Response::Play(mv) => self.play(mv, now),
            Response::Changed(reaction) => Outcome::of(Change::Screen, reaction),
            Response::Refuse(reason) => Outcome::refusal(reason),
            Response::Tell(said) => Outcome::told(said),
            Response::Show(sheet) => Outcome { sheet: Some(sheet), ..Outcome::default() },
        }
    }

    /// Makes a whole move with no warning, as the coach does. For a player's, see [`Session::offer`].
    pub fn play(&mut self, mv: Move<S>, now: Millis) -> Outcome {
        let played = match self.roles {
            Roles::Seeded => self.history.play_given(mv, None),
            _ if self.meets_chance(mv) => {
                (self.waiting, self.entered) = (Some(mv), Vec::new());
                return Outcome::default();
            }
            _ => self.history.enter(mv, None),
        };
        match played {
            Ok(events) => Outcome::of(Change::Move, self.show(mv, &events, now)),
            Err(refusal) => Outcome::refusal(S::Game::chance_refused(&refusal)),
        }
    }

    /// Whether a move is allowed, and something random happens in it.
    fn meets_chance(&self, mv: Move<S>) -> bool {
        let game = self.history.game();
        game.clone().play_quietly(mv).is_ok() && <S::Game as Game>::Chance::follows(game, mv)
    }

    /// Takes back part of a half-made move, or else the last move.
    pub fn undo(&mut self) -> Outcome {
        self.cancel_waiting();
        if let Some(said) = self.screen.take_back() {
            return Outcome::ticked(Change::Screen, said);
        }
        let Some(&mv) = self.history.moves().last() else {
            return Outcome::refusal(rules::nothing_to_undo());
        };
        if self.roles == Roles::Seeded {
            self.history.undo();
        } else {
            self.history.step_back();
        }
        self.view = self.history.view();
        self.screen.undone(mv, &self.view);
        Outcome::ticked(Change::Undo, rules::undone(self.history.game().score()))
    }

    /// Makes the move last undone.
    pub fn redo(&mut self, now: Millis) -> Outcome {
        self.cancel_waiting();
        let redo = if self.roles == Roles::Seeded { History::redo_with_events } else { History::step_on };
        match redo(&mut self.history) {
            Some((mv, events)) => Outcome::of(Change::Redo, self.show(mv, &events, now)),
            None => Outcome::refusal(rules::nothing_to_redo()),
        }
    }

    /// Jumps to the position after `played` moves of the line.
    pub fn seek(&mut self, played: usize) {
        self.jump(|history| history.seek(played));
    }

    /// Changes the game by any number of moves, with no animation.
    pub fn jump(&mut self, change: impl FnOnce(&mut History<S::Game>)) {
        self.cancel_waiting();
        change(&mut self.history);
        self.view = self.history.view();
        self.screen = (self.fresh)(&self.view);
    }

    /// Whether [`Session::undo`] has something to take back.
    pub fn can_undo(&self) -> bool {
        self.screen.can_take_back() || !self.history.moves().is_empty() || !self.entered.is_empty()
    }

    /// Whether [`Session::redo`] has a move to make.
    pub fn can_redo(&self) -> bool {
        self.history.has_undone()
    }

    /// One line on what to do next.
    pub fn prompt(&self) -> Message {
        self.screen.prompt(&self.view)
    }

    /// A few words on how the game ended, if it has.
    pub fn verdict(&self) -> Option<Message> {
        self.history.game().ending().map(|ending| match ending {
            Ending::Finished => match S::ENTRY.filter(|_| self.roles == Roles::CoachMoves) {
                Some(entry) => entry.coachs_verdict(&self.view),
                None => S::verdict(&self.view),
            },
            Ending::MoveLimit => rules::move_limit(),
        })
    }

    /// The board for a screen reader.
    pub fn accessible_board(&self) -> AccessibleBoard {
        self.screen.accessible_board(&self.view)
    }

    /// The frame at this time.
    pub fn scene(&self, frame: &Frame<Move<S>>, now: Millis) -> Scene<S::Action> {
        let mut scene = Scene::new(now);
        self.screen.draw(&mut scene, &self.view, frame);
        if !frame.live || self.is_over() {
            scene.controls.clear();
        }
        scene
    }

    fn show(&mut self, mv: Move<S>, events: &[<S::Game as Game>::Event], now: Millis) -> Reaction {
        let before = std::mem::replace(&mut self.view, self.history.view());
        let mut reaction =
            self.screen.played(&Played { before: &before, mv, events, after: &self.view }, now);
        if let Some(verdict) = self.verdict() {
            reaction.said = reaction.said.then(rules::game_over(verdict, self.history.game().score()));
        }
        reaction
    }
}
