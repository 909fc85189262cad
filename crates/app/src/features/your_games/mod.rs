//! Your games: the dialog of stored games, dailies, statistics, export and import. Every page has it.

mod links;
mod view;
mod words;

use std::rc::Rc;

use tinygames_saves::{
    Day, StoredGames,
    export::{ImportError, Size},
    statistics::Group,
};
use tinygames_text::{Message, your_games};

pub use links::Open;

use crate::{
    kit::{
        Context, Effect, Event, Feature, Host, Job, Route, Shared, Site, Stored, Tab, Transition,
        levels::{CHARTED, Levels, WINDOW},
        listed,
    },
    protocol::Ticket,
};

/// A field holding megabytes would stall the page.
const LONGEST_IN_FIELD: usize = 10_000;

/// The dialog as a value.
#[derive(Default)]
pub struct YourGames {
    games: Rc<StoredGames>,
    is_loaded: bool,
    /// The reading of every game, and what is to follow it.
    loading: Option<(Ticket, Then)>,
    /// The deletion under way, with the game's id.
    deletion: Option<(Ticket, String)>,
    /// The id of the game on this page.
    current: Option<String>,
    /// Whether the browser has promised not to clear storage by itself.
    is_persistent: bool,
    /// Whether the player has just asked it to.
    has_asked_to_persist: bool,
    tab: Tab,
    place: Place,
    /// The level of the statistics on show, and the game and the options whose it is.
    levels: Option<((String, String), Levels)>,
    /// What stands in the field for a link.
    link: String,
    /// How the last thing that was asked for went, and whether it failed.
    message: Option<(Message, bool)>,
}

/// Where the player has got to among one game's views.
#[derive(Default)]
struct Place {
    /// The game's slug.
    game: String,
    /// The page of the list, from 0.
    page: usize,
    /// The id of the game that waits for a yes to be deleted.
    deleting: Option<String>,
    /// A date in the calendar's month, if that is not the present one.
    month: Option<Day>,
    /// The statistics that the player has chosen.
    group: Option<Group>,
}

/// Why the games are being read.
enum Then {
    Show,
    Export,
    ReportImport(tinygames_saves::Imported),
    /// To say whether the game with this id is gone.
    ReportDeletion(String),
}

/// What can be done in the dialog.
#[derive(Debug, Clone, PartialEq)]
pub enum Msg {
    /// Goes to a tab.
    Tab(Tab),
    /// Shows the games with this slug.
    Game(String),
    /// Goes to a page of the list, from 0.
    Page(usize),
    /// Shows this date's month.
    Month(Day),
    /// Shows the statistics of these options.
    Options(String),
    /// Shows the statistics of the games with help, or without.
    Assisted(bool),
    /// Leaves for a game.
    Open(Open),
    /// Shows the result and the links of the game with this id.
    Share(String),
    /// Sends the day's results.
    ShareDay(Shared),
    /// Asks whether to delete it; or, with none, keeps it after all.
    AskToDelete(Option<String>),
    /// Deletes it.
    Delete(String),
    /// The field for a link holds this.
    Typed(String),
    /// Saves every game as a file.
    Export,
    /// Lets the player choose a file to import.
    ChooseFile,
    /// Imports the file that was chosen.
    Import,
    /// Asks the browser not to clear storage by itself.
    Persist,
    /// Brings up the browser's offer to install the site.
    Install,
}

impl YourGames {
    pub(crate) fn open(tab: Tab, host: &mut dyn Host, cx: &mut Context) -> Self {
        let mut dialog = Self { tab, current: host.current().map(|save| save.id), ..Self::default() };
        host.send(cx);
        dialog.choose_game(&cx.site);
        dialog.load(Then::Show, host, cx);
        cx.emit(Effect::CheckPersistence);
        dialog
    }

