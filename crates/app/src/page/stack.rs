//! The features that are open, the lowest first.

use std::{any::Any, cell::RefCell, marker::PhantomData, rc::Rc};

use super::command::{Command, Message};
use crate::kit::{
    Board, BoardInput, Context, Controls, Draw, Event, Handler, Keystroke, Parts, Route, Shared, Site,
    Transition,
};

/// Where a feature stands on a page.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Place {
    /// It is always there.
    Base,
    /// Beside the player's game. There is one at most, and none under a layer.
    Activity,
    /// It has the board and all around it, in place of whatever is under it.
    Layer,
    /// It lies over the page, and is seen only while it is on top.
    Dialog,
}

/// Tells one open feature from all that a page has had.
pub type Id = u32;

/// A [`Feature`](crate::kit::Feature) of any page, with any message.
pub trait AnyFeature {
    fn state(&self) -> &dyn Any;
    fn takes(&self, command: &Command) -> bool;
    fn update(&mut self, command: Command, page: &mut dyn Any, cx: &mut Context) -> Transition;
    fn on_event(&mut self, event: &Event, page: &mut dyn Any, cx: &mut Context) -> Transition;
    fn on_board(&mut self, input: BoardInput, page: &mut dyn Any, cx: &mut Context) -> Transition;
    fn on_key(&self, key: Keystroke, page: &dyn Any) -> Option<Command>;
    fn draw(
        &self,
        page: &dyn Any,
        cx: &Context,
        handlers: &RefCell<Vec<Handler<Command>>>,
        parts: &mut Parts,
    );
    fn board<'a>(&'a self, page: &'a dyn Any) -> Option<Board<'a>>;
    fn annotate<'a>(&'a self, page: &dyn Any, cx: &Context, board: &mut Board<'a>);
    fn shared(&self, site: &Site) -> Option<Shared>;
    fn route(&self) -> Option<Route>;
}

struct OnPage<F, P>(F, PhantomData<P>);

/// Readies a feature for the stack of a page that holds a `P`.
pub fn boxed<P: 'static>(feature: impl Draw<P, Msg: Message>) -> Box<dyn AnyFeature> {
    Box::new(OnPage(feature, PhantomData))
}

const OWN_PAGE: &str = "a page opens only its own features";

impl<P: 'static, F: Draw<P, Msg: Message>> AnyFeature for OnPage<F, P> {
    fn state(&self) -> &dyn Any {
        &self.0
    }

    fn takes(&self, command: &Command) -> bool {
        F::Msg::of(command).is_some()
    }

    fn update(&mut self, command: Command, page: &mut dyn Any, cx: &mut Context) -> Transition {
        let page = page.downcast_mut().expect(OWN_PAGE);
        F::Msg::of(&command).map_or(Transition::Stay, |msg| self.0.update(msg.clone(), page, cx))
    }

    fn on_event(&mut self, event: &Event, page: &mut dyn Any, cx: &mut Context) -> Transition {
        self.0.on_event(event, page.downcast_mut().expect(OWN_PAGE), cx)
    }

    fn on_board(&mut self, input: BoardInput, page: &mut dyn Any, cx: &mut Context) -> Transition {
        self.0.on_board(input, page.downcast_mut().expect(OWN_PAGE), cx)
    }

    fn on_key(&self, key: Keystroke, page: &dyn Any) -> Option<Command> {
        self.0.on_key(key, page.downcast_ref().expect(OWN_PAGE)).map(Command::from)
    }

    fn draw(
        &self,
        page: &dyn Any,
        cx: &Context,
        handlers: &RefCell<Vec<Handler<Command>>>,
        parts: &mut Parts,
    ) {
        self.0.draw(page.downcast_ref().expect(OWN_PAGE), cx, &controls(handlers), parts);
    }

    fn board<'a>(&'a self, page: &'a dyn Any) -> Option<Board<'a>> {
        self.0.board(page.downcast_ref().expect(OWN_PAGE))
    }

    fn annotate<'a>(&'a self, page: &dyn Any, cx: &Context, board: &mut Board<'a>) {
        self.0.annotate(page.downcast_ref().expect(OWN_PAGE), cx, board);
    }

    fn shared(&self, site: &Site) -> Option<Shared> {
        self.0.shared(site)
    }

    fn route(&self) -> Option<Route> {
        self.0.route()
    }
}

/// Controls whose handlers are added to a page's.
pub fn controls<M: Message + Clone + 'static>(handlers: &RefCell<Vec<Handler<Command>>>) -> Controls<'_, M> {
    Controls::new(|handler| {
        let mut handlers = handlers.borrow_mut();
        handlers.push(Rc::new(move |text| handler(text).into()));
        handlers.len() - 1
    })
}

struct Open {
    id: Id,
    place: Place,
    feature: Box<dyn AnyFeature>,
}

