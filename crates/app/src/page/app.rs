//! A page as a value, and what can be seen of it.

use std::rc::Rc;

use tinygames_saves::{
    Device, Save,
    link::{EDITOR, EMBEDDED, FOLLOWED, LONGEST_IN_ADDRESS, Opponents, ReplayLink, with_flag},
};
use tinygames_ui::{
    Rect, Scene, Screen, Session, View,
    first_use::{LateBox, on_first_use},
    motion::Millis,
    scene::Shape,
};

use super::{
    command::Command,
    comparison::Comparison,
    context::Context,
    dialog::Dialog,
    editor::Editor,
    extras::Extras,
    mode::Mode,
    opening::{self, Opening},
    own_game::OwnGame,
    playing::Playing,
    seating::TableView,
    stage::{Display, Stage},
};
use crate::{
    protocol::Ticket,
    settings::{Languages, Settings},
};

/// Everything that a game's page holds between events.
pub struct App<S: Screen> {
    pub(super) game: OwnGame<S>,
    pub(super) mode: Mode<S>,
    pub(super) dialog: Option<Dialog<S::Game>>,
    pub(super) editor: Option<Editor<S::Game>>,
    /// The editor of a secret.
    pub(super) secret: Option<Editor<S::Game>>,
    pub(super) comparison: Option<Comparison<S::Game>>,
    pub(super) context: Context<View<S>>,
    pub(super) stage: Stage<S>,
    /// The game that is being looked for, to take the board.
    pub(super) opening: Option<Opening>,
    /// Whether any game has been opened yet.
    pub(super) is_ready: bool,
    /// Whether the page stands in a frame, and so has no way to the hub.
    pub(super) is_embedded: bool,
    /// The part of its address that names a language, which it keeps.
    pub(super) language_flag: Option<String>,
    pub(super) languages: Languages,
    /// Whether the device had no game of this kind, and the first few moves have yet to be made.
    pub(super) is_newcomer: bool,
    /// The pause before the extras.
    pub(super) extras_timer: Option<Ticket>,
    pub(super) extras: Option<LateBox<Extras>>,
}

impl<S: Screen> App<S> {
    /// A page that waits for [`News::Loaded`](super::News::Loaded).
    pub fn new(device: Rc<dyn Device>) -> Self {
        let context = Context::new(device);
        let (game, mode, stage) = (OwnGame::new(&context), Mode::default(), Stage::new());
        Self {
            game,
            mode,
            dialog: None,
            editor: None,
            secret: None,
            comparison: None,
            context,
            stage,
            opening: None,
            is_ready: false,
            is_embedded: false,
            language_flag: None,
            languages: Languages::default(),
            is_newcomer: false,
            extras_timer: None,
            extras: None,
        }
    }

    /// Whether it has its game, and takes input.
    pub fn is_ready(&self) -> bool {
        self.is_ready
    }

    /// What it is doing.
    pub fn mode(&self) -> &Mode<S> {
        &self.mode
    }

    /// The dialog that is open.
    pub fn dialog(&self) -> Option<&Dialog<S::Game>> {
        self.dialog.as_ref()
    }

    /// The settings.
    pub fn settings(&self) -> &Settings {
        &self.context.settings
    }

    /// The session on the board.
    pub fn session(&self) -> &Session<S> {
        self.mode.session().unwrap_or(self.game.session())
    }

    /// The player's own game as it would be stored, whatever is on the board.
    pub fn own_game(&self) -> Save {
        self.game.to_save()
    }

    /// The seats of the player's game, if it has more than one.
    pub fn table(&self) -> Option<TableView> {
        self.game.seating.as_ref().map(|seating| on_first_use(|| seating.view()))
    }

    /// How many times Back would close something.
    pub fn layers(&self) -> usize {
        self.mode.layers() + usize::from(self.dialog.is_some())
    }

    /// The query and the fragment that the page's address should have.
    pub fn address(&self) -> String {
        let kept = [self.is_embedded.then_some(EMBEDDED), self.language_flag.as_deref()];
        let query = kept.into_iter().flatten().fold(self.game.setup.query(), with_flag);
        if self.is_plain() && !self.game.is_followed() {
            query
        } else {
            on_first_use(|| self.address_beyond_play(query))
        }
    }

    fn address_beyond_play(&self, query: String) -> String {
        let flags = [
            self.game.is_followed().then_some(FOLLOWED),
            if let Mode::Practising(practice) = &self.mode { Some(practice.wanted.name()) } else { None },
            matches!(self.dialog, Some(Dialog::Editor)).then_some(EDITOR),
        ];
        let link = self.mode.replay().and_then(|replay| {
            let record = match &replay.record {
                record if record.len() <= LONGEST_IN_ADDRESS => record.clone(),
                _ if replay.session.history().line() == self.game.history().moves() => String::new(),
                _ => return None,
            };
            Some(ReplayLink { record, review: self.mode.review().is_some() }.fragment())
        });
        let query = flags.into_iter().flatten().fold(query, with_flag);
        match self
            .comparison
            .as_ref()
            .and_then(|comparison| comparison.shared.clone())
            .filter(|_| link.is_none())
        {
            Some(text) => Opponents::Table(text).after(query),
            None => query + &link.unwrap_or_default(),
        }
    }

    /// Whether the screen should stay on, as it must through the long pauses of a game at a table.
    pub fn keeps_awake(&self) -> bool {
        self.game.is_followed() && self.game.is_seen() && !self.game.is_over()
    }

    /// What the tab should note, and hand to [`News::Loaded`](super::News::Loaded) after a reload.
    pub fn tab_note(&self) -> String {
        opening::tab_note(&self.game)
    }

    /// Whether it shows nothing but the player's game in play.
    pub(super) fn is_plain(&self) -> bool {
        matches!(self.mode, Mode::Playing(Playing::Plain | Playing::Offering(_))) && self.dialog.is_none()
    }

    /// Whether all that it shows can be drawn without the code that loads on first use.
    pub(super) fn needs_first_part_alone(&self) -> bool {
        self.is_plain() && self.game.is_basic() && self.extras.is_none()
    }

    /// Whether the page has asked the player to confirm this command.
    pub(super) fn awaits(&self, command: &Command) -> bool {
        let Mode::Playing(Playing::Offering(offer)) = &self.mode else { return false };
        matches!((&offer.command, command), (Command::Play(offered), Command::Play(asked)) if offered == asked)
    }

    /// Says which languages the menu offers.
    pub fn set_languages(&mut self, languages: Languages) {
        self.languages = languages;
    }

    /// Says how the board is to be drawn.
    pub fn set_display(&mut self, display: Display) {
        self.stage.set_display(display);
    }

    /// Whether the board has changed since it was painted, or is moving. An idle page wants no frames.
    pub fn wants_frame(&self) -> bool {
        self.stage.wants_frame()
    }

    /// Moves on to the next frame. Gives its shapes, and the area in which it differs from the last.
    pub fn next_frame(&mut self, now: Millis) -> Option<(&[Shape], Rect)> {
        self.scene(now, true);
        let damage = self.stage.take_damage()?;
        Some((&self.scene(now, false).shapes, damage))
    }

    /// The scene of the present state. With `to_paint`, it is the next frame.
    pub fn scene(&mut self, now: Millis, to_paint: bool) -> &Scene<S::Action> {
        let tip = if self.is_newcomer && self.extras.is_some() { on_first_use(|| self.tip()) } else { None };
        let session = self.mode.session().unwrap_or(self.game.session());
        self.stage.scene(session, self.mode.marks(), self.mode.is_live(), tip, now, to_paint)
    }
}
