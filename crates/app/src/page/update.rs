//! The one function that changes a page, and the player's commands that it carries out.

use tinygames_core::{Game, Options};
use tinygames_saves::{
    Save, Setup,
    link::{Address, ReplayLink},
};
use tinygames_ui::{
    Change, Screen, Via, View,
    first_use::{self, on_first_use},
    motion::Millis,
};

use super::{
    app::App,
    command::{BoardInput, Command, DialogKind, Form, Input, News, Play, Solving, Viewer},
    context::Context,
    dialog::{self, Dialog, NewGameForm},
    effect::{Effect, Focus},
    mode::Mode,
    opening::Layer,
    playing::{Playing, Watching},
};
use crate::{
    library::protocol::{LibraryTask, Request},
    settings::Switch,
};

impl<S: Screen> App<S> {
    /// Takes an input at this time on the page's clock, and gives what the browser is to do.
    pub fn update(&mut self, input: impl Into<Input>, now: Millis) -> Vec<Effect<View<S>>> {
        let input = input.into();
        self.context.now = now;
        first_use::checked(self.is_basic(&input), || {
            let help = if self.game.is_followed() { on_first_use(|| self.help_in_hand()) } else { None };
            match input {
                Input::Command(command) => self.carry_out(command),
                Input::News(news) => self.hear(news),
            }
            if !self.game.is_basic() || self.comparison.is_some() || self.extras.is_some() {
                on_first_use(|| self.follow_up(help));
            }
        });
        std::mem::take(&mut self.context.effects)
    }

    /// Does what the state calls for, whichever input has led to it.
    fn follow_up(&mut self, help: Option<Play>) {
        self.keep_table_going();
        self.keep_comparing();
        self.keep_extras();
        if self.game.is_followed() {
            self.ask_for_chance(help);
        }
        self.keep_chances();
        self.tell_of_rivals();
    }

    /// Whether an input can be taken, and its outcome drawn, without the code that loads on first use.
    pub fn is_basic(&mut self, input: &Input) -> bool {
        self.needs_first_part_alone()
            && match input {
                Input::Command(Command::Board(input)) => {
                    !self.context.settings.is_on(Switch::Grading)
                        && self.action_of(*input).is_none_or(|(action, _)| !S::loads_late(action))
                }
                Input::Command(command) => {
                    matches!(
                        command,
                        Command::Dismiss | Command::Play(Play::Undo | Play::Redo | Play::Restart)
                    )
                }
                Input::News(News::Loaded(address, _)) => Address::<S::Game>::read_plain(address).is_some(),
                Input::News(News::Timer(ticket)) => {
                    !self.game.tidies_at(*ticket) && self.extras_timer != Some(*ticket)
                }
                Input::News(News::Found(_, found)) => {
                    !found.archive_waits
                        && !found.save.as_ref().is_some_and(|save| {
                            save.is_entered() || save.details.followed || !save.details.table.is_empty()
                        })
                        && self
                            .opening
                            .as_ref()
                            .is_none_or(|opening| opening.layer.is_none() && !opening.is_followed)
                }
                Input::News(news) => {
                    matches!(
                        news,
                        News::Sent(..) | News::StorageChanged | News::Visible(_) | News::PartNotLoaded
                    )
                }
            }
    }

    fn carry_out(&mut self, command: Command) {
        match command {
            _ if !self.is_ready => {}
            Command::Board(_) if self.dialog.is_some() => {}
            Command::Board(input) => self.act(input),
            command => {
                // Stepping through a replay is done again and again, so its controls keep the focus.
                let keeps_focus = self.dialog.is_none()
                    && matches!(
                        command,
                        Command::Speed(_)
                            | Command::Entering(_)
                            | Command::Viewer(Viewer::Seek(_) | Viewer::Back | Viewer::Step | Viewer::Toggle)
                            | Command::Solving(Solving::Before | Solving::After)
                    );
                self.context.status = None;
                match command {
                    Command::Dismiss => self.context.notices.clear(),
                    Command::Play(play) => self.play(play),
                    command => on_first_use(|| self.obey(command)),
                }
                self.stage.invalidate();
                if self.dialog.is_none() && !keeps_focus {
                    self.context.emit(Effect::Focus(Focus::Board));
                }
            }
        }
    }

