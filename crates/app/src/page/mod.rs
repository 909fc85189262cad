//! A page as a value. It hands each command and event to its features, and goes where they send it.

mod arrows;
mod command;
mod keys;
mod routes;
mod stack;
mod stage;
mod view;

use std::{any::Any, rc::Rc};

pub use command::{Command, Dismiss};
pub use keys::{Focused, KeyUse};
use routes::{Destination, NoGame, Page};
use stack::{AnyFeature, Id, Place, Stack};
use stage::Stage;
use tinygames_saves::Device;
use tinygames_text::page;
use tinygames_ui::{Rect, Scene, Screen, input::Press, motion::Millis, scene::Shape};
pub use view::{Panel, View, failure};

use crate::kit::{
    Board, BoardInput, Change, Context, Display, Effect, Event, Focus, OwnGame, Route, Shared, Site, Stored,
    TableView, Transition, settings::Settings, sharing,
};

/// Everything that a page holds between events.
pub struct App {
    page: Box<dyn Page>,
    stack: Stack,
    cx: Context,
    stage: Stage,
}

impl App {
    /// The page of the game with this screen. It waits for [`Event::Loaded`].
    pub fn of_game<S: Screen>(device: Rc<dyn Device>, site: Site) -> Self {
        let cx = Context::new(device, site);
        Self::new(Box::new(OwnGame::<S>::new(&cx)), cx)
    }

    /// The hub, or a guide.
    pub fn without_game(device: Rc<dyn Device>, site: Site) -> Self {
        Self::new(Box::new(NoGame), Context::new(device, site))
    }

    fn new(page: Box<dyn Page>, cx: Context) -> Self {
        Self { stack: Stack::new(page.features(&cx.site)), page, cx, stage: Stage::default() }
    }

    /// Takes a command at this time on the page's clock, and gives what the browser is to do.
    pub fn on_command(&mut self, command: impl Into<Command>, now: Millis) -> Vec<Effect> {
        self.cx.now = now;
        match command.into() {
            _ if !self.is_ready() => {}
            Command::Board(input) => self.on_board(input),
            command => {
                (self.cx.status, self.cx.focus, self.cx.needs_paint) = (None, Some(Focus::Board), true);
                match command {
                    Command::Dismiss(_) => self.cx.notices.clear(),
                    Command::Go(route) => self.apply(self.stack.top(), Transition::Go(route)),
                    command => self.send(command),
                }
            }
        }
        self.finish()
    }

    fn on_board(&mut self, input: BoardInput) {
        let Some((id, board)) = self.stack.board(&*self.page, &self.cx).filter(|_| !self.cx.has_dialog)
        else {
            return;
        };
        if let Some(route) = board.link(input) {
            self.cx.status = None;
            self.apply(id, Transition::Go(route));
        } else if board.is_live {
            self.run(id, |feature, page, cx| feature.on_board(input, page, cx));
        }
    }

    /// The same, for an event.
    pub fn on_event(&mut self, event: Event, now: Millis) -> Vec<Effect> {
        self.cx.now = now;
        // Forward can come to the entry of a closed dialog, which has the open replay's address.
        if !matches!(&event, Event::Navigated(fragment) if !fragment.is_empty() && self.address().is_some_and(|own| own.ends_with(fragment)))
        {
            self.cx.raise(event);
        }
        self.finish()
    }

    fn finish(&mut self) -> Vec<Effect> {
        self.deliver_events();
        while self.stack.take_uncovered() {
            self.cx.announce(page::back_to_your_game());
            self.cx.raise(Event::Game(Change::Uncovered));
            self.deliver_events();
        }
        if let Some(focus) = self.cx.focus.take().filter(|focus| !self.cx.has_dialog || *focus == Focus::Slot)
        {
            self.cx.emit(Effect::Focus(focus));
        }
        let needs_paint = std::mem::take(&mut self.cx.needs_paint);
        self.stage.note(self.stack.board(&*self.page, &self.cx), needs_paint);
        std::mem::take(&mut self.cx.effects)
    }

    fn deliver_events(&mut self) {
        while let Some(event) = self.cx.events.pop_front() {
            match event {
                Event::Game(Change::Opened) => self.stack.reset(&mut self.cx),
                Event::StorageChanged => self.cx.settings.refresh(&*self.cx.device),
                Event::Imported(Ok(_)) | Event::Stored(_, Stored::Deleted(_) | Stored::ResultsKept(_)) => {
                    self.cx.raise(Event::StorageChanged)
                }
                _ => {}
            }
            self.cx.needs_paint |= matches!(event, Event::Game(_));
            self.page.on_event(&event, &mut self.cx);
            for id in self.stack.ids() {
                self.run(id, |feature, page, cx| feature.on_event(&event, page, cx));
            }
        }
    }

    /// Gives a message to the topmost feature that takes its kind.
    fn send(&mut self, command: Command) {
        if let Some(id) = self.stack.taker_of(&command) {
            self.run(id, |feature, page, cx| feature.update(command, page, cx));
        }
    }

