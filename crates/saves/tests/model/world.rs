//! One browser, its tabs, and the jobs that wait on its database.

use std::{
    collections::BTreeMap,
    pin::Pin,
    rc::Rc,
    task::{Context, Poll, Waker},
};

use tinygames_core::{Chute, History, Options, Seed};
use tinygames_saves::{
    Autosave, Batch, Database, Day, Device, Edit, GameKind, Now, Origin, OtherTabs, Refused, Save, Setup,
    Start, StoredGames, Stores,
    current::{self, Found, Wanted},
    daily::Standing,
    export::{Contents, Size},
    memory::{MemoryDatabase, MemoryDevice, finish},
    statistics::Group,
};

use crate::ledger::{Ledger, Line};

const TABS: usize = 3;

struct Tab {
    autosave: Autosave,
    history: History<Chute>,
    /// Whether this game has had a move on its own date.
    on_day: bool,
    /// The list of games, as the tab last saw it.
    list: Vec<Save>,
}

enum Done {
    Sent(Batch, Result<(), Refused>),
    /// With the details of the game when it was asked.
    Checked(Box<(tinygames_saves::Details, Found)>),
    Listed(Vec<Save>, String),
    Nothing,
}

struct Job {
    tab: usize,
    is_write: bool,
    work: Pin<Box<dyn Future<Output = Done>>>,
}

pub struct World {
    device: Rc<MemoryDevice>,
    database: Rc<MemoryDatabase>,
    tabs: Vec<Tab>,
    jobs: Vec<Job>,
    files: Vec<String>,
    /// What the browser last committed of local storage.
    committed: BTreeMap<String, String>,
    latest_time: u64,
    chance: (Seed, u64),
    pub ledger: Ledger,
}

fn kind() -> GameKind {
    GameKind::of::<Chute>()
}

impl World {
    pub fn new(seed: u32) -> Self {
        let mut world = Self {
            device: Rc::new(MemoryDevice::on(20_261_225)),
            database: Rc::default(),
            tabs: Vec::new(),
            jobs: Vec::new(),
            files: Vec::new(),
            committed: BTreeMap::new(),
            latest_time: 0,
            chance: (Seed::new(seed).unwrap(), 0),
            ledger: Ledger::default(),
        };
        world.tabs = (0..TABS).map(|_| world.blank_tab()).collect();
        world
    }

    fn below(&mut self, n: usize) -> usize {
        self.chance.1 += 1;
        self.chance.0.draw(self.chance.1, n.min(255) as u8).into()
    }

    fn blank_tab(&self) -> Tab {
        let history = Setup::of(Options::preset(&[("rows", "3")])).begin(&*self.device);
        Tab { autosave: Autosave::new(&*self.device), history, on_day: false, list: Vec::new() }
    }

    pub fn step(&mut self) {
        let (tab, now) = (self.below(TABS), self.device.now());
        self.device.now.set(Now { time: now.time + 100, ..now });
        match self.below(100) {
            0..26 => self.play(tab, 1),
            26..30 => self.play(tab, 99),
            30..35 => self.undo(tab),
            35..41 => self.begin(tab),
            41..51 => self.send(tab),
            51..56 => self.check(tab),
            56..61 => self.spawn(tab, false, async |stores| {
                tinygames_saves::tidy(stores, kind()).await;
                Done::Nothing
            }),
            61..64 => self.spawn(tab, false, async |stores| {
                let stored = StoredGames::load(stores).await;
                Done::Listed(
                    stored.games().cloned().collect(),
                    stored.export(stores.device, Size::OF_EXPORTS).concat(),
                )
            }),
            64..68 => self.resume(tab),
            68..71 => self.reload(tab),
            71..74 => self.visit(tab),
            74..76 => self.delete(tab),
            76 => self.import(tab),
            77..82 => self.upset(),
            _ => (0..30).for_each(|_| self.advance_a_job()),
        }
        (0..self.below(6)).for_each(|_| self.advance_a_job());
    }

    fn spawn(
        &mut self,
        tab: usize,
        is_write: bool,
        job: impl AsyncFnOnce(&Stores<MemoryDatabase>) -> Done + 'static,
    ) {
        let (device, database) = (self.device.clone(), self.database.clone());
        let held = self.tabs[tab].autosave.held(&self.tabs[tab].history);
        let work =
            Box::pin(
                async move { job(&Stores { device: &*device, database: &*database, held: &held }).await },
            );
        self.jobs.push(Job { tab, is_write, work });
    }