    pub(super) fn obey(&mut self, command: Command) {
        match command {
            Command::Form(form) => self.fill(form),
            Command::Viewer(Viewer::TakeOver) => self.take_over(),
            Command::Viewer(command) => self.change_mode(|mode, context| mode.view(command, context)),
            Command::Solving(command) => self.change_mode(|mode, context| mode.solve(command, context)),
            Command::Practise(puzzles) => self.show_layer(&Layer::Puzzles(puzzles)),
            Command::Editing(command) => self.edit(command),
            Command::Entering(command) => self.enter(command),
            Command::Together(command) => self.obey_together(command),
            Command::Follow => self.follow_from_the_start(),
            Command::Show(kind) => {
                self.dialog = Some(match kind {
                    DialogKind::Editor => return self.open_editor(),
                    DialogKind::Secret => return self.open_secret(),
                    DialogKind::Together => return self.open_together(),
                    DialogKind::ScoreSheet => Dialog::ScoreSheet,
                    DialogKind::Menu => Dialog::Menu,
                    DialogKind::NewGame => Dialog::NewGame(NewGameForm::new(self.game.setup.options)),
                    DialogKind::Help => Dialog::Help,
                    DialogKind::Ranking => Dialog::Ranking,
                });
            }
            Command::StoredGames(task) => self.send_to_library(task),
            Command::CloseLayer => match (&self.dialog, &self.mode) {
                (Some(_), _) => self.close_dialog(),
                (None, Mode::Retrying(..)) => {
                    self.change_mode(|mode, context| mode.steer(context, |_, _| {}))
                }
                (None, _) => self.obey(Command::Viewer(Viewer::Close)),
            },
            Command::Speed(speed) => self.context.speed = speed,
            Command::Stop if self.mode.playing().is_some() => {}
            Command::Stop => {
                self.change_mode(|mode, context| mode.steer(context, |replay, _| replay.running = None))
            }
            Command::Review if self.mode.replay().is_some() => self.change_mode(Mode::with_review),
            Command::Review if self.compare_own_seats() => {}
            Command::Review => {
                self.show_layer(&Layer::Replay(ReplayLink { record: String::new(), review: true }))
            }
            Command::Board(_) | Command::Play(_) | Command::Dismiss => {}
        }
    }

    pub(super) fn close_dialog(&mut self) {
        if matches!(self.dialog.take(), Some(Dialog::StoredGames)) {
            on_first_use(|| self.send_to_library(LibraryTask::Close));
        }
    }

    pub(super) fn change_mode(&mut self, change: impl FnOnce(Mode<S>, &mut Context<View<S>>) -> Mode<S>) {
        on_first_use(|| self.mode = change(std::mem::take(&mut self.mode), &mut self.context));
    }

    /// Input on the board goes to a lesson or a puzzle if there is one, and otherwise to the player's game.
    fn act(&mut self, input: BoardInput) {
        let (Some((action, via)), true) = (self.action_of(input), self.mode.is_live()) else { return };
        let (now, prompt) = (self.context.now, self.session().prompt());
        let is_pointing = matches!(input, BoardInput::Point(..));
        let mut outcome = match self.mode.exercise_mut() {
            Some(exercise) => exercise.session.act(action, via, now),
            None => self.game.edit(&mut self.context, &mut |session| session.act(action, via, now)),
        };
        self.stage.invalidate();
        // Pointing is not an input, so a refusal or an answer stays in sight unless the screen has new words.
        self.context.status.take_if(|_| {
            !is_pointing || self.mode.session().unwrap_or(self.game.session()).prompt() != prompt
        });
        if is_pointing {
            return;
        }
        (self.context.via, self.dialog) = (Some(via), outcome.sheet.take().map(Dialog::Sheet));
        if via == Via::Keyboard && self.dialog.is_none() {
            let focus = if matches!(input, BoardInput::Key(_)) { Focus::Game } else { Focus::Cursor };
            self.context.emit(Effect::Focus(focus));
        }
        if let Some(exercise) = self.mode.exercise_mut() {
            on_first_use(|| exercise.tried(outcome, &mut self.context));
        } else if outcome.change == Change::Screen {
            self.context.respond(outcome);
        } else if let Some(playing) = self.mode.playing() {
            playing.respond_to_choice(outcome, &self.game, &mut self.context);
        }
    }

