//! Keeps a table going: hands the board from seat to seat, and has the computers play.

use tinygames_coach::opponent;
use tinygames_core::{History, table::Table};
use tinygames_saves::Edit;
use tinygames_text::{Message, page, together};
use tinygames_ui::{Screen, first_use::LateBox};

use super::{
    app::App,
    effect::{Effect, Focus},
    grading,
    mode::Mode,
    playing::Playing,
    seating::RivalGame,
};
use crate::protocol::{Answer, Question, Ticket};

/// The milliseconds for which a move stays in sight before the next seat has the board, or the computer goes on.
/// That is far longer than a double tap.
const AFTER_A_MOVE: u32 = 1000;
/// The milliseconds for which the computer shows what it is about to do.
const BEFORE_A_MOVE: u32 = 500;

/// A time in which no person may move.
#[derive(Debug)]
pub struct Wait {
    pub(super) stage: Stage,
    /// What the seat on the board has just done, if anything.
    pub(super) said: Message,
    /// The grade of that move, while the coach is working on it.
    grading: Option<Ticket>,
}

#[derive(Debug, Clone, PartialEq)]
pub(super) enum Stage {
    /// The last move stays in sight until this timer runs out.
    Pause(Ticket),
    /// The coach is choosing the computer's move.
    Thinking(Ticket),
    /// That move is made when this timer runs out.
    Showing(Ticket, String),
    /// The coach has failed.
    Stalled,
}

impl<S: Screen> App<S> {
    fn wait_at(&mut self, stage: Stage, said: Message) {
        let grading =
            if let Mode::Playing(Playing::Grading(ticket)) = self.mode { Some(ticket) } else { None };
        self.mode = Mode::Playing(Playing::Waiting(LateBox::new(Wait { stage, said, grading })));
        self.stage.invalidate();
    }

    pub(super) fn waiting(&self) -> Option<&Wait> {
        if let Mode::Playing(Playing::Waiting(wait)) = &self.mode { Some(wait) } else { None }
    }

    /// Sees to whatever the last input has left for other seats to do.
    pub(super) fn keep_table_going(&mut self) {
        self.keep_rival_going();
        let is_due = self.mode.is_own_game() && self.waiting().is_none() && !self.game.is_over();
        match self.game.seating.as_ref().filter(|_| is_due) {
            Some(seating) if seating.on_board != seating.table.turn() => self.pause_after_move(),
            Some(seating) if seating.seat().player.level.is_some() => self.go_on_at_table(Message::default()),
            _ => {}
        }
    }

    fn pause_after_move(&mut self) {
        let name = self.game.seating.as_ref().map(|seating| seating.name_on_board()).unwrap_or_default();
        let (said, ticket) = (self.context.take_last_response(), self.context.wait(AFTER_A_MOVE));
        self.wait_at(Stage::Pause(ticket), together::did(name, said));
    }

    /// Gives the board to the seat whose turn it is. `said` stays in sight if that is the same seat.
    fn go_on_at_table(&mut self, mut said: Message) {
        let is_handed_over = self.game.hand_over();
        let Some(seating) = &mut self.game.seating else { return };
        let level = seating.seat().player.level.filter(|_| !seating.table.is_over());
        seating.is_skipping &= level.is_some();
        if is_handed_over && !seating.is_skipping {
            said = Message::default();
            self.context.announce_move(self.game.prompt());
        }
        if let Some(level) = level {
            let (view, whim) = (self.game.session().view().clone(), opponent::whim(self.game.history()));
            let ticket = self.context.ask(Question::Opponent { view, level, whim });
            return self.wait_at(Stage::Thinking(ticket), said);
        }
        (self.mode, self.context.status) = (Mode::default(), None);
        self.stage.invalidate();
        if self.dialog.is_none() {
            self.context.emit(Effect::Focus(Focus::Board));
        }
    }

    fn make_computers_move(&mut self, text: &str) {
        let (Ok(mv), now) = (text.parse(), self.context.now) else { return };
        let outcome = self.game.edit(&mut self.context, &mut |session| session.play(mv, now));
        if self.is_skipping() {
            return self.go_on_at_table(Message::default());
        }
        self.context.respond(outcome);
        self.pause_after_move();
    }

    fn is_skipping(&self) -> bool {
        self.game.seating.as_ref().is_some_and(|seating| seating.is_skipping)
    }

    /// Whether the board waits on a computer.
    pub(super) fn can_skip(&self) -> bool {
        let seating = self.game.seating.as_ref().filter(|_| self.waiting().is_some());
        seating.is_some_and(|seating| seating.seat().player.level.is_some())
    }