    fn advance_a_job(&mut self) {
        let place = self.below(self.jobs.len());
        let Some(job) = self.jobs.get_mut(place) else { return };
        let Poll::Ready(done) = job.work.as_mut().poll(&mut Context::from_waker(Waker::noop())) else {
            return;
        };
        let index = self.jobs.remove(place).tab;
        let tab = &mut self.tabs[index];
        match done {
            Done::Sent(batch, outcome) => {
                tab.autosave.sent(&batch, outcome);
                self.ledger.reach("neither store took a move", tab.autosave.is_losing());
                for row in batch.put.iter().filter(|_| outcome.is_ok()) {
                    let line = Line::stored(&Save::parse(&row.text).unwrap());
                    self.ledger.reach("only the database took a move", !self.ledger.is_promised(&line));
                    self.ledger.promise(line, true, None);
                }
                self.ledger
                    .reach("only local storage took a move", outcome.is_err() && !tab.autosave.is_losing());
            }
            Done::Checked(checked) if checked.0 == *tab.autosave.details() => {
                match tab.autosave.learn(checked.1) {
                    OtherTabs::PlayedOn(save) => {
                        self.ledger.reach("a tab followed another", true);
                        self.adopt(index, *save);
                    }
                    news => self.ledger.reach("two tabs went different ways", news == OtherTabs::Parted),
                }
            }
            Done::Listed(list, file) => {
                tab.list = list;
                self.files.push(file);
            }
            Done::Checked(_) | Done::Nothing => {}
        }
    }

    /// Asks the stores at once, which other tabs' jobs do not interrupt.
    fn find(&self, tab: usize, wanted: &Wanted) -> Found {
        let held = &self.tabs[tab].autosave.held(&self.tabs[tab].history);
        finish(current::find(
            &Stores { device: &*self.device, database: &*self.database, held },
            kind(),
            wanted,
        ))
    }

    fn switch(&mut self, index: usize, history: History<Chute>, start: Start) {
        let tab = &mut self.tabs[index];
        tab.autosave.switch(&*self.device, &tab.history, &history, start);
        (tab.history, tab.on_day) = (history, false);
        self.check(index);
    }

    fn adopt(&mut self, tab: usize, save: Save) {
        self.switch(tab, save.history().unwrap(), Start::Stored(Box::new(save)));
    }

    fn line(&self, tab: usize) -> Line {
        Line::of(self.tabs[tab].autosave.id(), &self.tabs[tab].history)
    }

    fn is_tidied_away(&self, tab: usize) -> bool {
        let line = self.line(tab);
        self.ledger.is_promised(&line)
            && !self.device.texts.borrow().values().any(|text| text.contains(&line.root))
    }

    fn save(&mut self, index: usize, edit: Edit) {
        let (before, now) = (self.line(index), self.device.now());
        if self.tabs[index].autosave.details().versions.last().is_none() {
            self.ledger.roots.insert(before.root.clone());
        }
        let tab = &mut self.tabs[index];
        tab.autosave.save(&*self.device, &tab.history, "", edit);
        let daily =
            Setup::repeating(&tab.history).day().filter(|_| tab.autosave.details().origin.can_count());
        tab.on_day |= edit == Edit::Move && daily == Some(now.day);
        let line = Line::of(tab.autosave.id(), &tab.history);
        assert_eq!(line.root, before.root, "saving made another game of it");
        self.ledger.gone.retain(|gone| gone.root != line.root);
        self.ledger.reach("a further go was practice", tab.autosave.details().practice);
        self.ledger.reach("played after the clock went back", now.time < self.latest_time);
        self.latest_time = self.latest_time.max(now.time);
        if !tab.autosave.is_urgent() {
            let day = daily.filter(|_| line.over && tab.on_day);
            self.ledger.promise(line, false, day);
        }
    }

    fn play(&mut self, tab: usize, moves: usize) {
        for _ in 0..moves {
            let (before, column) = (self.line(tab), (1 + self.below(2)).to_string());
            if before.over {
                break;
            }
            self.ledger.reach("moved in a game that was tidied away", self.is_tidied_away(tab));
            let place = self.tabs[tab].history.moves().len();
            if place < before.moves.len() {
                self.ledger.give_up(before, place);
            }
            self.tabs[tab].history.play_text(&column).unwrap();
            self.save(tab, Edit::Move);
        }
    }

    fn undo(&mut self, tab: usize) {
        if self.line(tab).over {
            self.ledger.reach("played on after the end", true);
            let ended = self.line(tab).root;
            self.switch(tab, self.tabs[tab].history.clone(), Start::AfterTheEnd);
            let original = self.ledger.copies.get(&ended).cloned().unwrap_or(ended);
            self.ledger.copies.insert(self.line(tab).root, original);
        }
        if self.tabs[tab].history.undo() {
            self.save(tab, Edit::Undo);
        }
    }

