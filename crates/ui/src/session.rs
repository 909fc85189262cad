//! A game being played on a screen: input in, moves and scenes out.

use tinygames_core::{Chance, Ending, Game, GivenError, History};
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

/// A history, and the screen that shows it.
pub struct Session<S: Screen> {
    history: History<S::Game>,
    /// Kept, because every frame reads it and a view can be costly to make.
    view: View<S>,
    screen: S,
    /// Whether chance is the player's to give, and not the seed's.
    is_followed: bool,
    /// The move that has been chosen, and waits for its chance.
    waiting: Option<Move<S>>,
}

impl<S: Screen> Session<S> {
    /// Shows a game, with the half-made move that [`Screen::draft`] gave.
    pub fn new(history: History<S::Game>, draft: &str) -> Self {
        let view = history.view();
        let mut screen = S::new(&view);
        screen.restore(draft, &view);
        Self { history, view, screen, is_followed: false, waiting: None }
    }

    /// The same session, in which a move that meets chance waits for [`Session::play_given`], or not.
    #[must_use]
    pub fn followed(self, is_followed: bool) -> Self {
        Self { is_followed, ..self }
    }

    /// The move that has been chosen in a followed game, and waits for its chance.
    pub fn waiting(&self) -> Option<Move<S>> {
        self.waiting
    }

    /// Forgets the move that waits for its chance.
    pub fn cancel_waiting(&mut self) {
        self.waiting = None;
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
        self.screen.draft() != S::new(&self.view).draft()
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
        if self.is_followed && self.holds_back(mv) {
            return Outcome::default();
        }
        match self.history.play(mv) {
            Ok(events) => Outcome::of(Change::Move, self.show(mv, &events, now)),
            Err(refusal) => Outcome::refusal(S::Game::refused(&refusal)),
        }
    }

    /// Readies a followed game for a move. True if that has to wait for its chance.
    fn holds_back(&mut self, mv: Move<S>) -> bool {
        if self.history.game().clone().play_quietly(mv).is_err() {
            return false;
        }
        if let Some((chance, &last)) = S::ENTRY
            .and_then(|entry| entry.chance_in_hindsight(&self.history, mv))
            .zip(self.history.moves().last())
        {
            let mut history = self.history.clone();
            if history.undo() && history.play_given(last, Some(chance)).is_ok() {
                self.history = history;
            }
        }
        self.waiting = Some(mv).filter(|&mv| <S::Game as Game>::Chance::follows(self.history.game(), mv));
        self.waiting.is_some()
    }

    /// Makes a move with the chance that the player has given.
    pub fn play_given(
        &mut self,
        mv: Move<S>,
        chance: <S::Game as Game>::Chance,
        now: Millis,
    ) -> Result<Outcome, GivenError<S::Game>> {
        let events = self.history.play_given(mv, Some(chance))?;
        self.waiting = None;
        Ok(Outcome::of(Change::Move, self.show(mv, &events, now)))
    }

    /// Takes back part of a half-made move, or else the last move.
    pub fn undo(&mut self) -> Outcome {
        self.waiting = None;
        if let Some(said) = self.screen.take_back() {
            return Outcome::ticked(Change::Screen, said);
        }
        let Some(&mv) = self.history.moves().last() else {
            return Outcome::refusal(rules::nothing_to_undo());
        };
        self.history.undo();
        self.view = self.history.view();
        self.screen.undone(mv, &self.view);
        Outcome::ticked(Change::Undo, rules::undone(self.history.game().score()))
    }

    /// Makes the move last undone.
    pub fn redo(&mut self, now: Millis) -> Outcome {
        self.waiting = None;
        match self.history.redo_with_events() {
            Some((mv, events)) => Outcome::of(Change::Redo, self.show(mv, &events, now)),
            None => Outcome::refusal(rules::nothing_to_redo()),
        }
    }

    /// Jumps to the position after `played` moves of the line.
    pub fn seek(&mut self, played: usize) {
        self.waiting = None;
        self.history.seek(played);
        self.view = self.history.view();
        self.screen = S::new(&self.view);
    }

    /// Whether [`Session::undo`] has something to take back.
    pub fn can_undo(&self) -> bool {
        self.screen.can_take_back() || !self.history.moves().is_empty()
    }

    /// Whether [`Session::redo`] has a move to make.
    pub fn can_redo(&self) -> bool {
        self.history.moves().len() < self.history.line().len()
    }

    /// One line on what to do next.
    pub fn prompt(&self) -> Message {
        self.screen.prompt(&self.view)
    }

    /// A few words on how the game ended, if it has.
    pub fn verdict(&self) -> Option<Message> {
        self.history.game().ending().map(|ending| match ending {
            Ending::Finished => S::verdict(&self.view),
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
