//! Which game opens, and Best.

use tinygames_core::{Chute, Codebreak, Options, Twenty48};
use tinygames_saves::{Edit, Setup, current::Wanted, statistics::Group};

use crate::{Browser, WHOLE, day, seeded};

fn opened(browser: &Browser, wanted: Wanted) -> Option<String> {
    let before = browser.clone();
    // It must be the same whether the games are filed or not.
    browser.tidy::<Chute>();
    browser.device.texts.take();
    let [filed, unfiled] =
        [browser, &before].map(|browser| browser.find::<Chute>(wanted.clone()).save.map(|save| save.id));
    assert_eq!(filed, unfiled);
    filed
}

fn current(setup: Setup<Chute>) -> Wanted {
    Wanted::Current(setup.into())
}

#[test]
fn each_set_of_options_has_its_own_game_which_a_daily_does_not_displace() {
    let browser = Browser::new();
    let (daily, classic) = (Setup::<Chute>::daily(day(20_261_225)), Setup::of(Options::default()));
    let rush = Setup::of(daily.options);
    let mut tabs = [seeded(1), rush, seeded(2), daily].map(|setup| browser.played(setup, 2));
    let id = |place: usize| Some(tabs[place].id());
    assert_eq!(opened(&browser, Wanted::Latest), id(2));
    assert_eq!(opened(&browser, current(rush)), id(1));
    assert_eq!(opened(&browser, current(classic)), id(2));
    assert_eq!(opened(&browser, current(seeded(1))), id(0));
    assert_eq!(opened(&browser, current(daily)), id(3));
    assert_eq!(opened(&browser, current(seeded(3))), None);
    assert_eq!(opened(&browser, Wanted::Id("nonsense".to_owned())), None);

    tabs[1].check();
    tabs[1].play(WHOLE);
    let found = browser.find::<Chute>(Wanted::Latest);
    assert_eq!((found.save, found.choice), (None, rush.into()), "a visit opens into play");
    assert_eq!(opened(&browser, Wanted::Id(tabs[1].id())), Some(tabs[1].id()));
    assert_eq!(tabs[1].reloaded(), Some(tabs[1].history.clone()));
}

#[test]
fn looking_stores_nothing_but_half_a_move_is_kept() {
    let browser = Browser::new();
    let mut tab = browser.played(seeded::<Codebreak>(7), 0);
    tab.save(Edit::Help);
    tab.send();
    browser.tidy::<Codebreak>();
    assert!(browser.device.texts.borrow().is_empty() && browser.database.rows.borrow().is_empty());

    tab.autosave.save(&browser.device, &tab.history, "a1", Edit::Draft);
    let details = browser.find::<Codebreak>(Wanted::Latest).save.unwrap().details;
    assert_eq!((details.draft.as_str(), details.assisted), ("a1", true));
    assert_eq!(browser.places(), [0; 0], "it is listed from its first move");
}

#[test]
fn the_game_last_played_opens_after_the_clock_goes_back_and_on_a_new_device() {
    let browser = Browser::new();
    browser.played(seeded::<Chute>(1), 3);
    browser.set_clock(20_261_224, -86_400_000);
    let last = browser.played(seeded::<Chute>(2), 3).id();
    assert_eq!(opened(&browser, Wanted::Latest), Some(last.clone()));
    let fresh = Browser::other();
    fresh.import(browser.export()).unwrap();
    assert_eq!(opened(&fresh, Wanted::Latest), Some(last));
}

#[test]
fn opening_reads_no_more_among_many_games_than_among_few() {
    let browser = Browser::new();
    let rows_read = [20, 200].map(|count| {
        (0..count).for_each(|seed| {
            browser.played(seeded::<Chute>(1000 * count + seed), 1);
            browser.tidy::<Chute>();
        });
        browser.database.rows_read.set(0);
        assert!(browser.find::<Chute>(Wanted::Latest).save.is_some());
        browser.database.rows_read.get()
    });
    assert_eq!(rows_read[0], rows_read[1]);
}

#[test]
fn best_is_what_the_stored_games_reached_before_any_help() {
    let browser = Browser::new();
    let bests = || {
        let statistics =
            browser.stored().statistics("2048", &Group { options: String::new(), assisted: false }).best;
        (browser.find::<Twenty48>(Wanted::Latest).best, statistics)
    };
    let low = browser.played(seeded::<Twenty48>(1), 9).history;
    let mut tab = browser.played(seeded::<Twenty48>(7), 50);
    let unaided = tab.autosave.best();
    tab.undo();
    tab.play(30);
    assert!(tab.history.view().score > unaided && unaided > low.view().score);
    assert_eq!((tab.autosave.best(), bests()), (unaided, (unaided, Some(unaided))));
    browser.delete(&tab.id());
    assert_eq!(bests(), (low.view().score, Some(low.view().score)));
}

#[test]
fn statistics_keep_options_and_assisted_games_apart_and_open_where_there_are_games() {
    use tinygames_core::FigureKind::{Largest, Mean, Rate};
    let browser = Browser::new();
    let small = |seed| Setup::<Twenty48> { options: Options::preset(&[("size", "3")]), ..seeded(seed) };
    let views = [1, 2].map(|seed| browser.played(small(seed), WHOLE).history.view());
    let mut helped = browser.played(small(3), 2);
    helped.undo();
    helped.play(WHOLE);
    browser.played(small(4), 1);
    browser.played(seeded::<Twenty48>(5), 1);

    let stored = browser.stored();
    let group = Group::to_open(&stored.of_game("2048"), None).unwrap();
    assert_eq!(group, Group { options: "?size=3".to_owned(), assisted: true });
    assert_eq!(stored.statistics("2048", &group).mean(), Some(helped.history.view().score as f64));
    let unaided = stored.statistics("2048", &Group { assisted: false, ..group });
    let [a, b] = views.each_ref().map(|view| view.score);
    assert_eq!((unaided.finished.len(), unaided.unfinished), (2, 1));
    assert_eq!(
        (unaided.best, unaided.ranking()[0].score, unaided.mean()),
        (Some(a.max(b)), a.max(b), Some((a + b) as f64 / 2.0))
    );
    let [a, b] = views.map(|view| view.board.largest().unwrap().value() as f64);
    assert_eq!(
        [Largest, Mean, Rate].map(|kind| unaided.figure(kind).unwrap()),
        [a.max(b), (a + b) / 2.0, 50.0 * (a + b)]
    );
}
