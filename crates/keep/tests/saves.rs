//! Saving and resuming, for every game.

use tinygames_core::{Game, History, Options, Seed, Twenty48, each_game};
use tinygames_keep::{
    About, Day, Elsewhere, Head, Now, Opening, Refused, Saved, Setup, Slot, Store, Unreadable, notes,
    store::{Kind, Memory},
};

fn at(time: u64) -> Now {
    Now { time, day: Day::new(20_261_225).unwrap() }
}

/// A game in a tab.
#[derive(Clone)]
struct Tab<G: Game> {
    slot: Slot,
    history: History<G>,
}

impl<G: Game> Tab<G> {
    fn new(setup: Setup<G>, now: Now) -> Self {
        Self { slot: Slot::new(About::new(now)), history: setup.begin() }
    }

    fn open(store: &Memory, own: &str, asked: Option<Setup<G>>) -> Option<Self> {
        Opening::find(store, own, asked).resumed.map(|(slot, history)| Self { slot, history })
    }

    fn save(&mut self, store: &Memory) -> Result<Saved, Refused> {
        self.slot.save(store, &self.history, at(self.slot.about.updated + 1))
    }

    /// Makes the legal move that `choice` picks, and saves.
    fn play(&mut self, store: &Memory, choice: usize) -> Result<Saved, Refused> {
        let legal = self.history.game().legal_moves();
        self.history.play(legal[choice % legal.len()]).unwrap();
        self.save(store)
    }

    fn finish(&mut self, store: &Memory) {
        while !self.history.game().is_over() {
            self.play(store, self.history.moves().len()).unwrap();
        }
    }

    fn id(&self) -> String {
        self.slot.about.id.clone()
    }
}

fn seeded<G: Game>(seed: u32) -> Setup<G> {
    Setup { options: Options::default(), seed: Seed::new(seed).ok() }
}

/// A game that lasts for thousands of moves, saved after each.
fn long_game(store: &Memory, moves: usize) -> Tab<Twenty48> {
    let mut tab = Tab::new(Setup { options: Options::preset(&[("size", "6")]), ..seeded(7) }, at(1));
    (0..moves).for_each(|turn| assert_eq!(tab.play(store, turn), Ok(Saved::InPlace)));
    tab
}

fn stored<G: Game>(store: &Memory, id: &str) -> History<G> {
    Head::read(store, id).unwrap().unwrap().history(store).unwrap()
}

#[test]
fn every_game_resumes_with_its_undone_moves_and_its_half_made_move() {
    each_game!(G => {
        let store = Memory::default();
        let mut tab = Tab::<G>::new(seeded(7), at(1));
        (0..5).for_each(|turn| assert!(tab.play(&store, turn).is_ok()));
        tab.history.undo();
        (tab.slot.about.draft, tab.slot.about.assisted) = ("1 0.1".to_owned(), true);
        tab.save(&store).unwrap();

        let again = Tab::<G>::open(&store, "", None).unwrap();
        assert_eq!((again.history, again.slot), (tab.history, tab.slot));
    });
}

#[test]
fn a_move_writes_no_more_late_in_a_game_than_early() {
    let store = Memory::default();
    let mut tab = long_game(&store, 0);
    let mut cost_of_a_stretch = || {
        store.written.set(0);
        (0..512).for_each(|turn| assert!(tab.play(&store, turn).is_ok()));
        store.written.get()
    };
    let costs: Vec<_> = (0..5).map(|_| cost_of_a_stretch()).collect();
    assert!(costs[4] < costs[0] * 11 / 10, "{costs:?}");
}

/// Wanders back and forth over the end of a chunk, while the store fills up and empties.
#[test]
fn whatever_write_fails_the_store_holds_the_last_game_that_was_saved() {
    let (store, chance) = (Memory::default(), Seed::new(1).unwrap());
    let mut tab = long_game(&store, 1020);
    let mut saved = (tab.id(), tab.history.clone());
    let (mut failures, mut shrinks, mut moves_out) = (0, 0, 0);
    for step in 0..1500 {
        if step % 5 == 0 {
            let used: usize = store.texts.borrow().values().map(String::len).sum();
            let rooms = [None, None, Some(0), Some(used + 100), Some(used + 200)];
            store.room.set(rooms[usize::from(chance.draw(3 * step, 5))]);
        }
        let (id, length) = (tab.id(), tab.history.line().len());
        let result = if tab.history.moves().len() > 1026 || chance.draw(3 * step + 1, 8) == 0 {
            tab.history.seek(tab.history.moves().len().saturating_sub(4).max(1020));
            tab.save(&store)
        } else {
            tab.play(&store, chance.draw(3 * step + 2, 4).into())
        };
        match result {
            Ok(_) => saved = (tab.id(), tab.history.clone()),
            Err(Refused) => failures += 1,
        }
        shrinks += usize::from(length > 1024 && tab.history.line().len() <= 1024);
        moves_out += usize::from(tab.id() != id);
        assert_eq!(stored(&store, &saved.0), saved.1, "step {step}");
    }
    assert!(failures > 100 && shrinks > 20 && moves_out > 2, "{failures} {shrinks} {moves_out}");
}

