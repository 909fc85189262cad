//! The library's dialog, with its effects carried out on stores in memory.

use std::rc::Rc;

use tinygames_app::{
    library::{
        Command, Done, Effect, LibraryDialog, Site, assess, panel,
        protocol::{LibraryTask, Report, Request},
    },
    panel::Panel,
    settings::Settings,
};
use tinygames_saves::{
    Device, Imported, StoredGames,
    export::{Contents, ImportError},
    memory::finish,
};

use super::{Browser, Shown};

pub struct LibraryShell {
    pub state: LibraryDialog,
    browser: Browser,
    /// What the page has yet to hear.
    pub reports: Vec<Report>,
    /// The file last exported, or the one that the player will choose.
    pub file: String,
    /// The effects that only a browser could carry out.
    pub asked: Vec<Effect>,
}

impl LibraryShell {
    /// On the page of this game, or else on the hub.
    pub fn new(browser: &Browser, own_game: Option<&str>) -> Self {
        let (address, own_game) = ("https://games.example/".to_owned(), own_game.map(str::to_owned));
        let state = LibraryDialog::new(Site { address, own_game, ..Site::default() });
        Self { state, browser: browser.clone(), reports: Vec::new(), file: String::new(), asked: Vec::new() }
    }

    pub fn on_hub(browser: &Browser, task: LibraryTask) -> Self {
        let mut shell = Self::new(browser, None);
        shell.send(Command::Attend(Request { task, current: String::new(), held: Vec::new() }));
        shell
    }

    fn load(&mut self) -> Rc<StoredGames> {
        let library = Rc::new(finish(StoredGames::load(&self.browser.stores(self.state.held()))));
        self.send(Command::Done(Done::Loaded(library.clone(), false)));
        library
    }

    fn import(&mut self) -> Result<Imported, ImportError> {
        let contents = Contents::read(self.file.as_bytes())?;
        let games: Vec<_> = contents.check().collect::<Result<_, _>>()?;
        let imported =
            finish(StoredGames::import(&self.browser.stores(self.state.held()), &contents, &games))?;
        self.load();
        Ok(imported)
    }

    fn run(&mut self, effect: Effect) {
        let done = match effect {
            Effect::Tell(report) => return self.reports.push(report),
            Effect::Load => return drop(self.load()),
            Effect::ChooseFile => return self.send(Command::Do(Effect::Import)),
            Effect::Import => Done::Imported(self.import()),
            Effect::Export => {
                self.file = self.load().export(&*self.browser.device);
                Done::Exported
            }
            Effect::Delete(save) => {
                let deleted = finish(StoredGames::delete(&self.browser.stores(self.state.held()), &save));
                let is_gone = self.load().get(&save.id).is_none();
                Done::Deleted(deleted.map(|()| is_gone).ok())
            }
            Effect::Assess(save) => {
                return self.reports.push(finish(assess(&self.browser.stores(self.state.held()), &save)));
            }
            Effect::Remember(review) => return finish(review.store(&*self.browser.database)),
            Effect::KeepName(name) => {
                let device = &*self.browser.device;
                return Settings::load(device).unwrap_or_default().keep_own_name(device, name);
            }
            other => return self.asked.push(other),
        };
        self.send(Command::Done(done));
    }
}

impl Shown for LibraryShell {
    type Command = Command;

    fn panels(&self) -> Vec<Panel<Command>> {
        vec![panel(&self.state, self.browser.device.now().day)]
    }

    fn send(&mut self, command: Command) {
        self.state.update(command).into_iter().for_each(|effect| self.run(effect));
    }
}
