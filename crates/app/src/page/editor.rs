//! The editor of positions.

use tinygames_core::{History, Impossibility, Options, Position, Seed};
use tinygames_saves::{Details, Save, Setup, Start};
use tinygames_text::entry;
use tinygames_ui::{
    Screen,
    entry::{Entered, Problem, Values},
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
}

impl<G: Entered> Editor<G> {
    fn new(options: Options<G>, values: &Values) -> Self {
        Self { options, form: SlotForm::new(G::position_slots(options), values), is_tried: false }
    }

    /// Notes all that is wrong. Gives the view if nothing is.
    pub(super) fn check(&mut self) -> Option<G::View> {
        let (values, mut problems) = (self.form.values(), self.form.unreadable(self.is_tried));
        let view = G::position(self.options, &values)
            .map_err(|missing| problems.extend(self.is_tried.then_some(missing)))
            .ok();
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
        let shown = shown.map(|view| Editor::new(G::Position::options(view), &G::values(view)));
        let blank = || Editor::new(self.game.setup.options, &Values::default());
        self.editor = Some(shown.or(self.editor.take()).unwrap_or_else(blank));
        self.dialog = Some(Dialog::Editor);
    }

    pub(super) fn edit(&mut self, command: Editing) {
        let (Some(editor), Some(Dialog::Editor)) = (&mut self.editor, &self.dialog) else { return };
        match command {
            Editing::Option(place, value) => {
                dialog::choose(&mut editor.options, place, value);
                editor.form.arrange(G::position_slots(editor.options));
            }
            Editing::Clear => *editor = Editor::new(editor.options, &Values::default()),
            Editing::PlayOn | Editing::Follow | Editing::Share => return self.use_position(command),
        }
        editor.check();
    }

    fn use_position(&mut self, command: Editing) {
        let Some(editor) = &mut self.editor else { return };
        editor.is_tried = true;
        let Some(history) =
            editor.check().and_then(|view| History::from_view(&view, self.context.device.random()).ok())
        else {
            editor.form.go_to_problem();
            return self.context.emit(Effect::Focus(Focus::Slot));
        };
        let setup = Setup::repeating(&history);
        match command {
            Editing::Share => {
                let current =
                    Save::of("position", &Details::new(self.context.device.now()), &history).to_text();
                self.context.emit(Effect::Library(Request {
                    task: LibraryTask::Share,
                    current,
                    held: Vec::new(),
                }));
            }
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
