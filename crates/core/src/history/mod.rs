//! A game with its past: undo, redo and records, written once for every game.

mod entries;

use std::ops::Range;

use crate::{
    Chance, ChanceError, Ending, Game, GivenError, MOVE_LIMIT, MoveError, Options, Position, Record,
    RecordError, Refusal, Seed,
    record::{self, Alteration, Step},
};

/// Moves between checkpoints. An undo replays fewer than this, however long the game.
const CHECKPOINT_EVERY: usize = 32;

/// Options, a seed and a line of moves, with a place in that line.
///
/// A game is *entered* if it starts from a position, or if the chance of some move was given.
#[derive(Debug, Clone, PartialEq)]
pub struct History<G: Game> {
    options: Options<G>,
    seed: Seed,
    /// As [`Record::position`].
    position: String,
    /// The moves played, then those undone.
    line: Vec<G::Move>,
    /// The same moves, each with any chance that was given.
    steps: Vec<Step<G::Move>>,
    /// How many of them come before the first whose chance was given.
    seeded: usize,
    played: usize,
    /// Number `n` is the position after `n * CHECKPOINT_EVERY` moves of `line`, as far as those have been played.
    checkpoints: Vec<G>,
    game: G,
}

impl<G: Game> History<G> {
    /// A new game.
    pub fn new(options: Options<G>, seed: Seed) -> Self {
        Self::starting(G::new(options, seed), options, seed)
    }

    /// A game that starts from a position. The seed settles what is hidden, and all later chance.
    pub fn from_view(view: &G::View, seed: Seed) -> Result<Self, G::Impossible> {
        let start = Self::starting(G::from_view(view, seed)?, G::Position::options(view), seed);
        Ok(Self { position: record::pack_numbers(&G::Position::pack(view)), ..start })
    }

    fn starting(game: G, options: Options<G>, seed: Seed) -> Self {
        let (position, line, steps, seeded, played) = Default::default();
        Self { options, seed, position, line, steps, seeded, played, checkpoints: vec![game.clone()], game }
    }

    /// Plays `moves` from the opening. Fails at the first that the rules refuse.
    pub fn replay(options: Options<G>, seed: Seed, moves: &[G::Move]) -> Result<Self, RecordError> {
        Self::load(&Record::seeded(options, seed, moves))
    }

    /// The game that a record holds. See [`Record::parse`] for what the text may look like.
    pub fn from_record(text: &str) -> Result<Self, RecordError> {
        Self::load(&Record::parse(text)?)
    }

    /// Plays a record through. Fails at the first thing in it that the rules refuse.
    pub fn load(record: &Record<G>) -> Result<Self, RecordError> {
        let mut history = if record.position.is_empty() {
            Self::new(record.options, record.seed)
        } else {
            Self::at_position_of(record)?
        };
        for &step in &record.steps {
            history.take(step)?;
            history.append(step);
        }
        Ok(history)
    }

    /// The game of a record, of which so many moves are in play and the rest are undone. In an entered game those
    /// need not be possible: see [`History::obstacle`].
    pub fn resume(record: &Record<G>, played: usize) -> Result<Self, RecordError> {
        let checked = if record::has_given(&record.steps) { played } else { usize::MAX };
        let (steps, later) = record.steps.split_at(checked.min(record.steps.len()));
        let mut history = Self::load(&Record { steps: steps.to_vec(), ..record.clone() })?;
        history.keep(later);
        if played < history.played {
            history.seek(played);
        }
        Ok(history)
    }

    fn at_position_of(record: &Record<G>) -> Result<Self, RecordError> {
        let view = record.view().ok_or(RecordError::Altered(Alteration::NotAPosition))?;
        Self::from_view(&view, record.seed).map_err(|fault| RecordError::Position(fault.to_string()))
    }

    /// Applies a step of a record to the game. The caller counts it.
    fn take(&mut self, step: Step<G::Move>) -> Result<(), RecordError> {
        if step.chance > 0 {
            return self.take_given(step).map(drop);
        }
        self.game.play_quietly(step.mv).map_err(|refusal| self.refused(refusal))
    }

    fn take_given(&mut self, step: Step<G::Move>) -> Result<Vec<G::Event>, RecordError> {
        let chance = chance_of::<G>(step).ok_or(RecordError::Altered(Alteration::NotAMove))?;
        self.game.play_given(step.mv, &chance).map_err(|error| match error {
            ChanceError::Refused(refusal) => self.refused(refusal),
            error => RecordError::Chance { number: self.played + 1, cause: error.to_string() },
        })
    }

    fn refused(&self, refusal: Refusal<G::Illegal>) -> RecordError {
        RecordError::Refused { number: self.played + 1, cause: refusal.into_any() }
    }

    /// The moves played so far, as one line of URL-safe text.
    pub fn record(&self) -> String {
        self.part(0..self.played).to_text()
    }

    /// A record with only these moves of the line.
    pub fn part(&self, moves: Range<usize>) -> Record<G> {
        let steps = self.steps.get(moves).unwrap_or_default().to_vec();
        Record { options: self.options, seed: self.seed, position: self.position.clone(), steps }
    }

    /// Makes a move, which replaces any that were undone. A refused move changes nothing.
    pub fn play(&mut self, mv: G::Move) -> Result<Vec<G::Event>, Refusal<G::Illegal>> {
        let mut events = self.game.play(mv)?;
        events.extend(self.append(Step { mv, chance: 0 }));
        Ok(events)
    }