    /// The seeds that are chosen are few, so that tabs come to the same one.
    fn begin(&mut self, tab: usize) {
        let (options, today) = (Options::preset(&[("rows", "3")]), self.device.now().day);
        let chosen = Setup { options, seed: Seed::new(self.below(3) as u32).ok() };
        let (setup, origin) = match self.below(9) {
            0..3 => (Setup::daily(today), Origin::Daily),
            3 => (chosen, Origin::Seed),
            4 => (chosen, Origin::Duel),
            5 => (Setup::daily(today), Origin::Replay(0)),
            6 => (
                chosen,
                [Origin::Position, Origin::Followed, Origin::Code(Default::default())][self.below(3)].clone(),
            ),
            _ => (Setup::of(options), Origin::Fresh),
        };
        self.switch(tab, setup.begin(&*self.device), Start::New(origin));
    }

    fn send(&mut self, index: usize) {
        let tab = &mut self.tabs[index];
        if let Some(batch) = tab.autosave.take_batch(&tab.history) {
            self.spawn(index, true, async move |stores| {
                let outcome = stores.database.write(&batch).await.map(drop);
                Done::Sent(batch, outcome)
            });
        }
    }

    fn check(&mut self, index: usize) {
        let tab = &self.tabs[index];
        let (details, wanted) = (tab.autosave.details().clone(), tab.autosave.own(&tab.history));
        self.spawn(index, false, async move |stores| {
            Done::Checked(Box::new((details, current::find(stores, kind(), &wanted).await)))
        });
    }

    fn listed(&mut self, tab: usize) -> Option<Save> {
        let place = self.below(self.tabs[tab].list.len());
        self.tabs[tab].list.get(place).cloned()
    }

    fn resume(&mut self, tab: usize) {
        let Some(listed) = self.listed(tab) else { return };
        if let Some(save) = self.find(tab, &Wanted::Id(listed.id.clone())).save {
            self.ledger.reach("resumed from a stale list", save.length > listed.length);
            self.adopt(tab, save);
        }
    }

    /// Closes a tab at once. Its jobs stop wherever they are.
    fn close(&mut self, tab: usize) {
        self.ledger.reach(
            "a write was cut off with its tab",
            self.jobs.iter().any(|job| job.tab == tab && job.is_write),
        );
        self.jobs.retain(|job| job.tab != tab);
        self.tabs[tab] = self.blank_tab();
    }

    fn reload(&mut self, tab: usize) {
        let (line, wanted) = (self.line(tab), self.tabs[tab].autosave.own(&self.tabs[tab].history));
        let is_owed = self.ledger.is_promised(&line) && !self.database.is_blocked.get();
        self.ledger.reach("reloaded a game that was tidied away", is_owed && self.is_tidied_away(tab));
        self.close(tab);
        let found = self.find(tab, &wanted).save;
        let is_back = found.as_ref().is_some_and(|save| Line::stored(save).contains(&line));
        assert!(is_back || !is_owed || self.ledger.went_back(&line), "a reload lost {line:?}");
        found.into_iter().for_each(|save| self.adopt(tab, save));
    }

    fn visit(&mut self, tab: usize) {
        self.close(tab);
        let daily = Wanted::Current(Setup::<Chute>::daily(self.device.now().day).into());
        let wanted = if self.below(3) == 0 { daily } else { Wanted::Latest };
        self.find(tab, &wanted).save.into_iter().for_each(|save| self.adopt(tab, save));
    }

    fn delete(&mut self, tab: usize) {
        let Some(listed) = self.listed(tab) else { return };
        let line = Line::stored(&listed);
        self.ledger.give_up(line.clone(), 0);
        if self.below(2) == 0 {
            return self.spawn(tab, false, async move |stores| {
                let _ = StoredGames::delete(stores, &listed).await;
                Done::Nothing
            });
        }
        while !self.jobs.is_empty() {
            self.advance_a_job();
        }
        let stores = Stores { device: &*self.device, database: &*self.database, held: &[] };
        let forks =
            |stored: StoredGames| stored.games().filter(|save| save.id.starts_with(&line.root)).count();
        let was_there = forks(self.inspect()) == 1;
        let is_done = finish(StoredGames::delete(&stores, &listed)).is_ok() && forks(self.inspect()) == 0;
        // A tab may have a later copy, which no store has yet.
        let is_held =
            |tab: &Tab| tab.autosave.held(&tab.history).iter().any(|save| save.id.starts_with(&line.root));
        if was_there && is_done && !self.tabs.iter().any(is_held) {
            self.ledger.reach("deleted a game", true);
            self.ledger.gone.push(line);
        }
    }