    /// Where the link or the record in a pasted text leads. If nowhere, the dialog opens to say why.
    pub(crate) fn paste(text: String, host: &mut dyn Host, cx: &mut Context) -> Result<Route, Box<Self>> {
        links::follow(&text, &cx.site).map_err(|reason| {
            let link = if text.len() <= LONGEST_IN_FIELD { text } else { String::new() };
            Box::new(Self { link, message: Some((reason, true)), ..Self::open(Tab::Data, host, cx) })
        })
    }

    fn load(&mut self, then: Then, host: &dyn Host, cx: &mut Context) {
        self.loading = Some((cx.store_beside(host.held(), Job::LoadAll), then));
    }

    /// The page's own game, or else the one last played.
    fn choose_game(&mut self, site: &Site) {
        let latest = self.games.games().max_by_key(|save| save.details.order).map(|save| save.game.clone());
        let game = site.own_game.clone().or(site.subject.clone()).or(latest);
        self.place.game = game.or_else(|| self.slugs().into_iter().next()).unwrap_or_default();
    }

    /// The slugs to choose from: the published games in the hub's order, and any other that is played here.
    fn slugs(&self) -> Vec<String> {
        listed(|slug| slug == self.place.game || self.games.games().any(|save| save.game == slug))
    }

    /// The statistics to show, if there are any.
    fn group(&self) -> Option<Group> {
        self.place.group.clone().or_else(|| Group::to_open(&self.games.of_game(&self.place.game), None))
    }

    /// Starts on the level of the statistics that are on show, if they have none yet. Assisted games have no level.
    fn measure(&mut self, cx: &mut Context) {
        if self.tab != Tab::Statistics {
            return self.levels = None;
        }
        let Some(group) = &self.group().filter(|group| !group.assisted) else { return self.levels = None };
        let key = (self.place.game.clone(), group.options.clone());
        if self.levels.as_ref().is_none_or(|(known, _)| *known != key) {
            let finished = self.games.statistics(&self.place.game, group).finished;
            self.levels = Levels::start(&finished, CHARTED + WINDOW - 1, cx).map(|levels| (key, levels));
        }
    }

    fn on_msg(&mut self, msg: Msg, host: &dyn Host, cx: &mut Context) -> Transition {
        if !matches!(msg, Msg::Typed(_)) {
            (self.message, self.place.deleting) = (None, None);
        }
        let save = |id: &str| self.games.get(id).cloned().map(Box::new);
        match msg {
            Msg::Tab(tab) => self.tab = tab,
            Msg::Game(game) => self.place = Place { game, ..Place::default() },
            Msg::Page(page) => self.place.page = page,
            Msg::Month(day) => self.place.month = Some(day),
            Msg::Options(options) => {
                self.place.group = Group::to_open(&self.games.of_game(&self.place.game), Some(&options))
            }
            Msg::Assisted(assisted) => {
                self.place.group = self.group().map(|group| Group { assisted, ..group })
            }
            Msg::Open(open) => {
                return self.go(links::route(open, &self.games, &self.place.game, &self.link, &cx.site));
            }
            Msg::Share(id) => {
                return save(&id).map_or(Transition::Stay, |save| Transition::Push(Route::Share(Some(save))));
            }
            Msg::ShareDay(shared) => return Transition::Push(Route::ShareText(shared)),
            Msg::AskToDelete(id) => self.place.deleting = id,
            Msg::Delete(id) => {
                self.deletion = save(&id).map(|save| (cx.store_beside(host.held(), Job::Delete(save)), id))
            }
            Msg::Typed(text) => self.link = text,
            Msg::Export => self.load(Then::Export, host, cx),
            Msg::ChooseFile => cx.emit(Effect::ChooseFile),
            Msg::Import => cx.emit(Effect::Import(host.held())),
            Msg::Persist => {
                self.has_asked_to_persist = true;
                cx.emit(Effect::AskToPersist);
            }
            Msg::Install => {
                // An offer can be taken up only once.
                cx.site.can_install = false;
                cx.emit(Effect::Install)
            }
        }
        Transition::Stay
    }

