//! A daily on the board: its par, and the turn of the date.

use tinygames_core::{Game, History, table::Level};
use tinygames_saves::{Day, Setup, daily};
use tinygames_ui::Screen;

use crate::{
    kit::{Change, Context, Draw, Event, Feature, NewGame, NoMsg, OwnGame, Request, Route, Transition},
    protocol::{Answer, Question, Rivals, Ticket},
};

/// How often a daily looks at the date, in milliseconds.
const DATE_EVERY: u32 = 30_000;
/// Whose score is par. It is a rung of the game's ladder, and so one that a person can learn to match.
const PAR: Level = Level::Medium;

/// What is being found out about it. Nobody has asked for par, so if it cannot be had it is left out with no notice.
#[derive(Default)]
pub struct Daily {
    request: Option<Request>,
    date_timer: Option<Ticket>,
}

impl<S: Screen> Feature<OwnGame<S>> for Daily {
    type Msg = NoMsg;

    fn on_event(&mut self, event: &Event, game: &mut OwnGame<S>, cx: &mut Context) -> Transition {
        let day = Setup::repeating(game.history()).day().filter(|_| game.origin().can_count());
        if let Event::Game(Change::Opened) = event {
            (*self, game.par) =
                (Self::default(), day.and_then(|day| daily::par(&*cx.device, S::Game::SLUG, day)));
        }
        let Some(day) = day else { return Transition::Stay };
        if self.date_timer.is_none() || event.ends(self.date_timer) {
            self.date_timer = Some(cx.wait(DATE_EVERY));
        }
        let is_begun = !game.history().line().is_empty() || game.session().has_draft();
        if is_begun && game.par.is_none() && tinygames_coach::has_coach(S::Game::SLUG) {
            self.work_out_par(event, day, game, cx);
        }
        let is_stale =
            game.is_todays && !is_begun && day != cx.device.now().day && !cx.has_dialog && !cx.is_covered;
        if is_stale && matches!(event, Event::Timer(_) | Event::Visible(true)) {
            return Transition::Go(Route::Play(NewGame::Address("?daily".to_owned())));
        }
        Transition::Stay
    }
}

impl<S: Screen> Draw<OwnGame<S>> for Daily {}

impl Daily {
    fn work_out_par<S: Screen>(&mut self, event: &Event, day: Day, game: &mut OwnGame<S>, cx: &mut Context) {
        let record = match self.request.as_mut().map(|request| request.on_event(event, cx)) {
            None => game.history().part(0..0).to_text(),
            Some(Some(Ok(Answer::Played(record)))) => record,
            Some(_) => return,
        };
        match History::<S::Game>::from_record(&record).ok().filter(|played| played.game().is_over()) {
            None => {
                self.request = Some(Request::ask(
                    &Question::<()>::OpponentsGame { record, level: PAR },
                    &Rivals::default(),
                    cx,
                ))
            }
            Some(played) => {
                game.par = Some(played.game().score());
                if day == cx.device.now().day {
                    daily::note_par(&*cx.device, S::Game::SLUG, day, played.game().score());
                }
            }
        }
    }
}