pub struct Stack {
    open: Vec<Open>,
    last_id: Id,
    /// Whether a layer has had the board since the player's game last did.
    was_covered: bool,
}

impl Stack {
    pub fn new(base: Vec<Box<dyn AnyFeature>>) -> Self {
        let open = Vec::from_iter(base.into_iter().zip(1..).map(|(feature, id)| Open {
            id,
            place: Place::Base,
            feature,
        }));
        Self { last_id: open.len() as Id, open, was_covered: false }
    }

    pub fn ids(&self) -> Vec<Id> {
        self.open.iter().map(|open| open.id).collect()
    }

    pub fn top(&self) -> Id {
        self.open.last().map_or(0, |open| open.id)
    }

    pub fn place_of(&self, id: Id) -> Option<Place> {
        self.open.iter().find(|open| open.id == id).map(|open| open.place)
    }

    pub fn get_mut(&mut self, id: Id) -> Option<&mut (dyn AnyFeature + 'static)> {
        self.open.iter_mut().find(|open| open.id == id).map(|open| &mut *open.feature)
    }

    pub fn find<F: 'static>(&self) -> Option<&F> {
        self.open.iter().rev().find_map(|open| open.feature.state().downcast_ref())
    }

    pub fn taker_of(&self, command: &Command) -> Option<Id> {
        self.open.iter().rev().find(|open| open.feature.takes(command)).map(|open| open.id)
    }

    pub fn routes(&self) -> Vec<Route> {
        self.open.iter().filter_map(|open| open.feature.route()).collect()
    }

    /// How many times Back would close something.
    pub fn layers(&self) -> usize {
        self.open.iter().filter(|open| matches!(open.place, Place::Layer | Place::Dialog)).count()
    }

    /// Those that can be seen: the top layer or else all that belongs to the player's game, and a dialog on top.
    pub fn in_sight(&self) -> impl DoubleEndedIterator<Item = &dyn AnyFeature> {
        let seen = self.open[self.top_layer()..]
            .iter()
            .filter(|open| open.place != Place::Dialog || open.id == self.top());
        seen.map(|open| &*open.feature)
    }

    fn top_layer(&self) -> usize {
        self.open.iter().rposition(|open| open.place == Place::Layer).unwrap_or(0)
    }

    /// What is on the board, and whose it is. A layer that has nothing to show yet leaves the one under it, at rest.
    pub fn board<'a>(&'a self, page: &'a dyn Any, cx: &Context) -> Option<(Id, Board<'a>)> {
        let boards = self.open.iter().enumerate().rev();
        let (place, mut board) =
            boards.filter_map(|(place, open)| Some((place, open.feature.board(page)?))).next()?;
        board.is_live &= place >= self.top_layer();
        self.in_sight().for_each(|feature| feature.annotate(page, cx, &mut board));
        Some((self.open[place].id, board))
    }

    pub fn open(&mut self, place: Place, feature: Box<dyn AnyFeature>, cx: &mut Context) {
        if place == Place::Activity && cx.is_covered {
            return;
        }
        self.open.retain(|open| open.place != Place::Activity || place == Place::Dialog);
        let after_base = self.open.partition_point(|open| open.place == Place::Base);
        self.last_id += 1;
        let at = if place == Place::Activity { after_base } else { self.open.len() };
        self.open.insert(at, Open { id: self.last_id, place, feature });
        self.describe(cx);
    }

    pub fn close(&mut self, id: Id, cx: &mut Context) {
        self.close_all(|open| open.id == id, cx);
    }

    /// Closes the top dialog or layer, if there is one.
    pub fn go_back(&mut self, cx: &mut Context) {
        let top = self.top();
        self.close_all(|open| open.id == top && open.place != Place::Activity, cx);
    }

    /// Closes every dialog and layer.
    pub fn close_layers(&mut self, cx: &mut Context) {
        self.close_all(|open| open.place != Place::Activity, cx);
    }

    /// Starts afresh, for another game.
    pub fn reset(&mut self, cx: &mut Context) {
        self.close_all(|_| true, cx);
        self.was_covered = false;
    }

    fn close_all(&mut self, is_closed: impl Fn(&Open) -> bool, cx: &mut Context) {
        self.open.retain(|open| open.place == Place::Base || !is_closed(open));
        self.describe(cx);
    }

    /// Tells the features how things stand.
    fn describe(&mut self, cx: &mut Context) {
        let has = |place| self.open.iter().any(|open| open.place == place);
        (cx.is_covered, cx.has_activity) = (has(Place::Layer), has(Place::Activity));
        cx.has_dialog = self.open.last().is_some_and(|open| open.place == Place::Dialog);
        self.was_covered |= cx.is_covered;
    }

    /// True once, when the player's game is back on the board.
    pub fn take_uncovered(&mut self) -> bool {
        !self.open.iter().any(|open| open.place == Place::Layer) && std::mem::take(&mut self.was_covered)
    }
}
