//! Every seat's review, side by side. It has a copy of its table, and so can alter no game.

use tinygames_core::{Game, table::Table};
use tinygames_text::{Message, Roster, page};
use tinygames_ui::Screen;

use super::{app::App, dialog::Dialog, mode::Mode};
use crate::protocol::{Answer, Question, Report, Ticket};

/// A table's reviews, as far as they have got. The page keeps them while one seat's review is open.
pub(super) struct Comparison<G: Game> {
    pub table: Table<G>,
    pub roster: Roster,
    /// The table's text, if it came by a link.
    pub shared: Option<String>,
    /// Those of the first seats.
    pub reports: Vec<Report>,
    /// How many percent of the next seat's are done.
    progress: u8,
    awaited: Option<Ticket>,
    pub has_failed: bool,
    /// The seat whose review has taken the dialog's place.
    pub reviewed: Option<usize>,
}

impl<G: Game> Comparison<G> {
    /// How many percent of the work are done, until it all is.
    pub fn progress(&self) -> Option<usize> {
        let (done, all) = (self.reports.len(), self.table.seats().len());
        (done < all).then(|| (100 * done + usize::from(self.progress)) / all)
    }

    /// Who played best, and where luck is known exactly, who had most of it.
    pub fn findings(&self) -> Message {
        let merits = self.reports.iter().map(|report| (report.accuracy, report.exact.then_some(report.luck)));
        self.roster.findings(&Vec::from_iter(merits))
    }

    /// Whether it is a table that was shared before its end.
    pub fn can_play_on(&self) -> bool {
        self.shared.is_some() && !self.table.is_duel() && !self.table.is_over()
    }

    /// Whether the review that is open is of a game that nobody here played.
    pub fn is_of_a_stranger(&self) -> bool {
        self.reviewed.is_some_and(|place| {
            let is_rival = self.table.is_duel() && place == Table::<G>::RIVAL;
            self.shared.is_some() || is_rival || self.table.seats()[place].player.level.is_some()
        })
    }
}

impl<G: Game, S: Screen<Game = G>> App<S> {
    pub(super) fn compare(&mut self, table: Table<G>, shared: Option<String>) {
        let roster = if shared.is_some() { Roster::shared } else { Roster::own }(table.standings());
        let (reports, progress, awaited, has_failed, reviewed) = Default::default();
        self.comparison =
            Some(Comparison { table, roster, shared, reports, progress, awaited, has_failed, reviewed });
        (self.mode, self.dialog) = (Mode::default(), Some(Dialog::Comparison));
    }

    /// Compares the seats of the player's game. False if it has none, or if that would give away a rival's moves.
    pub(super) fn compare_own_seats(&mut self) -> bool {
        let table =
            self.game.seating.as_ref().filter(|_| self.mode.is_own_game()).map(|seating| &seating.table);
        let table =
            table.filter(|table| !table.is_duel() || table.is_over() && !table.awaits_rival()).cloned();
        table.map(|table| self.compare(table, None)).is_some()
    }

    /// Reviews one seat after another while the dialog is open, and comes back to it from a seat's own review.
    pub(super) fn keep_comparing(&mut self) {
        let Some(comparison) = &mut self.comparison else { return };
        if self.dialog.is_none() && self.mode.is_own_game() && comparison.reviewed.take().is_some() {
            self.dialog = Some(Dialog::Comparison);
        }
        let next = comparison.table.seats().get(comparison.reports.len());
        match (&self.dialog, next) {
            (Some(Dialog::Comparison), Some(seat))
                if comparison.awaited.is_none() && !comparison.has_failed =>
            {
                let question = Question::Review { record: seat.history.record(), stored: None };
                comparison.awaited = Some(self.context.ask(question));
            }
            (Some(Dialog::Comparison), _) => {}
            _ if comparison.reviewed.is_some() && self.mode.replay().is_some() => comparison.awaited = None,
            _ => self.comparison = None,
        }
    }

    pub(super) fn comparison_awaits(&self, ticket: Ticket) -> bool {
        self.comparison.as_ref().is_some_and(|comparison| comparison.awaited == Some(ticket))
    }

    pub(super) fn answered_comparison(&mut self, answer: Answer) {
        let Some(comparison) = &mut self.comparison else { return };
        comparison.progress = match answer {
            Answer::Review(report) if report.progress.is_none() => {
                comparison.reports.push(*report);
                (comparison.progress, comparison.awaited) = (0, None);
                return;
            }
            Answer::Review(report) => report.progress.unwrap_or_default(),
            Answer::Working(percent) => percent,
            Answer::Failed(cause) => {
                return self.give_up_on_coach(page::coach_could_not_answer().then(cause));
            }
            _ => return,
        };
        comparison.awaited = Some(self.context.ask(Question::More));
    }

    pub(super) fn review_seat(&mut self, place: usize) {
        let Some(comparison) = &mut self.comparison else { return };
        let Some(seat) = comparison.table.seats().get(place) else { return };
        self.mode = Mode::viewing(seat.history.standing(), true, &mut self.context);
        (comparison.reviewed, self.dialog) = (Some(place), None);
    }

    /// Goes on with a table that was shared before its end.
    pub(super) fn play_on_at_shared_table(&mut self) {
        let Some(Comparison { table, .. }) = self.comparison.take_if(|comparison| comparison.can_play_on())
        else {
            return;
        };
        let has_real_dice = table.seats().iter().any(|seat| seat.history.is_entered());
        self.start_table(table, has_real_dice);
    }
}
