//! The editor of positions.

use tinygames_core::{History, Impossibility, Options, Position, Seed};
use tinygames_saves::{Details, Save, Setup, Start};
use tinygames_text::{entry, together};
use tinygames_ui::{
    Screen,
    entry::{Entered, Group, Problem, Values},
};

use super::{
    app::App,
    command::{Editing, Play},
    dialog::{self, Dialog},
    effect::{Effect, Focus},
    form::SlotForm,
};
use crate::library::protocol::{LibraryTask, Request};

/// A position as far as it has been entered. The page keeps it while the editor is closed.
pub struct Editor<G: Entered> {
    pub(super) options: Options<G>,
    pub(super) form: SlotForm,
    /// Whether the player has tried to use it. Until then, what is merely missing is no fault.
    is_tried: bool,
    /// Whether it is only a secret, for a friend to find.
    pub(super) is_secret: bool,
}

fn slots<G: Entered>(options: Options<G>, is_secret: bool) -> Vec<Group> {
    G::secret_slots(options)
        .filter(|_| is_secret)
        .map_or_else(|| G::position_slots(options), |group| vec![group])
}

impl<G: Entered> Editor<G> {
    fn new(options: Options<G>, values: &Values, is_secret: bool) -> Self {
        Self { options, form: SlotForm::new(slots(options, is_secret), values), is_tried: false, is_secret }
    }

    fn view(&self, values: &Values) -> Result<G::View, Problem> {
        if !self.is_secret {
            return G::position(self.options, values);
        }
        G::with_secret(self.options, values)
            .ok_or_else(|| Problem { fields: Vec::new(), said: together::code_unfinished() })
    }

    /// Notes all that is wrong. Gives the view if nothing is.
    pub(super) fn check(&mut self) -> Option<G::View> {
        let (values, mut problems) = (self.form.values(), self.form.unreadable(self.is_tried));
        let view =
            self.view(&values).map_err(|missing| problems.extend(self.is_tried.then_some(missing))).ok();
        if let Some(view) = view.as_ref().filter(|_| self.is_tried || !values.0.is_empty()) {
            let faults = G::faults(view);
            problems.extend(
                faults.iter().map(|fault| Problem { fields: fault.fields(), said: G::impossible(fault) }),
            );
            if self.is_tried && G::from_view(view, Seed::ZERO).is_ok_and(|game| game.is_over()) {
                problems.push(Problem { fields: Vec::new(), said: entry::already_over() });
            }
        }
        self.form.problems = problems;
        view.filter(|_| self.form.problems.is_empty())
    }
}

impl<G: Entered, S: Screen<Game = G>> App<S> {
    /// Opens the editor on the replay's position, or else as it was left.
    pub(super) fn open_editor(&mut self) {
        let shown = self.mode.replay().map(|replay| replay.session.view());
        let shown = shown.map(|view| Editor::new(G::Position::options(view), &G::values(view), false));
        let blank = || Editor::new(self.game.setup.options, &Values::default(), false);
        self.editor = Some(shown.or(self.editor.take()).unwrap_or_else(blank));
        self.dialog = Some(Dialog::Editor);
    }

    /// Opens it on a secret, which always starts blank.
    pub(super) fn open_secret(&mut self) {
        self.secret = Some(Editor::new(self.game.setup.options, &Values::default(), true));
        self.dialog = Some(Dialog::Secret);
    }

    /// The editor that is open.
    pub(super) fn editor_mut(&mut self) -> Option<&mut Editor<G>> {
        match self.dialog {
            Some(Dialog::Editor) => self.editor.as_mut(),
            Some(Dialog::Secret) => self.secret.as_mut(),
            _ => None,
        }
    }

    pub(super) fn edit(&mut self, command: Editing) {
        let Some(editor) = self.editor_mut() else { return };
        match command {
            Editing::Option(place, value) => {
                dialog::choose(&mut editor.options, place, value);
                editor.form.arrange(slots(editor.options, editor.is_secret));
            }
            Editing::Clear => *editor = Editor::new(editor.options, &Values::default(), editor.is_secret),
            Editing::PlayOn | Editing::Follow | Editing::Share => return self.use_position(command),
        }
        editor.check();
    }

    fn use_position(&mut self, command: Editing) {
        let seed = self.context.device.random();
        let Some(editor) = self.editor_mut() else { return };
        editor.is_tried = true;
        let Some(history) = editor.check().and_then(|view| History::from_view(&view, seed).ok()) else {
            editor.form.go_to_problem();
            return self.context.emit(Effect::Focus(Focus::Slot));
        };
        let is_secret = editor.is_secret;
        let setup = Setup::repeating(&history);
        match command {
            Editing::Share => {
                let current =
                    Save::of("position", &Details::new(self.context.device.now()), &history).to_text();
                self.context.emit(Effect::StoredGames(Request {
                    task: LibraryTask::Share,
                    current,
                    held: Vec::new(),
                }));
            }
            _ if is_secret => self.crack(history),
            Editing::Follow => {
                self.start(history, Start::Followed, setup);
                self.context.announce(entry::following_started());
                self.play(Play::Hint);
            }
            _ => {
                self.start(history, Start::New, setup);
                self.context.announce(entry::position_started().then(self.game.session().prompt()));
            }
        }
    }
}
