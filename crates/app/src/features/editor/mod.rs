//! The editor of positions, which also sets a secret for a friend to find.

mod view;

use tinygames_core::{History, Impossibility, Options, Seed};
use tinygames_saves::{Details, Origin, Save, Setup};
use tinygames_text::{Worded, entry, together};
use tinygames_ui::entry::{Entry, Group, Problem, Values};

use crate::kit::{
    Action, Context, Draft, Feature, Focus, Keystroke, NewGame, Route, Transition,
    form::{self, SlotForm},
    options_of,
};

/// A position as far as it has been entered.
pub struct Editor<G: Worded> {
    entry: &'static dyn Entry<G>,
    options: Options<G>,
    form: SlotForm,
    /// Whether the player has tried to use it. Until then, what is merely missing is no fault.
    is_tried: bool,
    /// Whether it is only a secret, which is never kept.
    is_secret: bool,
}

/// What can be done in the editor.
#[derive(Debug, Clone, PartialEq)]
pub enum Msg {
    /// Input to its slots.
    Slots(form::Msg),
    /// Takes the options in this query.
    Options(String),
    /// Empties every slot.
    Clear,
    /// As `PlayOn`, with the coach's hint.
    Ask,
    /// Starts a game from it, with the page's chance.
    PlayOn,
    /// Starts one whose chance the player enters.
    Follow,
    /// Shows its link.
    Share,
}

impl<G: Worded> Editor<G> {
    pub(crate) fn new(
        entry: &'static dyn Entry<G>,
        Draft { options, texts }: Draft,
        is_secret: bool,
    ) -> Self {
        let (options, form) = (options_of(&options), SlotForm::new(Vec::new(), texts, !is_secret));
        let mut editor = Self { entry, options, form, is_tried: false, is_secret };
        editor.form.arrange(editor.slots());
        editor.check();
        editor
    }

    fn slots(&self) -> Vec<Group> {
        let secret = self.entry.secret_slots(self.options).filter(|_| self.is_secret);
        secret.map_or_else(|| self.entry.position_slots(self.options), |group| vec![group])
    }

    fn draft(&self) -> Option<Draft> {
        (!self.is_secret)
            .then(|| Draft { options: Setup::of(self.options).query(), texts: self.form.texts.clone() })
    }

    fn position(&self, values: &Values) -> Result<G::View, Problem> {
        if !self.is_secret {
            return self.entry.position(self.options, values);
        }
        let unfinished = || Problem { fields: Vec::new(), said: together::code_unfinished() };
        self.entry.with_secret(self.options, values).ok_or_else(unfinished)
    }

    /// Notes all that is wrong. Gives the view if nothing is.
    fn check(&mut self) -> Option<G::View> {
        let (values, mut problems) = (self.form.values(), self.form.unreadable(self.is_tried));
        let view =
            self.position(&values).map_err(|missing| problems.extend(self.is_tried.then_some(missing))).ok();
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

    fn use_position(&mut self, msg: &Msg, cx: &mut Context) -> Transition {
        self.is_tried = true;
        let seed = cx.device.random();
        let Some(history) = self.check().and_then(|view| History::<G>::from_view(&view, seed).ok()) else {
            self.form.go_to_problem();
            cx.focus = Some(Focus::Slot);
            return Transition::Stay;
        };
        Transition::Go(match msg {
            Msg::Share if self.is_secret => Route::Play(NewGame::OwnCode(history.record())),
            Msg::Share => {
                let details = Details { origin: Origin::Position, ..Details::new(cx.device.now()) };
                Route::Share(Some(Box::new(Save::of("position", &details, &history))))
            }
            Msg::Ask if !self.is_secret => Route::Play(NewGame::Advice(history.record())),
            _ if self.is_secret => Route::Play(NewGame::Code(history.record())),
            _ => Route::Play(NewGame::Position(history.record(), *msg == Msg::Follow)),
        })
    }
}

impl<G: Worded, P> Feature<P> for Editor<G> {
    type Msg = Msg;

    fn update(&mut self, msg: Msg, _: &mut P, cx: &mut Context) -> Transition {
        let mut next = Transition::Stay;
        match msg {
            Msg::Slots(msg) => drop(self.form.update(msg, cx)),
            Msg::Options(query) => {
                self.options = options_of(&query);
                self.form.arrange(self.slots());
            }
            Msg::Clear => {
                (self.form, self.is_tried) = (SlotForm::new(self.slots(), Vec::new(), !self.is_secret), false)
            }
            Msg::Ask | Msg::PlayOn | Msg::Follow | Msg::Share => next = self.use_position(&msg, cx),
        }
        self.check();
        cx.last_draft = self.draft().or(cx.last_draft.take());
        next
    }

    fn on_key(&self, key: Keystroke, _: &P) -> Option<Action<Msg>> {
        self.form.on_key(key).map(|msg| Action::Own(Msg::Slots(msg)))
    }

    fn route(&self) -> Option<Route> {
        self.draft().map(|draft| Route::Editor(Some(draft)))
    }
}