#[test]
fn removing_a_save_leaves_none_of_its_chunks() {
    let store = Memory::default();
    long_game(&store, 1100).slot.remove(&store, Twenty48::SLUG);
    assert_eq!(store.names("tinygames:"), ["best:2048:?size=6"]);
}

#[test]
fn a_stale_tab_goes_on_apart_and_both_games_are_whole() {
    let store = Memory::default();
    let mut first = long_game(&store, 600);
    let mut stale = first.clone();
    first.play(&store, 0).unwrap();
    assert_eq!(stale.play(&store, 1), Ok(Saved::Apart));
    assert_eq!(stored(&store, &first.id()), first.history);
    assert_eq!(stored(&store, &stale.id()), stale.history);
}

#[test]
fn a_tab_follows_a_later_save_but_not_one_that_overwrote_its_own() {
    let store = Memory::default();
    let mut first = long_game(&store, 3);
    let mut second = first.clone();
    let before = Memory { texts: store.texts.clone(), ..Memory::default() };
    assert_eq!(second.slot.elsewhere::<Twenty48>(&store), Elsewhere::Nothing);
    first.play(&store, 0).unwrap();
    assert!(matches!(second.slot.elsewhere::<Twenty48>(&store), Elsewhere::PlayedOn(_)));

    // The second tab writes before it hears of the first one's move.
    second.play(&before, 1).unwrap();
    assert_eq!(first.slot.elsewhere::<Twenty48>(&before), Elsewhere::Collided);
    assert_eq!(first.save(&before), Ok(Saved::Apart));
}

#[test]
fn any_changed_or_missing_byte_is_noticed_and_nothing_is_erased() {
    let store = Memory::default();
    let id = long_game(&store, 520).id();
    let texts = store.texts.take();
    let mut tried = 0;
    for (key, text) in texts.iter().filter(|(key, _)| key.contains(&id)) {
        let changed = |at| {
            format!("{}{}{}", &text[..at], if text[at..].starts_with('0') { 1 } else { 0 }, &text[at + 1..])
        };
        for damaged in (0..text.len()).flat_map(|at| [changed(at), text[..at].to_owned()]) {
            store.texts.replace(texts.clone());
            store.set(key, &damaged).unwrap();
            let opening = Opening::<Twenty48>::find(&store, &id, None);
            assert!(opening.resumed.is_none() && (opening.damaged || opening.newer), "{damaged}");
            assert_eq!(store.texts.borrow().len(), texts.len());
            assert!(store.texts.borrow().values().any(|text| *text == damaged));
            tried += 1;
        }
    }
    assert!(tried > 500);
}

#[test]
fn a_save_from_a_newer_release_is_left_as_it_is() {
    let (store, key) = (Memory::default(), Kind::Save.key("2048", "1-1"));
    store.set(&key, "tgs2 who knows").unwrap();
    let opening = Opening::<Twenty48>::find(&store, "1-1", None);
    assert!(opening.newer && !opening.damaged && opening.resumed.is_none());
    assert_eq!(store.get(&key).unwrap(), "tgs2 who knows");
    assert_eq!(Head::<Twenty48>::parse("tgs2 who knows"), Err(Unreadable::Newer));
}

