//! A game being stepped through beside the coach's review of it.

mod view;

use tinygames_core::Game;
use tinygames_saves::Puzzle;
use tinygames_text::{page, practice, review};
use tinygames_ui::{Marks, Screen};

use crate::{
    kit::{
        Action, Board, Context, Event, Feature, Focus, Job, Keystroke, LessonPlan, Request, Route, Stored,
        Transition, Viewed,
        course::{self, Outline},
        playback::{self, Playback},
        review_request::ReviewRequest,
    },
    protocol::{Answer, Note, Question, Report, Ticket},
};

/// The game, and its review as far as that has got.
pub struct Review<S: Screen> {
    playback: Playback<S>,
    request: ReviewRequest,
    report: Option<Report>,
    /// Whether the player has yet to move about, so that the board is that of the summary.
    is_at_summary: bool,
    /// What the coach says of the position shown.
    note: Note,
    note_request: Option<Request>,
    /// The place of a lesson that was asked for before the review was whole.
    wanted_lesson: Option<usize>,
    /// The storing of its mistakes as puzzles.
    puzzles_job: Option<Ticket>,
    chapters: Vec<Outline>,
}

/// What can be done in a review.
#[derive(Debug, Clone, PartialEq)]
pub enum Msg {
    /// Moves about in the game.
    Playback(playback::Msg),
    /// Goes to the move at this index, from far down the report.
    Look(usize),
    /// Starts the lesson at this place.
    Lesson(usize),
    /// Opens the chapter with this id.
    Chapter(String),
    /// Drops the review, which leaves the replay.
    Cancel,
}

impl<S: Screen> Review<S> {
    /// The board starts on how the game ended, and goes to the move that the summary speaks of once that is known.
    pub(crate) fn open(game: Viewed, cx: &mut Context) -> Option<Self> {
        let is_at_summary = game.position.is_none();
        let playback = Playback::open(game, usize::MAX, cx)?;
        let request = ReviewRequest::start::<S::Game>(playback.game.clone(), cx);
        let (report, note, note_request, wanted_lesson, puzzles_job) = Default::default();
        Some(Self {
            playback,
            request,
            report,
            is_at_summary,
            note,
            note_request,
            wanted_lesson,
            puzzles_job,
            chapters: course::chapters(S::Game::SLUG),
        })
    }

    fn back_to_replay(&self) -> Transition {
        Transition::Replace(Route::Replay(self.playback.viewed()))
    }

    /// Asks about the position shown, once the coach has the game. At the end, and at first, the summary speaks instead.
    fn ask_for_note(&mut self, cx: &mut Context) {
        let Viewed { record, rivals, .. } = &self.playback.game;
        let is_wanted = self.report.is_some() && !self.is_at_summary && self.playback.session.can_redo();
        let question = || Question::<()>::Note { record: record.clone(), position: self.playback.position() };
        (self.note, self.note_request) =
            (Note::default(), is_wanted.then(|| Request::ask(&question(), rivals, cx)));
    }

    fn steer(&mut self, msg: playback::Msg, cx: &mut Context) -> Transition {
        let next = self.playback.update(msg, cx);
        if !matches!(msg, playback::Msg::Speed(_) | playback::Msg::TakeOver | playback::Msg::Edit) {
            self.is_at_summary = false;
            self.ask_for_note(cx);
        }
        next
    }

    fn take_report(&mut self, mut report: Report, cx: &mut Context) -> Transition {
        if !self.request.is_own && report.progress.is_none() {
            // An exact account speaks to the one who played.
            (report.puzzles, report.account) =
                (Vec::new(), if report.exact { report.fortune.clone() } else { report.account.clone() });
        }
        let report = self.report.insert(report);
        if report.progress.is_some() {
            return Transition::Stay;
        }
        if !report.puzzles.is_empty() {
            let (mut history, today) = (self.playback.session.history().clone(), cx.device.now().day);
            let puzzles = report.puzzles.iter().map(|&index| Puzzle::of_mistake(&mut history, index, today));
            self.puzzles_job = Some(cx.store(Job::AddPuzzles(puzzles.collect())));
        }
        cx.announce(
            review::ready()
                .then(report.headline.clone())
                .then(report.verdict.clone())
                .then(report.account.clone()),
        );
        let key_move = report.key_move.clone().filter(|_| self.is_at_summary);
        self.ask_for_note(cx);
        // The best move is not marked, since it may be the answer to a lesson.
        if let Some((index, played)) = key_move {
            self.playback.session.seek(index);
            self.note.played = played;
        }
        self.wanted_lesson.take().map_or(Transition::Stay, |place| self.start_lesson(place, cx))
    }

    fn start_lesson(&mut self, place: usize, cx: &mut Context) -> Transition {
        let Some(Report { lessons, .. }) = self.report.as_ref().filter(|_| !self.request.is_waiting()) else {
            self.wanted_lesson = Some(place);
            return Transition::Stay;
        };
        let Some(decision) = lessons.get(place) else {
            cx.announce(page::back_to_review());
            return Transition::Stay;
        };
        self.playback.stop();
        let game = Viewed { position: Some(decision.index), ..self.playback.game.clone() };
        Transition::Push(Route::Exercise(LessonPlan {
            game,
            played: decision.label.clone(),
            place,
            count: lessons.len(),
        }))
    }
}

impl<S: Screen, P> Feature<P> for Review<S> {
    type Msg = Msg;

    fn update(&mut self, msg: Msg, _: &mut P, cx: &mut Context) -> Transition {
        match msg {
            Msg::Playback(msg) => self.steer(msg, cx),
            Msg::Look(index) => {
                let next = self.steer(playback::Msg::Seek(index), cx);
                cx.focus = Some(Focus::Timeline);
                next
            }
            Msg::Lesson(place) => self.start_lesson(place, cx),
            Msg::Chapter(id) => {
                self.playback.stop();
                Transition::Push(Route::Chapter(id, None))
            }
            Msg::Cancel => self.back_to_replay(),
        }
    }

    fn on_event(&mut self, event: &Event, _: &mut P, cx: &mut Context) -> Transition {
        if self.playback.on_event(event, cx) {
            self.ask_for_note(cx);
        }
        if let Some(Answer::Note(note)) =
            self.note_request.as_mut().and_then(|request| request.answer(event, cx))
        {
            if !self.playback.is_running() && !self.request.is_waiting() {
                cx.announce(note.said.clone().then(note.why.clone()));
            }
            self.note = note;
        }
        if let Event::LessonDone(place) = event {
            self.playback.game.lessons_done.push(*place);
        }
        if let Some(Stored::Written(Err(_))) = event.stored(self.puzzles_job) {
            cx.notify(practice::not_saved());
        }
        match self.request.on_event(event, cx) {
            Some(Ok(report)) => self.take_report(report, cx),
            Some(Err(notice)) => {
                cx.notify(notice);
                self.back_to_replay()
            }
            None => Transition::Stay,
        }
    }

    fn on_key(&self, key: Keystroke, _: &P) -> Option<Action<Msg>> {
        Some(self.playback.on_key(key)?.map(Msg::Playback))
    }

    fn board<'a>(&'a self, _: &'a P) -> Option<Board<'a>> {
        let marks = Marks { best: Some(self.note.best.as_str()), played: Some(self.note.played.as_str()) };
        Some(Board { marks, ..Board::new(&self.playback.session, false) })
    }

    fn route(&self) -> Option<Route> {
        let viewed = self.playback.viewed();
        Some(Route::Review(Viewed { position: viewed.position.filter(|_| !self.is_at_summary), ..viewed }))
    }
}