    fn import(&mut self, tab: usize) {
        let place = self.below(self.files.len());
        let Some(file) = self.files.get(place).cloned() else { return };
        let brings_back = self.ledger.gone.iter().any(|gone| file.contains(&gone.root));
        self.ledger.reach("an import brought a game back", brings_back);
        self.ledger.gone.clear();
        self.spawn(tab, false, async move |stores| {
            let contents = Contents::read(&file).expect("whatever is exported imports");
            let games: Vec<_> = contents.check().map(Result::unwrap).collect();
            let _ = StoredGames::import(stores, &contents, &games).await;
            Done::Nothing
        });
    }

    /// Something happens to the stores, the clock or the browser.
    fn upset(&mut self) {
        let Now { time, day } = self.device.now();
        match self.below(16) {
            writes @ (0 | 1) => self.device.writes_left.set(Some(2 * writes)),
            2 => self.database.is_blocked.set(true),
            3 => self.database.is_full.set(true),
            4 => self.device.now.set(Now { time: time - 86_400_000, day: day.previous().unwrap() }),
            5..8 => self.device.now.set(Now { time: time + 86_400_000, day: day.next().unwrap() }),
            8 => self.committed = self.device.texts.borrow().clone(),
            9 => {
                self.ledger.reach("the browser was killed", true);
                (0..TABS).for_each(|tab| self.close(tab));
                self.device.texts.replace(self.committed.clone());
                self.ledger.lose_local_storage();
            }
            _ => {
                self.device.writes_left.set(None);
                self.database.is_blocked.set(false);
                self.database.is_full.set(false);
            }
        }
    }

    /// Copies of both stores, in working order, so that looking changes nothing.
    fn copies(&self) -> (MemoryDevice, MemoryDatabase) {
        ((*self.device).clone(), MemoryDatabase { rows: self.database.rows.clone(), ..Default::default() })
    }

    fn inspect(&self) -> StoredGames {
        let (device, database) = self.copies();
        finish(StoredGames::load(&Stores { device: &device, database: &database, held: &[] }))
    }

    pub fn audit(&mut self, place: &str) {
        let stored = self.inspect();
        self.ledger.audit(&stored, place);
        self.ledger.reach("filing lost a race", self.database.conflicts.take() > 0);

        let results =
            Vec::from_iter(stored.games().filter(|save| save.over && save.details.origin.can_count()));
        for (index, save) in results.iter().enumerate() {
            let mut earlier = results[..index]
                .iter()
                .filter(|other| (other.seed, &other.options) == (save.seed, &save.options));
            self.ledger.reach("a seed was finished twice", earlier.clone().next().is_some());
            assert!(
                !save.counts() || earlier.all(|other| !other.counts()),
                "{place}: seed {} counts twice",
                save.seed
            );
        }
        let (device, database) = self.copies();
        let find = |wanted| {
            finish(current::find(
                &Stores { device: &device, database: &database, held: &[] },
                kind(),
                &wanted,
            ))
        };
        let (today, games, dailies) = (device.now().day, stored.of_game("chute"), stored.dailies("chute"));
        let counts = |day: &Day| {
            games.iter().any(|save| {
                save.daily == Some(*day) && save.over && (save.details.on_day || save.details.day < *day)
            })
        };
        let last = Some(today).filter(counts).or(today.previous());
        let streak = std::iter::successors(last, |day| day.previous()).take_while(counts).count();
        assert_eq!(stored.streak().length(today), streak as u64, "{place}");
        let hub =
            finish(StoredGames::load_overview(&Stores { device: &device, database: &database, held: &[] }));
        let seen =
            |games: &StoredGames| (games.dailies("chute").standing(today), games.streak().length(today));
        assert_eq!(seen(&hub), seen(&stored), "{place}: hub and calendar differ");
        self.ledger.reach("a streak of two or more", streak > 1);

        let daily = find(Wanted::Current(Setup::<Chute>::daily(today).into()));
        if let Standing::Scored(score) = dailies.standing(today) {
            assert_eq!(
                daily.save.as_ref().map(|save| save.score),
                Some(score),
                "{place}: page and calendar differ"
            );
        }
        for found in [daily, find(Wanted::Latest)] {
            let statistics =
                stored.statistics("chute", &Group { options: found.choice.options, assisted: false });
            assert_eq!(
                found.best,
                statistics.best.unwrap_or(0),
                "{place}: the page's Best is not the statistics'"
            );
        }
    }
}