#[test]
fn an_address_opens_the_latest_game_that_it_describes() {
    let store = Memory::default();
    let small = Setup::of(Options::<Twenty48>::preset(&[("size", "3")]));
    let mut tabs =
        [(seeded(1), 100), (small, 200), (seeded(2), 300)].map(|(setup, time)| Tab::new(setup, at(time)));
    tabs.iter_mut().for_each(|tab| assert!(tab.play(&store, 0).is_ok()));
    let opened = |own: &str, asked| Tab::<Twenty48>::open(&store, own, asked).map(|tab| tab.id());
    assert_eq!(opened("", None), Some(tabs[2].id()));
    assert_eq!(opened(&tabs[0].id(), None), Some(tabs[0].id()));
    assert_eq!(opened("", Some(seeded(1))), Some(tabs[0].id()));
    assert_eq!(opened("", Some(small)), Some(tabs[1].id()));
    assert_eq!(opened("", Some(seeded(3))), None);

    let mut daily = Tab::<Twenty48>::new(at(0).day.game(), at(1000));
    daily.finish(&store);
    assert_eq!(opened("", Some(at(0).day.game())), Some(daily.id()));
    assert_eq!(opened("", None), Some(tabs[2].id()));

    tabs[2].finish(&store);
    assert_eq!(opened("", None), None);
    assert_eq!(opened(&tabs[2].id(), None), Some(tabs[2].id()));
}

#[test]
fn only_points_made_without_help_can_be_the_best() {
    let store = Memory::default();
    let mut tab = long_game(&store, 50);
    let unaided = tab.history.game().score();
    tab.slot.about.assisted = true;
    (0..50).for_each(|turn| assert!(tab.play(&store, turn).is_ok()));
    assert!(tab.history.game().score() > unaided);
    assert_eq!(notes::best(&store, &notes::best_key(tab.history.options())), unaided);
}

#[test]
fn the_daily_note_follows_first_attempts_and_counts_the_streak() {
    let store = Memory::default();
    let attempt = |date, begun| {
        let [date, day] = [date, begun].map(|number| Day::new(number).unwrap());
        let mut tab = Tab::<Twenty48>::new(date.game(), Now { time: 1, day });
        tab.finish(&store);
        let note = notes::Daily::read(&store, "2048").unwrap();
        (note.id == tab.id(), note.before)
    };
    assert_eq!(attempt(20_261_231, 20_261_231), (true, 0));
    assert_eq!(attempt(20_270_101, 20_270_101), (true, 1));
    assert_eq!(attempt(20_270_101, 20_270_101), (false, 1));
    assert_eq!(attempt(20_270_102, 20_270_103), (false, 1));
    assert_eq!(attempt(20_270_103, 20_270_103), (true, 0));
}

#[test]
fn the_calendar_has_every_date_once() {
    let days: Vec<_> = std::iter::successors(Some(Day::FIRST), |day| day.next()).collect();
    assert_eq!(days.len(), 80 * 365 + 20);
    assert_eq!((20_000_000..21_100_000).filter_map(Day::new).collect::<Vec<_>>(), days);
    assert_eq!([days[0].name(), days[59].name(), days[365].name()], ["1 Jan", "29 Feb", "31 Dec"]);
}

/// Every later release must read these texts, as version 1 wrote them.
#[test]
fn the_frozen_saves_resume() {
    let store = Memory::default();
    for line in include_str!("../../../tests/samples/local-storage-1.txt").lines() {
        let (key, text) = line.split_once('\t').unwrap();
        store.set(key, text).unwrap();
    }
    let mut found = Vec::new();
    each_game!(G => found.extend(Tab::<G>::open(&store, "", None).map(|Tab { slot, history }| {
        let (played, line, score) = (history.moves().len(), history.line().len(), history.game().score());
        format!("{} {played}/{line} {score} {:?} {}", G::SLUG, slot.about.draft, slot.about.assisted)
    })));
    // A game added later has no save among them.
    assert_eq!(
        found,
        [
            r#"2048 598/600 8676 "" true"#,
            r#"chute 9/9 0 "" false"#,
            r#"yahtzee 5/5 0 "01001" false"#,
            r#"codebreak 4/4 8 "a1b2" false"#
        ]
    );
    assert_eq!(notes::Daily::read(&store, "yahtzee").unwrap().day.number(), 20_261_225);
}

#[test]
fn a_save_is_later_than_the_one_before_even_when_the_clock_goes_back() {
    let store = Memory::default();
    let mut tab = Tab::<Twenty48>::new(seeded(7), at(5000));
    tab.play(&store, 0).unwrap();
    let before = tab.slot.about.updated;
    tab.slot.save(&store, &tab.history, at(10)).unwrap();
    assert!(Head::<Twenty48>::read(&store, &tab.id()).unwrap().unwrap().about.updated > before);
}
