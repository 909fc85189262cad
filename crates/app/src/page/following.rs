//! A game that is played elsewhere: after each move, the player enters what chance did.

use tinygames_core::{ChanceError, Impossibility};
use tinygames_saves::{Setup, Start};
use tinygames_text::entry;
use tinygames_ui::{
    Outcome, Screen,
    entry::{Entered, Problem, Values},
    first_use::LateBox,
};

use super::{
    app::App,
    command::{Entering, Play},
    dialog::Dialog,
    effect::{Effect, Focus},
    form::SlotForm,
    mode::Mode,
    playing::Playing,
};

/// A move that waits for its chance.
#[derive(Debug)]
pub struct ChanceEntry {
    mv: String,
    pub(super) form: SlotForm,
    /// Whether there was nothing to choose, so that there is nothing to go back to.
    pub(super) is_of_course: bool,
    /// The help that the move had, which the next then has too.
    help: Option<Play>,
}

impl<G: Entered, S: Screen<Game = G>> App<S> {
    /// Starts the game's way of being followed from its start, if it has one.
    pub(super) fn follow_from_the_start(&mut self) {
        let Some(start) = G::followed_from_the_start() else { return self.begin(self.game.setup) };
        let mut setup = Setup::of(self.game.setup.options);
        start.options.iter().for_each(|(name, value)| drop(setup.options.set(name, value)));
        self.start(setup.begin(&*self.context.device), Start::Followed, setup);
        self.context.announce(entry::following_started());
        if start.coach_plays {
            self.play(Play::Watch);
        }
    }

    /// The help that the position on the board is having.
    pub(super) fn help_in_hand(&self) -> Option<Play> {
        match &self.mode {
            Mode::Watching(_) => Some(Play::Watch),
            Mode::Playing(Playing::Thinking(..) | Playing::Hinted(_)) => Some(Play::Hint),
            Mode::Playing(Playing::Entering(entry)) => entry.help.clone(),
            _ => None,
        }
    }

    /// Asks for the chance of a move that the last input has chosen, or that is a matter of course.
    pub(super) fn ask_for_chance(&mut self, help: Option<Play>) {
        let (chosen, view) = (self.game.take_waiting_move(), self.game.session().view());
        let of_course = G::move_of_course(view);
        let is_idle =
            matches!(self.mode, Mode::Playing(Playing::Plain | Playing::Grading(_) | Playing::Graded(_)));
        let Some(mv) = chosen.or(of_course.filter(|_| is_idle)) else { return };
        let group = G::chance_slots(view, mv);
        self.context.announce_after_move(group.title.clone());
        let form = SlotForm::new(vec![group], &Values::default());
        let entry = ChanceEntry { mv: mv.to_string(), form, is_of_course: of_course == Some(mv), help };
        self.mode = Mode::Playing(Playing::Entering(LateBox::new(entry)));
        self.context.effects.retain(|effect| !matches!(effect, Effect::Focus(_)));
        if self.dialog.is_none() {
            self.context.emit(Effect::Focus(Focus::Slot));
        }
    }

    /// Input to the editor's slots, or else to those of a move's chance.
    pub(super) fn enter(&mut self, command: Entering) {
        let form = match (&self.dialog, &mut self.mode) {
            (Some(Dialog::Editor), _) => self.editor.as_mut().map(|editor| &mut editor.form),
            (Some(Dialog::Secret), _) => self.secret.as_mut().map(|editor| &mut editor.form),
            (None, Mode::Playing(Playing::Entering(entry))) => Some(&mut entry.form),
            _ => None,
        };
        let Some(form) = form else { return };
        let is_filled = match command {
            Entering::Type(place, ref text) => form.write(place, text),
            Entering::Pick(key) => {
                self.context.announce(form.pick(key));
                true
            }
            Entering::Erase => {
                form.erase();
                self.context.emit(Effect::Focus(Focus::Slot));
                false
            }
        };
        let is_last = is_filled && !form.has_more();
        if is_filled {
            form.advance();
            self.context.emit(Effect::Focus(Focus::Slot));
        }
        match self.editor_mut() {
            Some(editor) => drop(editor.check()),
            None => self.check_chance(is_last),
        }
    }

    /// Makes the waiting move if its chance is whole, and `is_last` says that the player has come to its end.
    fn check_chance(&mut self, is_last: bool) {
        let Mode::Playing(Playing::Entering(entry)) = &mut self.mode else { return };
        entry.form.problems = entry.form.unreadable(false);
        let is_sound = is_last && entry.form.problems.is_empty();
        let Some(mv) = entry.mv.parse().ok().filter(|_| is_sound) else { return };
        let Some(chance) = G::chance(self.game.session().view(), mv, &entry.form.values()) else { return };
        let (now, mut refusal) = (self.context.now, None);
        let outcome = self.game.edit(&mut self.context, &mut |session| {
            session
                .play_given(mv, chance.clone(), now)
                .map_err(|error| refusal = Some(error))
                .unwrap_or_default()
        });
        let Some(refusal) = refusal else {
            let help = entry.help.clone();
            return self.go_on_after_chance(outcome, help);
        };
        let fields = if let ChanceError::Impossible(fault) = &refusal { fault.fields() } else { Vec::new() };
        entry.form.problems.push(Problem { fields, said: G::chance_refused(&refusal) });
        entry.form.go_to_problem();
    }

    fn go_on_after_chance(&mut self, outcome: Outcome, help: Option<Play>) {
        let mut playing = Playing::Plain;
        playing.respond_to_choice(outcome, &self.game, &mut self.context);
        self.mode = Mode::Playing(playing);
        self.context.emit(Effect::Focus(Focus::Board));
        if let Some(help) = help.filter(|_| !self.game.session().is_over()) {
            self.play(help);
        }
    }
}
