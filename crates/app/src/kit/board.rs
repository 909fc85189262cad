//! The game that is on the board, whichever game it is and whoever's.

use std::any::Any;

use tinygames_core::Game;
use tinygames_text::Message;
use tinygames_ui::{
    Control, Frame, Key, Marks, Outcome, Rect, Scene, Screen, Session, Tip, Via, motion::Millis,
    scene::AccessibleBoard,
};

use super::{
    context::{Context, Display},
    effect::Focus,
    event::BoardInput,
    route::{Route, Transition},
};

/// What a feature puts on the board.
pub struct Board<'a> {
    /// The game and its screen.
    pub session: &'a dyn AnySession,
    /// The moves to point out, in their text form.
    pub marks: Marks<&'a str>,
    /// The places that a hint's reason speaks of.
    pub spots: &'a [[u8; 2]],
    /// Whether it takes moves.
    pub is_live: bool,
    /// What a newcomer is told.
    pub tip: Option<Tip>,
    /// Places that lead elsewhere when they are pressed, whether or not it takes moves. Each has a name.
    pub links: Vec<(Rect, Message, Route)>,
}

/// The id of the first link's control, which is above those of any screen.
const FIRST_LINK: u16 = 1000;

impl<'a> Board<'a> {
    pub(crate) fn new(session: &'a dyn AnySession, is_live: bool) -> Self {
        Self { session, marks: Marks::NONE, spots: &[], is_live, tip: None, links: Vec::new() }
    }

    /// The frame at this time. Its controls are known by their ids.
    pub(crate) fn scene(&self, display: &Display, time: Millis) -> Scene<()> {
        let mut scene = self.session.scene(display, self.marks, self.is_live, time);
        for rect in self.spots.iter().filter_map(|&spot| self.session.spot(display.area, spot)) {
            scene.outline(rect.inset(-2.0), rect.shorter() * 0.14 + 2.0, 3.0, display.scheme.coach);
        }
        if let Some(tip) = &self.tip {
            tip.draw(&mut scene, display.area, &display.scheme);
        }
        for ((rect, name, _), id) in self.links.iter().zip(FIRST_LINK..) {
            scene.controls.retain(|control| !control.rect.contains(rect.centre()));
            scene.control(Control { once: true, ..Control::new(id, *rect, name.clone(), ()) });
        }
        scene
    }

    /// Where an input leads, if it is the press of a link.
    pub(crate) fn link(&self, input: BoardInput) -> Option<Route> {
        let BoardInput::Press(id, _) = input else { return None };
        self.links.get(usize::from(id.checked_sub(FIRST_LINK)?)).map(|(.., route)| route.clone())
    }
}

/// A [`Session`] of any game, so that the page and the shell are written for no one game.
pub trait AnySession: Any {
    /// The frame at this time.
    fn scene(&self, display: &Display, marks: Marks<&str>, is_live: bool, time: Millis) -> Scene<()>;

    /// See [`Screen::spot`].
    fn spot(&self, stage: Rect, spot: [u8; 2]) -> Option<Rect>;

    /// The board for a screen reader.
    fn accessible_board(&self) -> AccessibleBoard;

    /// Whether holding this key repeats its action. `None` if the game does not use it.
    fn repeats(&self, key: Key) -> Option<bool>;

    /// Whether it takes swipes.
    fn swipes(&self) -> bool;

    /// Whether the rules allow the move with this text.
    fn allows(&self, mv: &str) -> bool;

    /// How many moves stand.
    fn position(&self) -> usize;

    /// Whether the game has ended.
    fn is_over(&self) -> bool;

    /// What the player sees, as JSON.
    fn view_as_json(&self) -> String;

    /// The game's record.
    fn record(&self) -> String;
}

fn frame<M: std::str::FromStr>(display: &Display, marks: Marks<&str>, live: bool) -> Frame<M> {
    let [best, played] = [marks.best, marks.played].map(|mv| mv?.parse().ok());
    Frame { stage: display.area, scheme: display.scheme, marks: Marks { best, played }, live }
}

impl<S: Screen> AnySession for Session<S> {
    fn spot(&self, stage: Rect, spot: [u8; 2]) -> Option<Rect> {
        S::spot(self.view(), stage, spot)
    }

    fn scene(&self, display: &Display, marks: Marks<&str>, is_live: bool, time: Millis) -> Scene<()> {
        let (own, mut scene) = (self.scene(&frame(display, marks, is_live), time), Scene::new(time));
        (scene.shapes, scene.cursor, scene.moving) = (own.shapes, own.cursor, own.moving);
        for Control { id, rect, label, pressed, enabled, once, .. } in own.controls {
            scene.control(Control { pressed, enabled, once, ..Control::new(id, rect, label, ()) });
        }
        scene
    }

    fn accessible_board(&self) -> AccessibleBoard {
        self.accessible_board()
    }

    fn repeats(&self, key: Key) -> Option<bool> {
        self.screen().key(key, self.view()).map(|_| S::repeats(key))
    }

    fn swipes(&self) -> bool {
        S::SWIPES
    }

    fn allows(&self, mv: &str) -> bool {
        mv.parse().is_ok_and(|mv| self.history().game().legal_moves().contains(&mv))
    }

    fn position(&self) -> usize {
        self.history().moves().len()
    }

    fn is_over(&self) -> bool {
        self.is_over()
    }

    fn view_as_json(&self) -> String {
        serde_json::to_string(self.view()).unwrap_or_default()
    }

    fn record(&self) -> String {
        self.history().record()
    }
}

/// What input on a session's board means there, if anything.
pub(crate) fn action_of<S: Screen>(
    session: &Session<S>,
    input: BoardInput,
    cx: &Context,
) -> Option<(S::Action, Via)> {
    let control = |id| {
        let scene = session.scene(&frame(&cx.display, Marks::NONE, true), cx.now);
        scene.controls.into_iter().find(|control| control.id == id)
    };
    Some(match input {
        BoardInput::Key(key) => (session.screen().key(key, session.view())?, Via::Keyboard),
        BoardInput::Swipe(side, via) => {
            (session.screen().swipe(side, session.view()).filter(|_| S::SWIPES)?, via)
        }
        BoardInput::Press(id, via) => (control(id)?.action, via),
        BoardInput::Point(id, via) => (control(id)?.hover?, via),
    })
}

/// Lets the player see, hear and feel what came of that action.
pub(crate) fn follow_up(
    input: BoardInput,
    via: Via,
    mut outcome: Outcome,
    has_new_prompt: bool,
    cx: &mut Context,
) -> Transition {
    cx.needs_paint = true;
    if matches!(input, BoardInput::Point(..)) {
        // Pointing is not an input, so a refusal or an answer stays in sight unless the screen has new words.
        cx.status.take_if(|_| has_new_prompt);
        return Transition::Stay;
    }
    (cx.status, cx.via) = (None, Some(via));
    if via == Via::Keyboard {
        cx.focus = Some(if matches!(input, BoardInput::Key(_)) { Focus::Game } else { Focus::Cursor });
    }
    let sheet = outcome.sheet.take();
    cx.respond(outcome);
    sheet.map_or(Transition::Stay, |sheet| Transition::Go(Route::Sheet(sheet)))
}
