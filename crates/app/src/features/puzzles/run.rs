//! Which puzzle comes next, and what is stored of how each went. None of it depends on the game.

use std::collections::VecDeque;

use tinygames_coach::puzzle::{RatedPuzzle, Wish};
use tinygames_saves::{
    Puzzle, Puzzles,
    learning::{Attempt, Entry},
    link::{Link, with_flag},
};
use tinygames_text::{Message, learn, practice};

use crate::{
    kit::{Context, Event, Job, Request, Route, Shared, Site, Stored, course, learning::Learning, words},
    protocol::{Answer, FreshPuzzle, Question, Rivals, Ticket},
};

/// What is to go on the board.
#[derive(Debug, PartialEq)]
pub enum Next {
    /// Nothing new, for now.
    Nothing,
    /// [`Run::current`], with this task.
    Puzzle(Message),
    /// Nothing, since the coach has failed.
    Failed,
}

pub struct Run {
    wanted: Puzzles,
    learning: Learning,
    due: VecDeque<Puzzle>,
    /// How many were due at the start.
    total: usize,
    request: Option<Request>,
    /// A puzzle from the stock that has yet to be tried, and so is stored nowhere.
    untried: Option<FreshPuzzle>,
    /// The puzzle on the board, with what the stock knows of it.
    current: Option<(Puzzle, Option<RatedPuzzle>)>,
    /// What the header calls it.
    pub name: Message,
    /// What it has done to the player's rating.
    rated: Message,
    /// The storing of how it went.
    job: Option<Ticket>,
}

impl Run {
    pub fn start(
        slug: &'static str,
        mut wanted: Puzzles,
        untried: Option<FreshPuzzle>,
        cx: &mut Context,
    ) -> Self {
        if let Puzzles::Rated(theme) = &mut wanted
            && let Some(unknown) = theme.take_if(|theme| !course::themes(slug).contains(&theme.as_str()))
        {
            cx.notify(learn::no_such_theme(&unknown));
        }
        let day = if let Puzzles::Daily(Some(day)) = wanted { day } else { cx.device.now().day };
        let (learning, name) = (Learning::start(slug, day, cx), practice::puzzles());
        let (due, total, request, current, rated, job) = Default::default();
        Self { wanted, learning, due, total, request, untried, current, name, rated, job }
    }

    pub fn is_waiting(&self) -> bool {
        self.current.is_none() || self.request.is_some()
    }

    /// The puzzle on the board, and the poor move that it invites.
    pub fn current(&self) -> Option<(&Puzzle, Option<String>)> {
        self.current
            .as_ref()
            .map(|(puzzle, rated)| (puzzle, rated.as_ref().map(|rated| rated.tempting.clone())))
    }

    fn is_daily(&self) -> bool {
        matches!(self.wanted, Puzzles::Daily(_))
    }

    pub fn on_event(&mut self, event: &Event, cx: &mut Context) -> Next {
        if let Some(Stored::Written(Err(_))) = event.stored(self.job) {
            cx.notify(practice::not_saved());
        }
        let was_known = self.learning.is_known;
        self.learning.on_event(event, cx);
        if self.learning.is_known && !was_known {
            return self.begin(cx);
        }
        let Some(request) = &mut self.request else { return Next::Nothing };
        match request.answer(event, cx) {
            Some(Answer::Puzzle(fresh)) => self.set_fresh(fresh),
            _ if request.has_failed() => Next::Failed,
            _ => Next::Nothing,
        }
    }

    fn begin(&mut self, cx: &mut Context) -> Next {
        if self.learning.puzzles.is_none() {
            cx.notify(practice::not_read());
        }
        match self.wanted {
            Puzzles::Practice => self.due = self.learning.due(self.learning.day).cloned().collect(),
            Puzzles::Daily(_) => self.due.extend(self.learning.daily().cloned()),
            Puzzles::Rated(_) => {}
        }
        self.total = self.due.len();
        self.bring_next(cx)
    }

    /// Leaves the puzzle on the board. Rated ones follow a date's.
    pub fn advance(&mut self, cx: &mut Context) -> Next {
        if self.is_daily() {
            (self.wanted, self.total) = (Puzzles::Rated(None), 0);
        }
        self.untried
            .take_if(|fresh| self.current.as_ref().is_some_and(|(puzzle, _)| puzzle.record == fresh.record));
        self.bring_next(cx)
    }

