//! The one function that changes the library's dialog.

use tinygames_core::{table::Name, with_game};
use tinygames_saves::{
    Puzzles, Save, Setup,
    link::{Link, with_flag},
    statistics::Group,
};
use tinygames_text::{Message, your_games as library};

use super::{
    command::{Command, Done, Effect},
    protocol::{LibraryTask, Report, Request, Tab},
    state::{LibraryDialog, Place, View},
    words,
};

/// A field holding megabytes would stall the page.
const LONGEST_IN_FIELD: usize = 10_000;

impl LibraryDialog {
    /// Carries out a command, and gives what the browser is to do.
    pub fn update(&mut self, command: Command) -> Vec<Effect> {
        let was_open = self.is_open();
        if !matches!(command, Command::Done(_) | Command::Typed(_)) {
            (self.message, self.place.deleting) = (None, None);
        }
        let mut effects = self.obey(command);
        if self.is_open() != was_open {
            effects.insert(0, Effect::Tell(if was_open { Report::Closed } else { Report::Opened }));
        }
        effects.extend(self.keep_reworking());
        effects
    }

    fn obey(&mut self, command: Command) -> Vec<Effect> {
        let library = self.library.clone();
        match command {
            Command::Attend(request) => return self.attend(request),
            Command::Close => self.view = View::Closed,
            Command::Tab(tab) => self.view = View::Tab(tab),
            Command::Game(game) => self.place = Place { game, ..Place::default() },
            Command::Page(page) => self.place.page = page,
            Command::Month(day) => self.place.month = Some(day),
            Command::Options(options) => {
                self.place.group = Group::to_open(&library.of_game(&self.place.game), Some(&options))
            }
            Command::Assisted(assisted) => {
                self.place.group = self.group().map(|group| Group { assisted, ..group })
            }
            Command::Resume(id) => return library.get(&id).map(|save| self.resume(save)).unwrap_or_default(),
            Command::Replay(id, review) => {
                return library.get(&id).map(|save| self.replay(save, review)).unwrap_or_default();
            }
            Command::Share(id) => {
                if let Some(save) = library.get(&id) {
                    self.view = View::Share(Box::new(save.clone()), true);
                }
            }
            Command::AskToDelete(id) => self.place.deleting = id,
            Command::Delete(id) => {
                return Vec::from_iter(library.get(&id).map(|save| Effect::Delete(Box::new(save.clone()))));
            }
            Command::Daily(day) => {
                let game = self.place.game.clone();
                let rest = with_game!(game.as_str(), G => Setup::<G>::daily(day).query()).unwrap_or_default();
                return self.go(Link { game, rest });
            }
            Command::Play if self.site.is_page_of(&self.place.game) => self.view = View::Closed,
            Command::Play => return self.go(Link { game: self.place.game.clone(), rest: String::new() }),
            Command::Practise => {
                return self.go(Link {
                    game: self.place.game.clone(),
                    rest: with_flag(String::new(), Puzzles::Practice.name()),
                });
            }
            Command::Typed(text) => self.link = text,
            Command::Named(text) => {
                let name = Name::shortened(&text);
                self.site.player_name = text;
                return vec![Effect::KeepName(name), Effect::Tell(Report::Changed)];
            }
            Command::Follow => return self.follow(&self.link.clone()),
            Command::Do(effect) => return vec![effect],
            Command::Done(done) => return self.learn(done),
        }
        Vec::new()
    }

    fn attend(&mut self, Request { task, current, held }: Request) -> Vec<Effect> {
        (self.current, self.rework.has_failed) = (Save::parse(&current).ok(), false);
        self.held = held.iter().filter_map(|text| Save::parse(text).ok()).collect();
        let tab = match task {
            LibraryTask::Upgrade => return vec![Effect::Upgrade],
            LibraryTask::Assess => {
                return Vec::from_iter(self.current.clone().map(|save| Effect::Assess(Box::new(save))));
            }
            LibraryTask::Close => return self.obey(Command::Close),
            LibraryTask::Share => {
                self.view =
                    self.current.clone().map_or(View::Closed, |save| View::Share(Box::new(save), false));
                return Vec::new();
            }
            LibraryTask::Show(tab) => tab,
            LibraryTask::Paste(text) => match self.follow(&text) {
                effects if !effects.is_empty() => return effects,
                _ => {
                    self.link = if text.len() <= LONGEST_IN_FIELD { text } else { String::new() };
                    Tab::Data
                }
            },
        };
        self.view = if self.is_open() { View::Tab(tab) } else { View::Loading(tab) };
        vec![Effect::Load]
    }