    fn action_of(&mut self, input: BoardInput) -> Option<(S::Action, Via)> {
        let session = self.session();
        match input {
            BoardInput::Key(key) => Some((session.screen().key(key, session.view())?, Via::Keyboard)),
            BoardInput::Swipe(side, via) => {
                Some((session.screen().swipe(side, session.view()).filter(|_| S::SWIPES)?, via))
            }
            BoardInput::Press(id, via) | BoardInput::Point(id, via) => {
                let control =
                    self.scene(self.context.now, false).controls.iter().find(|control| control.id == id)?;
                Some((
                    if matches!(input, BoardInput::Press(..)) { control.action } else { control.hover? },
                    via,
                ))
            }
        }
    }

    pub(super) fn play(&mut self, play: Play) {
        self.dialog = None;
        let options = self.game.setup.options;
        match play {
            Play::Again if self.game.seating.is_some() && on_first_use(|| self.rematch()) => return,
            Play::Restart | Play::Again if self.game.is_followed() && self.game.seating.is_none() => {
                return on_first_use(|| self.follow_from_the_start());
            }
            Play::Restart => return self.restart(),
            Play::Again => return self.begin(Setup::of(options)),
            Play::Preset(place) => {
                return self.begin(Setup::of(
                    S::Game::PRESETS.get(place).map_or(options, |preset| Options::preset(preset.options)),
                ));
            }
            Play::Hint | Play::Watch if self.game.is_over() && self.mode.is_own_game() => {
                return on_first_use(|| self.refuse_coach());
            }
            Play::Open(address) => return on_first_use(|| self.open(&address, None)),
            _ => {}
        }
        let (now, game, context) = (self.context.now, &mut self.game, &mut self.context);
        let Some(playing) = self.mode.playing() else { return };
        let outcome = match play {
            Play::Undo => return playing.undo(game, context),
            _ if matches!(playing, Playing::Waiting(_)) => return,
            Play::Hint | Play::Watch if on_first_use(|| playing.warns_of_help(&play, game, context)) => {
                return;
            }
            Play::Hint => return on_first_use(|| playing.ask_for_hint(game, context)),
            Play::Watch => {
                return self.mode = Mode::Watching(on_first_use(|| Watching::start(game, context)));
            }
            Play::Ranked(place) => {
                return on_first_use(|| {
                    let Some(mv) = playing.hinted(place) else { return };
                    let outcome = game.edit(context, &mut |session| session.offer(mv, now));
                    playing.respond(outcome, context);
                });
            }
            _ => game.edit(context, &mut |session| session.redo(now)),
        };
        playing.respond(outcome, context);
    }

    fn fill(&mut self, form: Form) {
        let Context { settings, device, .. } = &mut self.context;
        match (form, &mut self.dialog) {
            (Form::Theme(theme), _) => settings.set_theme(&**device, theme),
            (Form::Language(code), _) => {
                self.game.send(&mut self.context);
                self.context.emit(Effect::ChooseLanguage(code));
            }
            (Form::Toggle(switch), _) => settings.toggle(&**device, switch),
            (Form::Option(place, value), Some(Dialog::NewGame(form))) => {
                dialog::choose(&mut form.options, place, value)
            }
            (Form::Seed(text), Some(Dialog::NewGame(form))) => form.seed = text,
            (Form::Start, Some(Dialog::NewGame(form))) => {
                if let Some(setup) = form.setup() {
                    self.begin(setup);
                }
            }
            _ => {}
        }
    }

    pub(super) fn send_to_library(&mut self, task: LibraryTask) {
        self.game.send(&mut self.context);
        let held = self.game.held().iter().map(Save::to_text).collect();
        self.context.emit(Effect::StoredGames(Request {
            task,
            current: self.game.to_save().to_text(),
            held,
        }));
    }
}
