//! A table at which seats take turns: it hands the board from seat to seat, and has the computers play.

mod view;

use tinygames_text::{Message, together};
use tinygames_ui::{Key, Screen};

use crate::{
    kit::{
        Action, Change, Context, Event, Feature, Focus, Keystroke, NoMsg, OwnGame, Request, Transition,
        chances::Chances,
    },
    protocol::{Answer, Question, Ticket},
};

/// The milliseconds for which a move stays in sight before the next seat has the board, or the computer goes on.
/// That is far longer than a double tap.
const AFTER_A_MOVE: u32 = 1000;
/// The milliseconds for which the computer shows what it is about to do.
const BEFORE_A_MOVE: u32 = 500;

/// What goes on between one person's turn and the next.
#[derive(Default)]
pub struct Turns {
    wait: Option<Wait>,
    /// What the seat on the board has just done, if anything.
    said: Message,
    /// Whether the computers are finishing their turns at once.
    is_skipping: bool,
    chances: Chances,
}

/// A time in which no person may move.
enum Wait {
    /// The last move stays in sight until this timer runs out.
    Pause(Ticket),
    /// The coach is choosing the computer's move, or has failed to.
    Thinking(Request),
    /// That move is made when this timer runs out.
    Showing(Ticket, String),
}

/// Has the computers finish their turns at once. After a failure it has the coach try again.
#[derive(Debug, Clone, PartialEq)]
pub struct Skip;

/// The dialog with a table's whole sheet.
pub struct ScoreSheet(pub(crate) Chances);

fn is_computers<S: Screen>(game: &OwnGame<S>) -> bool {
    game.seating.as_ref().is_some_and(|seating| seating.seat().player.level.is_some())
}

impl<S: Screen> Feature<OwnGame<S>> for Turns {
    type Msg = Skip;

    fn update(&mut self, _: Skip, game: &mut OwnGame<S>, cx: &mut Context) -> Transition {
        match &mut self.wait {
            _ if !is_computers(game) => {}
            Some(Wait::Thinking(request)) if request.has_failed() => request.retry(cx),
            Some(_) => {
                self.is_skipping = true;
                self.end_wait(game, cx);
            }
            None => {}
        }
        Transition::Stay
    }

    fn on_event(&mut self, event: &Event, game: &mut OwnGame<S>, cx: &mut Context) -> Transition {
        match event {
            Event::Game(Change::Opened) => *self = Self::default(),
            Event::Game(Change::Stepped) => (self.wait, self.is_skipping) = (None, false),
            _ => {}
        }
        let Some(seating) = game.seating.as_ref().filter(|seating| !seating.table.is_duel()) else {
            return Transition::Stay;
        };
        self.chances.on_event(event, &seating.table, cx);
        let is_turn_over = seating.on_board != seating.table.turn();
        match &mut self.wait {
            // A grade stays for long enough to be read.
            Some(Wait::Pause(timer)) if matches!(event, Event::Graded) => *timer = cx.wait(2 * AFTER_A_MOVE),
            Some(Wait::Pause(timer) | Wait::Showing(timer, _)) if event.ends(*timer) => {
                if cx.has_dialog || cx.is_covered {
                    *timer = cx.wait(AFTER_A_MOVE);
                } else {
                    self.end_wait(game, cx);
                }
            }
            Some(Wait::Thinking(request)) => {
                if let Some(Answer::Move(mv)) = request.answer(event, cx) {
                    self.show(mv, game, cx);
                }
            }
            Some(_) => {}
            None if game.is_persons_turn() || game.is_away() && !is_turn_over => {}
            None if is_turn_over => self.pause(game, cx),
            None => {
                self.said = Message::default();
                self.go_on(game, cx);
            }
        }
        Transition::Stay
    }

    fn on_key(&self, key: Keystroke, _: &OwnGame<S>) -> Option<Action<Skip>> {
        (self.wait.is_some() && matches!(key.key, Some(Key::Space | Key::Enter))).then_some(Action::Own(Skip))
    }
}

impl Turns {
    fn pause<S: Screen>(&mut self, game: &OwnGame<S>, cx: &mut Context) {
        let name = game.seating.as_ref().map(|seating| seating.name_on_board()).unwrap_or_default();
        self.said = together::did(name, cx.take_last_response());
        self.wait = Some(Wait::Pause(cx.wait(AFTER_A_MOVE)));
    }

    fn end_wait<S: Screen>(&mut self, game: &mut OwnGame<S>, cx: &mut Context) {
        match &self.wait {
            Some(Wait::Pause(_)) => self.go_on(game, cx),
            Some(Wait::Showing(_, mv)) => self.play(&mv.clone(), game, cx),
            Some(Wait::Thinking(_)) | None => {}
        }
    }

    /// Gives the board to the seat whose turn it is, and starts a computer on its move.
    fn go_on<S: Screen>(&mut self, game: &mut OwnGame<S>, cx: &mut Context) {
        let is_handed_over = game.hand_over(cx);
        let level =
            game.seating.as_ref().and_then(|seating| seating.seat().player.level).filter(|_| !game.is_over());
        self.is_skipping &= level.is_some();
        if is_handed_over || self.is_skipping {
            self.said = Message::default();
        }
        if is_handed_over && !self.is_skipping && !game.is_away() {
            cx.announce_move(game.prompt());
        }
        self.wait = level.map(|level| {
            let question = Question::Opponent { view: game.session().view(), level };
            Wait::Thinking(Request::ask(&question, &game.rivals(), cx))
        });
        if self.wait.is_none() {
            (cx.status, cx.focus) = (None, Some(Focus::Board));
        }
    }

    fn show<S: Screen>(&mut self, mv: String, game: &mut OwnGame<S>, cx: &mut Context) {
        if self.is_skipping {
            return self.play(&mv, game, cx);
        }
        game.suggest(&mv, cx);
        self.wait = Some(Wait::Showing(cx.wait(BEFORE_A_MOVE), mv));
    }

    fn play<S: Screen>(&mut self, mv: &str, game: &mut OwnGame<S>, cx: &mut Context) {
        let outcome = game.play_coached(mv, cx);
        if self.is_skipping {
            return self.go_on(game, cx);
        }
        cx.respond(outcome);
        self.pause(game, cx);
    }
}

impl<S: Screen> Feature<OwnGame<S>> for ScoreSheet {
    type Msg = NoMsg;

    fn on_event(&mut self, event: &Event, game: &mut OwnGame<S>, cx: &mut Context) -> Transition {
        game.seating.iter().for_each(|seating| self.0.on_event(event, &seating.table, cx));
        Transition::Stay
    }
}