    fn bring_next(&mut self, cx: &mut Context) -> Next {
        if let Some(puzzle) = self.due.pop_front() {
            let name = practice::own_puzzle(self.total - self.due.len(), self.total);
            let lead =
                if puzzle.mistake.is_some() { practice::from_your_game() } else { practice::seen_before() };
            return self.set((puzzle, None), name, lead);
        }
        if let Some(fresh) = self.untried.take() {
            return self.set_fresh(fresh);
        }
        let progress = &self.learning.progress;
        let question = match &self.wanted {
            Puzzles::Daily(_) => Question::<()>::DailyPuzzle(self.learning.day.count()),
            wanted => Question::Puzzle(Wish {
                rating: progress.rating().value,
                theme: if let Puzzles::Rated(theme) = wanted { theme.clone() } else { None },
                seen: progress.seen().iter().copied().collect(),
                lot: cx.device.random().get(),
            }),
        };
        self.request = Some(Request::ask(&question, &Rivals::default(), cx));
        Next::Nothing
    }

    fn set_fresh(&mut self, fresh: FreshPuzzle) -> Next {
        let Learning { slug, day, .. } = self.learning;
        let lead = match (std::mem::take(&mut self.total), &self.wanted) {
            (0, Puzzles::Practice) if self.current.is_none() => practice::none_due(),
            (0, _) => Message::default(),
            _ => practice::no_more_due(),
        };
        let name = match &self.wanted {
            Puzzles::Rated(Some(theme)) => course::theme_name(slug, theme),
            _ => practice::rated_puzzle(fresh.rated.rating),
        };
        // A date's puzzle is found again from its date.
        self.untried = Some(fresh.clone()).filter(|_| !self.is_daily());
        let puzzle = Puzzle { daily: self.is_daily().then_some(day), ..Puzzle::new(slug, fresh.record, day) };
        self.set((puzzle, Some(fresh.rated)), name, lead)
    }

    fn set(&mut self, current: (Puzzle, Option<RatedPuzzle>), name: Message, lead: Message) -> Next {
        let (puzzle, is_daily) = (&current.0, self.is_daily());
        let lead = if is_daily { practice::daily_lead(puzzle.goes > 0) } else { lead };
        let task = lead.then(practice::find(puzzle.mistake.is_some()));
        self.name = if is_daily { practice::daily_puzzle(self.learning.day.number()) } else { name };
        (self.current, self.request, self.rated) = (Some(current), None, Message::default());
        Next::Puzzle(task)
    }

    /// Stores how the first try at the puzzle on the board went.
    pub fn count(&mut self, is_solved: bool, cx: &mut Context) {
        let (Some((puzzle, rated)), now) = (&mut self.current, cx.device.now()) else { return };
        self.untried.take_if(|fresh| fresh.record == puzzle.record);
        if puzzle.count_go(is_solved, now.day) && !puzzle.is_spent() {
            self.job = Some(cx.store(Job::StorePuzzle(puzzle.clone())));
        }
        let Some(rated) = rated else { return };
        let progress = &self.learning.progress;
        if progress.seen().contains(&rated.id()) {
            self.rated = practice::not_rated();
            return;
        }
        let (before, time) = (progress.rating().value, progress.next_time(now.time));
        let attempt =
            Attempt { time, puzzle: rated.id(), rating: rated.rating, theme: rated.theme.clone(), is_solved };
        self.learning.add(Entry::Puzzle(attempt), cx);
        let after = self.learning.progress.rating().value;
        let sign = if is_solved { '+' } else { '−' };
        self.rated = practice::rating_change(after, &format!("{sign}{}", after.abs_diff(before)));
    }

    /// What the puzzle on the board has done to the rating, and when it will be back.
    pub fn outlook(&self) -> Message {
        self.rated.clone().then(match &self.current {
            Some((puzzle, _)) if !puzzle.is_learnt() => practice::comes_back(puzzle.wait()),
            Some((puzzle, _)) if puzzle.goes > 1 => practice::learnt(),
            _ => Message::default(),
        })
    }

    /// How a date's puzzle went, with its link, once it has been tried. It holds nothing of the position.
    pub fn shared(&self, site: &Site) -> Option<Shared> {
        let (puzzle, _) = self.current.as_ref().filter(|(puzzle, _)| self.is_daily() && puzzle.goes > 0)?;
        let Learning { slug, day, .. } = self.learning;
        let link = Link {
            game: slug.to_owned(),
            rest: with_flag(String::new(), &Puzzles::Daily(Some(day)).query()),
        };
        let text = practice::shared_puzzle(words::title(slug), day.number(), puzzle.solves == puzzle.goes);
        Some(Shared { text: text.into(), url: link.address(&site.address) })
    }

    pub fn route(&self) -> Route {
        Route::Puzzles(self.wanted.clone(), self.untried.clone())
    }
}