    /// Goes there, or says why it cannot.
    fn go(&mut self, route: Result<Route, Message>) -> Transition {
        self.message = route.as_ref().err().map(|reason| (reason.clone(), true));
        route.map_or(Transition::Stay, Transition::Go)
    }

    fn on_answer(&mut self, event: &Event, host: &dyn Host, cx: &mut Context) {
        match event {
            Event::Stored(ticket, Stored::Games(games)) => {
                if let Some((_, then)) = self.loading.take_if(|(awaited, _)| awaited == ticket) {
                    self.loaded(games, then, cx);
                }
            }
            Event::Stored(ticket, Stored::Deleted(outcome)) => {
                match self.deletion.take_if(|(awaited, _)| awaited == ticket) {
                    Some((_, id)) if outcome.is_ok() => self.load(Then::ReportDeletion(id), host, cx),
                    Some(_) => self.message = Some((your_games::not_deleted(), true)),
                    None => {}
                }
            }
            Event::Importing(done, total) => {
                self.message = Some((your_games::checking(*done, *total), false))
            }
            Event::Imported(Ok(imported)) => self.load(Then::ReportImport(imported.clone()), host, cx),
            Event::Imported(Err(error)) => {
                self.message = Some((your_games::nothing_imported().then(words::import_error(error)), true));
            }
            Event::Persistent(is_agreed) => {
                self.is_persistent = *is_agreed;
                if std::mem::take(&mut self.has_asked_to_persist) {
                    self.message = Some((
                        if *is_agreed { your_games::will_keep() } else { your_games::will_not_keep() },
                        !is_agreed,
                    ));
                }
            }
            _ => {}
        }
    }

    fn loaded(&mut self, games: &Rc<StoredGames>, then: Then, cx: &mut Context) {
        (self.games, self.levels) = (games.clone(), None);
        if !std::mem::replace(&mut self.is_loaded, true) {
            self.choose_game(&cx.site);
        }
        self.message = Some(match then {
            Then::Show => return,
            Then::Export => {
                let day = cx.device.now().day;
                let name = format!("tinygames-{}-{:02}-{:02}", day.year(), day.month(), day.of_month());
                let files = games.export(&*cx.device, Size::OF_EXPORTS);
                let parts = files.len();
                for (text, part) in files.into_iter().zip(1..) {
                    let suffix = if parts > 1 { format!("-{part}-of-{parts}") } else { String::new() };
                    cx.emit(Effect::Download(format!("{name}{suffix}.json"), text));
                }
                let in_parts = if parts > 1 { your_games::in_files(parts) } else { Message::default() };
                let count = games.games().count() + games.unknown_count();
                if games.is_whole() {
                    (your_games::exported(count).then(in_parts), false)
                } else {
                    (your_games::exported_in_part(count).then(in_parts), true)
                }
            }
            Then::ReportImport(imported) => (words::imported(&imported, &self.slugs()), false),
            Then::ReportDeletion(id) if games.get(&id).is_some() => (your_games::played_on_since(), true),
            Then::ReportDeletion(_) => {
                self.place.group = None;
                (your_games::deleted(), false)
            }
        });
    }
}

impl<P: Host> Feature<P> for YourGames {
    type Msg = Msg;

    fn update(&mut self, msg: Msg, host: &mut P, cx: &mut Context) -> Transition {
        let next = self.on_msg(msg, host, cx);
        self.measure(cx);
        next
    }

    fn on_event(&mut self, event: &Event, host: &mut P, cx: &mut Context) -> Transition {
        if let Event::Imported(Err(ImportError::Link(link))) = event {
            return self.go(crate::kit::links::go(link.clone(), &cx.site));
        }
        self.on_answer(event, host, cx);
        self.levels.iter_mut().for_each(|(_, levels)| levels.on_event(event, cx));
        self.measure(cx);
        Transition::Stay
    }
}