    /// Has a feature do something, if it is still open. All that it raised is heard before the page moves on.
    fn run(
        &mut self,
        id: Id,
        work: impl FnOnce(&mut dyn AnyFeature, &mut dyn Any, &mut Context) -> Transition,
    ) {
        if let Some(feature) = self.stack.get_mut(id) {
            let transition = work(feature, &mut *self.page, &mut self.cx);
            self.deliver_events();
            self.apply(id, transition);
        }
    }

    fn apply(&mut self, from: Id, transition: Transition) {
        match transition {
            Transition::Stay => {}
            Transition::Close => self.stack.close(from, &mut self.cx),
            Transition::Go(Route::Back) if self.stack.layers() == 0 => self.page.step_back(&mut self.cx),
            Transition::Go(Route::Back) => self.stack.go_back(&mut self.cx),
            Transition::Go(route) => {
                if self.stack.place_of(from) == Some(Place::Dialog) {
                    self.stack.close(from, &mut self.cx);
                }
                self.open(route, false);
            }
            Transition::Push(route) => self.open(route, true),
            Transition::Replace(route) => {
                self.stack.close(from, &mut self.cx);
                self.open(route, true);
            }
            Transition::Stack(routes) => {
                self.stack.close_layers(&mut self.cx);
                routes.into_iter().for_each(|route| self.open(route, true));
            }
        }
    }

    fn open(&mut self, route: Route, is_on_top: bool) {
        match self.page.find(route, &mut self.cx) {
            Destination::Open(place, feature) => {
                if place == Place::Layer && !is_on_top {
                    self.stack.close_layers(&mut self.cx);
                }
                self.stack.open(place, feature, &mut self.cx);
            }
            Destination::Send(command) => self.send(command),
            Destination::Nowhere => {}
        }
    }

    /// What a key does on the page as it stands.
    pub fn read_key(&self, press: &Press, is_repeat: bool, focused: Focused) -> KeyUse {
        keys::read(&self.stack, &*self.page, &self.cx, press, is_repeat, focused)
    }

    /// Every part of the page that changes, but for the board.
    pub fn view(&self) -> View {
        view::draw(&self.stack, &*self.page, &self.cx)
    }

    /// Whether it has its game, and takes input.
    pub fn is_ready(&self) -> bool {
        self.page.is_ready()
    }

    /// The settings.
    pub fn settings(&self) -> &Settings {
        &self.cx.settings
    }

    /// What is known of the site and the browser, for the shell to keep up to date.
    pub fn site_mut(&mut self) -> &mut Site {
        &mut self.cx.site
    }

    /// The player's own game, whatever is on the board.
    pub fn own_game<S: Screen>(&self) -> Option<&OwnGame<S>> {
        (&*self.page as &dyn Any).downcast_ref()
    }

    /// The feature of this type, if it is open.
    pub fn feature<F: 'static>(&self) -> Option<&F> {
        self.stack.find()
    }

    /// What is on the board.
    pub fn board(&self) -> Option<Board<'_>> {
        self.stack.board(&*self.page, &self.cx).map(|(_, board)| board)
    }

    /// The seats of the player's game, if it has more than one.
    pub fn table(&self) -> Option<TableView> {
        self.page.table()
    }

    /// What Share would send now.
    pub fn shared(&self) -> Option<Shared> {
        let of_own_game = || {
            self.page.current().map(|save| {
                sharing::of_game(&save, self.cx.settings.own_name(), &self.page.ranking(), &self.cx.site)
            })
        };
        self.stack.in_sight().rev().find_map(|feature| feature.shared(&self.cx.site)).or_else(of_own_game)
    }

    /// Whether the screen should stay on.
    pub fn keeps_awake(&self) -> bool {
        self.page.keeps_awake()
    }

    /// How many times Back would close something.
    pub fn layers(&self) -> usize {
        self.stack.layers() + usize::from(self.page.can_step_back())
    }

    /// The query and the fragment that the page's address should have, if it has a say in that.
    pub fn address(&self) -> Option<String> {
        self.page.address(&self.stack.routes(), &self.cx.site)
    }

    /// What the tab should note of its game at every change, and hand to [`Event::Loaded`] after a reload.
    pub fn tab_note(&self) -> String {
        self.page.tab_note()
    }

    /// The same for all that lies over the game, which it need only note as the page goes out of sight.
    pub fn layers_note(&self) -> String {
        crate::features::open_game::layers_note(&self.address().unwrap_or_default(), &self.stack.routes())
    }

    /// Says how the board is to be drawn.
    pub fn set_display(&mut self, display: Display) {
        self.cx.display = display;
        self.stage.repaint(display.area);
    }

    /// Whether the board has changed since it was painted, or is moving. An idle page wants no frames.
    pub fn wants_frame(&self) -> bool {
        self.stage.wants_frame()
    }

    /// Moves on to the next frame. Gives its shapes, and the area in which it differs from the last.
    pub fn next_frame(&mut self, now: Millis) -> Option<(&[Shape], Rect)> {
        let (_, board) = self.stack.board(&*self.page, &self.cx)?;
        self.stage.next_frame(&board, &self.cx.display, now)
    }

    /// The scene of the present state.
    pub fn scene(&mut self, now: Millis) -> &Scene<()> {
        let board = self.stack.board(&*self.page, &self.cx).map(|(_, board)| board);
        self.stage.scene(board.as_ref(), &self.cx.display, now)
    }
}