    /// Has the computers finish their turns at once. After a failure it has the coach try again.
    pub(super) fn skip(&mut self) {
        let Some(stage) = self.waiting().filter(|_| self.can_skip()).map(|wait| wait.stage.clone()) else {
            return;
        };
        self.game.seating.iter_mut().for_each(|seating| seating.is_skipping = stage != Stage::Stalled);
        match stage {
            Stage::Thinking(_) => {}
            Stage::Showing(_, mv) => self.make_computers_move(&mv),
            Stage::Pause(_) | Stage::Stalled => self.go_on_at_table(Message::default()),
        }
    }

    /// A timer has run out. While a dialog is open the table only waits.
    pub(super) fn timer_at_table(&mut self, ticket: Ticket) {
        let Mode::Playing(Playing::Waiting(wait)) = &mut self.mode else { return };
        match &mut wait.stage {
            Stage::Pause(timer) | Stage::Showing(timer, _) if *timer == ticket && self.dialog.is_some() => {
                *timer = self.context.wait(AFTER_A_MOVE)
            }
            Stage::Pause(timer) if *timer == ticket => {
                let said = wait.said.clone();
                self.go_on_at_table(said)
            }
            Stage::Showing(timer, mv) if *timer == ticket => {
                let mv = mv.clone();
                self.make_computers_move(&mv)
            }
            _ => {}
        }
    }

    /// Whether the answer with this ticket is a computer's move or its game, or the grade of a turn's last move.
    pub(super) fn table_awaits(&self, ticket: Ticket) -> bool {
        self.waiting()
            .is_some_and(|wait| wait.stage == Stage::Thinking(ticket) || wait.grading == Some(ticket))
            || self
                .game
                .seating
                .as_ref()
                .is_some_and(|seating| seating.rival_game == RivalGame::Asked(ticket))
    }

    pub(super) fn answered_at_table(&mut self, answer: Answer) {
        let said = self.waiting().map(|wait| wait.said.clone()).unwrap_or_default();
        match answer {
            Answer::Failed(cause) => self.give_up_on_coach(page::coach_could_not_answer().then(cause)),
            Answer::Note(_) => self.show_grade(answer),
            answer if self.waiting().is_none() => self.take_rival_game(answer),
            Answer::Move(mv) if self.is_skipping() => self.make_computers_move(&mv),
            Answer::Move(text) => {
                text.parse().into_iter().for_each(|mv| self.game.suggest(mv));
                let ticket = self.context.wait(BEFORE_A_MOVE);
                self.wait_at(Stage::Showing(ticket, text), said);
            }
            _ if self.can_skip() => self.go_on_at_table(said),
            _ => {}
        }
    }

    /// The grade stands in place of the move, and for long enough to be read.
    fn show_grade(&mut self, answer: Answer) {
        if let Playing::Graded(note) = grading::answered(answer, &mut self.game, &mut self.context) {
            let ticket = self.context.wait(2 * AFTER_A_MOVE);
            self.wait_at(Stage::Pause(ticket), note.said.clone());
        }
    }

    /// Stops the computers until the player goes on.
    pub(super) fn stall_table(&mut self) {
        if self.waiting().is_some_and(|wait| matches!(wait.stage, Stage::Thinking(_))) {
            self.wait_at(Stage::Stalled, Message::default());
        }
        let moves = self.game.history().moves().len();
        self.game.seating.iter_mut().for_each(|seating| seating.rival_game = RivalGame::Failed(moves));
    }

    /// In a duel the computer plays its whole game while the player begins theirs.
    fn keep_rival_going(&mut self) {
        let moves = self.game.history().moves().len();
        let Some(seating) = self.game.seating.as_mut().filter(|seating| seating.table.awaits_rival()) else {
            return;
        };
        let rival = &seating.table.seats()[Table::<S::Game>::RIVAL];
        let is_due = !matches!(seating.rival_game, RivalGame::Asked(_))
            && seating.rival_game != RivalGame::Failed(moves);
        if let Some(level) = rival.player.level.filter(|_| is_due) {
            let question = Question::OpponentsGame { record: rival.history.record(), level };
            seating.rival_game = RivalGame::Asked(self.context.ask(question));
        }
    }

    fn take_rival_game(&mut self, answer: Answer) {
        let Some(seating) = &mut self.game.seating else { return };
        seating.rival_game = RivalGame::Idle;
        let Answer::Played(record) = answer else { return };
        History::from_record(&record).into_iter().for_each(|history| seating.set_rival_game(history));
        if !seating.table.awaits_rival() {
            self.game.save(Edit::Details, &mut self.context);
        }
    }
}