    fn learn(&mut self, done: Done) -> Vec<Effect> {
        let mut has_changed = false;
        self.message = Some(match done {
            Done::Loaded(library, is_persistent) => {
                (self.reviews, self.library, self.is_persistent) =
                    (library.reviews().clone(), library, is_persistent);
                if let View::Loading(tab) = self.view {
                    self.open_on(tab);
                }
                return Vec::new();
            }
            Done::Answered(ticket, answer) => return Vec::from_iter(self.reworked(ticket, answer)),
            Done::CoachFailed => {
                self.rework.has_failed = true;
                return Vec::new();
            }
            Done::Exported => {
                let (count, is_whole) =
                    (self.library.games().count() + self.library.unknown_count(), self.library.is_whole());
                (
                    if is_whole { library::exported(count) } else { library::exported_in_part(count) },
                    !is_whole,
                )
            }
            Done::Checking(done, total) => (library::checking(done, total), false),
            Done::Imported(Err(error)) => {
                (library::nothing_imported().then(words::import_error(&error)), true)
            }
            Done::Imported(Ok(imported)) => {
                has_changed = true;
                (words::imported(&imported, &self.slugs_in(&imported)), false)
            }
            Done::Deleted(None) => (library::not_deleted(), true),
            Done::Deleted(Some(false)) => (library::played_on_since(), true),
            Done::Deleted(Some(true)) => {
                (has_changed, self.place.group) = (true, None);
                (library::deleted(), false)
            }
            Done::Copied(Some(said)) => (said, false),
            Done::Copied(None) => (library::cannot_copy(), true),
            Done::Persisted(is_agreed) => {
                self.is_persistent = is_agreed;
                (if is_agreed { library::will_keep() } else { library::will_not_keep() }, !is_agreed)
            }
        });
        if has_changed { vec![Effect::Tell(Report::Changed)] } else { Vec::new() }
    }

    /// The hub's order, and then any draft.
    fn slugs_in(&self, imported: &tinygames_saves::Imported) -> Vec<String> {
        let mut slugs = self.slugs();
        slugs.retain(|slug| imported.games.iter().any(|(_, game)| game == slug));
        slugs
    }

    fn open_on(&mut self, tab: Tab) {
        let latest = self.library.games().max_by_key(|save| save.details.order).map(|save| save.game.clone());
        let game = self
            .site
            .own_game
            .clone()
            .or(self.site.subject.clone())
            .or(latest)
            .or_else(|| self.slugs().into_iter().next());
        (self.view, self.place) =
            (View::Tab(tab), Place { game: game.unwrap_or_default(), ..Place::default() });
    }

    fn refuse(&mut self, reason: Message) -> Vec<Effect> {
        self.message = Some((reason, true));
        Vec::new()
    }

    /// Follows a link. On its own page that loads nothing, so a game that could not be saved is not lost.
    fn go(&mut self, link: Link) -> Vec<Effect> {
        if self.site.is_page_of(&link.game) {
            self.view = View::Closed;
            vec![Effect::Tell(Report::Open(link.rest))]
        } else if link.fits_an_address() {
            self.view = View::Closed;
            vec![Effect::Go(link)]
        } else {
            self.refuse(library::paste_on_its_page(words::title(&link.game)))
        }
    }

    fn follow(&mut self, text: &str) -> Vec<Effect> {
        match Link::find(text) {
            Ok(link) => self.go(link),
            Err(error) => self.refuse(library::not_opened().then(words::link_error(&error))),
        }
    }

    /// The page reads the game afresh by its id, so a list that has gone stale costs no move.
    fn resume(&mut self, save: &Save) -> Vec<Effect> {
        if self.site.keeps_pages_apart() && !self.site.is_page_of(&save.game) {
            return self.refuse(library::import_on_its_page(words::title(&save.game)));
        }
        self.go(Link::resume(save))
    }

    fn replay(&mut self, save: &Save, review: bool) -> Vec<Effect> {
        let is_of_seats = save.details.is_at_table() || review && save.over;
        let link = Link::table(save, None)
            .filter(|_| is_of_seats)
            .or_else(|| Link::replay(save, review))
            .filter(|link| link.fits_an_address() || self.site.is_page_of(&link.game));
        self.go(link.unwrap_or_else(|| Link::stored_replay(save, review)))
    }
}
