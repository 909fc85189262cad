//! The rules of keeping, case by case. `tests/model` tries them all together.

mod current;
mod daily;
mod entered;
mod first_release;
mod journal;
mod learning;
mod links;
mod merging;
mod practice;
mod transfer;

use tinygames_core::{Game, History, Options, Seed};
use tinygames_saves::{
    Autosave, Database, Day, Edit, GameKind, Imported, Now, Origin, OtherTabs, Save, Setup, Start,
    StoredGames, Stores,
    current::{Found, Wanted, find},
    export::{Contents, ImportError, Size},
    memory::{MemoryDatabase, MemoryDevice, finish},
};

const WHOLE: usize = usize::MAX;

fn day(number: u32) -> Day {
    Day::new(number).unwrap()
}

fn seeded<G: Game>(seed: u32) -> Setup<G> {
    Setup { options: Options::default(), seed: Seed::new(seed).ok() }
}

/// One browser's stores.
#[derive(Clone)]
struct Browser {
    device: MemoryDevice,
    database: MemoryDatabase,
}

impl Browser {
    fn new() -> Self {
        Self { device: MemoryDevice::on(20_261_225), database: MemoryDatabase::default() }
    }

    /// A browser whose ids and writers are not the first one's.
    fn other() -> Self {
        let browser = Self::new();
        browser.device.luck.set(99);
        browser
    }

    fn stores(&self) -> Stores<'_, MemoryDatabase> {
        Stores { device: &self.device, database: &self.database, held: &[] }
    }

    fn set_clock(&self, date: u32, later_by: i64) {
        let time = self.device.now.get().time.saturating_add_signed(later_by);
        self.device.now.set(Now { time, day: day(date) });
    }

    fn find<G: Game>(&self, wanted: Wanted) -> Found {
        finish(find(&self.stores(), GameKind::of::<G>(), &wanted))
    }

    fn tidy<G: Game>(&self) {
        finish(tinygames_saves::tidy(&self.stores(), GameKind::of::<G>()));
    }

    fn stored(&self) -> StoredGames {
        finish(StoredGames::load(&self.stores()))
    }

    fn export(&self) -> String {
        self.stored().export(&self.device, Size::OF_EXPORTS).concat()
    }

    fn import(&self, text: impl AsRef<str>) -> Result<Imported, ImportError> {
        let contents = Contents::read(text.as_ref())?;
        let games: Vec<_> = contents.check().collect::<Result<_, _>>()?;
        finish(StoredGames::import(&self.stores(), &contents, &games))
    }

    fn delete(&self, id: &str) {
        finish(StoredGames::delete(&self.stores(), self.stored().get(id).unwrap())).unwrap();
    }

    /// How many moves stand in each game, the fewest first.
    fn places(&self) -> Vec<usize> {
        let mut places: Vec<_> = self.stored().games().map(|save| save.place).collect();
        places.sort_unstable();
        places
    }

    /// A tab with a new game, played for so many moves.
    fn played<G: Game>(&self, setup: Setup<G>, moves: usize) -> Tab<'_, G> {
        let mut tab = Tab::new(self, setup.begin(&self.device), Start::New(Origin::of(setup)));
        tab.check();
        tab.play(moves);
        tab
    }

    fn resume<G: Game>(&self, save: Save) -> Tab<'_, G> {
        Tab::new(self, save.history().unwrap(), Start::Stored(Box::new(save)))
    }
}

/// A game on a page.
#[derive(Clone)]
struct Tab<'a, G: Game> {
    browser: &'a Browser,
    autosave: Autosave,
    history: History<G>,
}

impl<'a, G: Game> Tab<'a, G> {
    fn new(browser: &'a Browser, history: History<G>, start: Start) -> Self {
        let mut autosave = Autosave::new(&browser.device);
        autosave.switch(&browser.device, &seeded::<G>(0).begin(&browser.device), &history, start);
        Self { browser, autosave, history }
    }

    fn id(&self) -> String {
        self.autosave.id().to_owned()
    }

    /// Saves in local storage alone.
    fn save(&mut self, edit: Edit) {
        self.autosave.save(&self.browser.device, &self.history, "", edit);
    }

    fn send(&mut self) {
        if let Some(batch) = self.autosave.take_batch(&self.history) {
            self.autosave.sent(&batch, finish(self.browser.database.write(&batch)).map(drop));
        }
    }

    /// Makes the legal move that `choice` picks.
    fn choose(&mut self, choice: usize) {
        let legal = self.history.game().legal_moves();
        let edit = if self.history.has_undone() { Edit::Retake } else { Edit::Move };
        self.history.play(legal[choice % legal.len()]).unwrap();
        self.save(edit);
    }

    /// Plays on, the same way each time, and sends the game to the database.
    fn play(&mut self, moves: usize) {
        for _ in 0..moves.min(100_000) {
            if !self.history.game().is_over() {
                self.choose(self.history.moves().len());
            }
        }
        self.send();
    }

    fn undo(&mut self) {
        if self.history.game().is_over() {
            self.autosave.switch(&self.browser.device, &self.history, &self.history, Start::AfterTheEnd);
        }
        self.history.undo();
        self.save(Edit::Undo);
        self.send();
    }

    fn restart(&mut self) {
        let fresh = Setup::repeating(&self.history).begin(&self.browser.device);
        self.autosave.switch(
            &self.browser.device,
            &self.history,
            &fresh,
            Start::New(self.autosave.details().origin.clone()),
        );
        self.history = fresh;
    }

    /// What a reload finds.
    fn reloaded(&self) -> Option<History<G>> {
        self.browser.find::<G>(self.autosave.own(&self.history)).save?.history()
    }

    fn check(&mut self) -> OtherTabs {
        self.autosave.learn(self.browser.find::<G>(self.autosave.own(&self.history)))
    }
}
