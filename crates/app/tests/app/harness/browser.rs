//! One device's stores and clock, which its tabs share.

use std::{cell::Cell, rc::Rc};

use serde_json::json;
use tinygames_app::kit::OldArchive;
use tinygames_core::History;
use tinygames_saves::{
    Day, Device, GameKind, Now, Refused, Save, StoredGames, Stores,
    export::{Contents, Size},
    first_release::Archive,
    memory::{MemoryDatabase, MemoryDevice, finish},
};

use super::{Hub, Shown, Tab, Tested, elements};

pub const TODAY: u32 = 20_261_225;
pub const TOMORROW: u32 = 20_261_226;

pub fn day(date: u32) -> Day {
    Day::new(date).unwrap()
}

/// A clone is the same browser.
#[derive(Clone)]
pub struct Browser {
    pub device: Rc<MemoryDevice>,
    pub database: Rc<MemoryDatabase>,
    pub archive: Rc<EmptyArchive>,
}

impl Browser {
    /// One that has been offered each game's course, and so opens on plain play.
    pub fn new() -> Self {
        let browser = Self::unused();
        for kind in GameKind::all() {
            browser.device.set(&format!("tinygames:told-of-course:{}", kind.slug), "1").unwrap();
        }
        browser
    }

    pub fn unused() -> Self {
        Self { device: Rc::new(MemoryDevice::on(TODAY)), database: Rc::default(), archive: Rc::default() }
    }

    /// A new tab at this query and fragment.
    pub fn open<G: Tested>(&self, address: &str) -> Tab<G> {
        Tab::open(self, address)
    }

    /// A new tab with so many moves of a short game, all of them in the database.
    pub fn played<G: Tested>(&self, moves: usize) -> Tab<G> {
        let mut tab = self.open(&G::short());
        tab.play(moves);
        tab.wait(1000);
        tab
    }

    /// A new tab with the game at this address played to its result.
    pub fn finished<G: Tested>(&self, address: &str) -> Tab<G> {
        let mut tab = self.open(address);
        tab.finish();
        tab
    }

    /// A new tab with the review of a game whose last move passes over one clearly best.
    pub fn reviewing_a_clear_mistake<G: Tested>(&self) -> Tab<G> {
        let mut puzzle = Self::new().open::<G>("?puzzle");
        puzzle.make(puzzle.best_and_worst()[1]);
        let record = puzzle.history().record();
        self.store(puzzle.history(), true);
        self.open(&format!("#review={record}"))
    }

    /// Stores a game as one that was played here, some time ago.
    pub fn store<G: Tested>(&self, history: &History<G>, is_assisted: bool) {
        let (record, place) = (history.record(), history.moves().len());
        let game = json!({"id": format!("old-{}", history.seed()), "record": record, "place": place, "draft": "", "assisted": is_assisted, "day": TODAY, "started": 1, "updated": 1});
        let contents =
            Contents::read(&json!({"format": "tinygames", "version": 1, "games": [game]}).to_string())
                .unwrap();
        let games: Vec<_> = contents.check().map(Result::unwrap).collect();
        finish(StoredGames::import(&self.stores(&[]), &contents, &games)).unwrap();
    }

    pub fn stores<'a>(&'a self, held: &'a [Save]) -> Stores<'a, MemoryDatabase> {
        Stores { device: &*self.device, database: &*self.database, held }
    }

    pub fn stored_games(&self) -> StoredGames {
        finish(StoredGames::load(&self.stores(&[])))
    }

    pub fn export(&self) -> String {
        self.stored_games().export(&*self.device, Size::OF_EXPORTS).concat()
    }

    /// The markup that the player's games put in one of the hub's slots.
    pub fn hub_slot(&self, id: &str) -> Option<String> {
        Hub::open_hub(self).view().slots.into_iter().find(|slot| slot.id == id).map(|slot| slot.html)
    }

    /// Its words.
    pub fn on_hub(&self, id: &str) -> String {
        let slot = elements(&format!("<div>{}</div>", self.hub_slot(id).unwrap_or_default())).remove(0);
        Vec::from_iter(slot.text.split_whitespace()).join(" ")
    }

    /// Every stored game, by id.
    pub fn games(&self) -> Vec<Save> {
        let mut games: Vec<_> = self.stored_games().games().cloned().collect();
        games.sort_by(|a, b| a.id.cmp(&b.id));
        games
    }

    /// How many moves stand in each stored game, the fewest first.
    pub fn places(&self) -> Vec<usize> {
        let mut places: Vec<_> = self.games().iter().map(|save| save.place).collect();
        places.sort_unstable();
        places
    }

    pub fn pass_midnight(&self) {
        let Now { time, day } = self.device.now.get();
        self.device.now.set(Now { time: time + 86_400_000, day: day.next().unwrap() });
    }

    pub fn fill_local_storage(&self) {
        self.device.writes_left.set(Some(0));
    }
}

/// The first release's stores, with no game in them.
#[derive(Default)]
pub struct EmptyArchive {
    pub is_readable: Cell<bool>,
    pub reads: Cell<usize>,
}

impl OldArchive for EmptyArchive {
    async fn read(&self) -> Result<Archive, Refused> {
        self.reads.set(self.reads.get() + 1);
        self.is_readable.get().then(Archive::default).ok_or(Refused)
    }

    async fn clear(&self) {}
}