    /// As [`History::play`], where this chance follows the move. With none, the seed decides.
    pub fn play_given(
        &mut self,
        mv: G::Move,
        chance: Option<G::Chance>,
    ) -> Result<Vec<G::Event>, GivenError<G>> {
        let Some(chance) = chance else { return self.play(mv).map_err(ChanceError::Refused) };
        let mut events = self.game.play_given(mv, &chance)?;
        events.extend(self.append(Step { mv, chance: chance.pack() + 1 }));
        Ok(events)
    }

    /// As [`History::play`], for a move given as text.
    pub fn play_text(&mut self, text: &str) -> Result<Vec<G::Event>, MoveError<G::Illegal>> {
        self.play(text.parse().map_err(MoveError::Malformed)?).map_err(MoveError::Refused)
    }

    /// Takes back a move. False if there is none.
    pub fn undo(&mut self) -> bool {
        let possible = self.played > 0;
        if possible {
            self.seek(self.played - 1);
        }
        possible
    }

    /// Makes the move last undone. False if there is none.
    pub fn redo(&mut self) -> bool {
        self.redo_with_events().is_some()
    }

    /// As [`History::redo`], giving the move and its events.
    pub fn redo_with_events(&mut self) -> Option<(G::Move, Vec<G::Event>)> {
        let step = *self.steps.get(self.played)?;
        let mut events =
            if step.chance > 0 { self.take_given(step).ok()? } else { self.game.play(step.mv).ok()? };
        events.extend(self.count_move());
        Some((step.mv, events))
    }

    /// Undoes or redoes until `played` moves are in play, or as many as can be.
    pub fn seek(&mut self, played: usize) {
        let target = played.min(self.line.len());
        let checkpoint = (target / CHECKPOINT_EVERY).min(self.checkpoints.len() - 1);
        self.game = self.checkpoints[checkpoint].clone();
        self.played = checkpoint * CHECKPOINT_EVERY;
        while self.played < target && self.take(self.steps[self.played]).is_ok() {
            self.count_move();
        }
    }

    /// The last `count` moves in play, oldest first, each with its events and the points that it made.
    pub fn latest(&self, count: usize) -> Vec<(G::Move, Vec<G::Event>, u64)> {
        let first = self.played.saturating_sub(count);
        let kept = first - first % CHECKPOINT_EVERY..self.played;
        let mut tail = Self {
            line: self.line[kept.clone()].to_vec(),
            steps: self.steps[kept].to_vec(),
            ..Self::starting(self.checkpoints[first / CHECKPOINT_EVERY].clone(), self.options, self.seed)
        };
        tail.seek(first % CHECKPOINT_EVERY);
        let next = || {
            let before = tail.game.score();
            tail.redo_with_events().map(|(mv, events)| (mv, events, tail.game.score() - before))
        };
        std::iter::from_fn(next).collect()
    }

    /// The position now, hidden parts included.
    pub fn game(&self) -> &G {
        &self.game
    }

    /// What the player sees now.
    pub fn view(&self) -> G::View {
        self.game.view()
    }

    /// The game's options.
    pub fn options(&self) -> Options<G> {
        self.options
    }

    /// The game's seed.
    pub fn seed(&self) -> Seed {
        self.seed
    }

    /// The moves in play: those that were made and not undone.
    pub fn moves(&self) -> &[G::Move] {
        &self.line[..self.played]
    }

    /// The *line*: the moves in play, and then those that redo would make.
    pub fn line(&self) -> &[G::Move] {
        &self.line
    }

    /// Whether the line goes on past the moves in play.
    pub fn has_undone(&self) -> bool {
        self.played < self.line.len()
    }

    /// The chance that was given for this move of the line, counted from 0. `None` if the seed decided.
    pub fn given(&self, place: usize) -> Option<G::Chance> {
        chance_of::<G>(*self.steps.get(place)?)
    }

    /// Whether it starts from a position, or chance was given for some move of its line. Its score is then
    /// no match for that of other games, and its seed alone does not repeat it.
    pub fn is_entered(&self) -> bool {
        self.is_from_a_position() || self.seeded < self.steps.len()
    }

    /// Whether it starts from a position, and not from the opening.
    pub fn is_from_a_position(&self) -> bool {
        !self.position.is_empty()
    }

    /// A copy without the moves that were undone.
    #[must_use]
    pub fn standing(&self) -> Self {
        let mut history = self.clone();
        history.forget_undone();
        history
    }

    fn forget_undone(&mut self) {
        self.line.truncate(self.played);
        self.steps.truncate(self.played);
        self.seeded = self.seeded.min(self.played);
        self.checkpoints.truncate(self.played / CHECKPOINT_EVERY + 1);
    }

    /// Adds steps to the end of the line, without playing them.
    fn keep(&mut self, steps: &[Step<G::Move>]) {
        for &step in steps {
            self.seeded += usize::from(step.chance == 0 && self.seeded == self.steps.len());
            self.line.push(step.mv);
            self.steps.push(step);
        }
    }

    /// Writes down a move that the game has just made.
    fn append(&mut self, step: Step<G::Move>) -> Option<G::Event> {
        self.forget_undone();
        self.keep(&[step]);
        self.count_move()
    }

    /// Counts a move, and ends the game if that was the last allowed.
    fn count_move(&mut self) -> Option<G::Event> {
        self.played += 1;
        let last_event =
            (self.played == MOVE_LIMIT && !self.game.is_over()).then(|| self.game.end(Ending::MoveLimit));
        if self.played == self.checkpoints.len() * CHECKPOINT_EVERY {
            self.checkpoints.push(self.game.clone());
        }
        last_event
    }
}

fn chance_of<G: Game>(step: Step<G::Move>) -> Option<G::Chance> {
    G::Chance::unpack(step.chance.checked_sub(1).filter(|&number| number < G::Chance::COUNT)?)
}
