//! Games that start from a position, or have their chance given.

use tinygames_core::{Chance, Chute, Game, History, Twenty48, each_entered_game};
use tinygames_saves::{
    Edit, Origin, Save, Setup, Start,
    current::Wanted,
    link::{Address, Link},
    statistics::{Group, options_played},
};

use crate::{Browser, Tab, WHOLE, day, seeded};

/// A tab that shows where two moves of this game lead, as a position that has been set up.
fn set_up<G: Game>(browser: &Browser, setup: Setup<G>) -> Tab<'_, G> {
    let played = Browser::other().played(setup, 2).history;
    Tab::new(
        browser,
        History::from_view(&played.view(), played.seed()).unwrap(),
        Start::New(Origin::Position),
    )
}

/// Makes so many moves, each with the last chance that can follow it, and sends the game to the database.
fn give<G: Game>(tab: &mut Tab<G>, moves: usize) {
    for _ in 0..moves {
        let (game, made) = (tab.history.game(), tab.history.moves().len());
        let legal = game.legal_moves();
        let mv = legal[made % legal.len()];
        let odds = if G::Chance::follows(game, mv) { G::Chance::odds(game, mv) } else { Vec::new() };
        tab.history.play_given(mv, odds.last().map(|odds| odds.0.clone())).unwrap();
        tab.save(Edit::Move);
    }
    tab.send();
}

fn only_game(browser: &Browser) -> Save {
    let stored = browser.stored();
    assert_eq!(stored.games().count(), 1);
    stored.games().next().unwrap().clone()
}

fn is_kept_linked_and_exported<G: Game>() {
    let browser = Browser::new();
    let mut tab = set_up(&browser, seeded::<G>(7));
    let position = tab.history.clone();
    tab.save(Edit::Move);
    assert_eq!(tab.reloaded(), Some(position.clone()), "a position is kept before its first move");
    tab.play(1);
    give(&mut tab, 3);
    tab.undo();
    assert_eq!(tab.reloaded().as_ref(), Some(&tab.history));

    let save = only_game(&browser);
    assert!(save.is_entered() && (save.length, save.place) == (4, 3));
    assert_eq!(browser.find::<G>(Wanted::Latest).save.as_ref(), Some(&save));
    for (link, game) in [
        (Link::replay(&save, true).unwrap(), tab.history.standing()),
        (Link::challenge(&save, Default::default()).unwrap(), position),
    ] {
        let pasted =
            format!("> Look: {}.\n> Good luck.", link.address("https://example.org/").replace('=', "%3D"));
        assert_eq!(Link::find(&pasted).as_ref(), Ok(&link));
        assert_eq!(History::from_record(&Address::<G>::read(&link.rest).replay.unwrap().record), Ok(game));
    }

    let other = Browser::other();
    other.import(browser.export()).unwrap();
    assert_eq!(only_game(&other).history(), Some(tab.history));
}

#[test]
fn an_entered_game_is_kept_linked_and_exported_like_any_other() {
    each_entered_game!(G => is_kept_linked_and_exported::<G>());
}

fn counts_for_nothing<G: Game>(is_set_up: bool) {
    let (browser, today) = (Browser::new(), day(20_261_225));
    let daily = Setup::<G>::daily(today);
    let mut tab = if is_set_up {
        set_up(&browser, daily)
    } else {
        Tab::new(&browser, daily.begin(&browser.device), Start::New(Origin::Followed))
    };
    give(&mut tab, 2);
    tab.play(WHOLE);
    assert!(tab.history.game().is_over() && tab.autosave.best() == 0);

    let other = Browser::other();
    other.import(browser.export()).unwrap();
    for browser in [&browser, &other] {
        let (stored, save) = (browser.stored(), only_game(browser));
        let found = browser.find::<G>(Wanted::Current(daily.into()));
        assert_eq!((found.save, found.best, found.has_other_attempt), (None, 0, false));
        assert_eq!((save.daily, save.details.assisted, stored.streak().length(today)), (None, false, 0));
        let statistics =
            stored.statistics(G::SLUG, &Group { options: save.options.clone(), assisted: false });
        assert_eq!((statistics.finished.len(), statistics.unfinished, statistics.best), (0, 0, None));
        assert!(options_played(&[&save]).is_empty() && Group::to_open(&[&save], None).is_none());
    }
}

#[test]
fn it_is_no_daily_and_stays_out_of_best_and_the_statistics() {
    each_entered_game!(G => [true, false].into_iter().for_each(counts_for_nothing::<G>));
}

#[test]
fn a_long_game_keeps_its_chunks_when_chance_is_first_given() {
    let browser = Browser::new();
    let mut setup = seeded::<Twenty48>(7);
    setup.options.set("size", "6").unwrap();
    let mut tab = browser.played(setup, 600);
    give(&mut tab, 3);
    tab.play(1000);
    // Now the chance is in the second chunk alone, and the head has none.
    let local = Browser { device: browser.device.clone(), ..Browser::new() };
    let save = local.find::<Twenty48>(Wanted::Latest).save.unwrap();
    assert!(save.is_entered() && save.length == 1603);
    assert_eq!(save.history(), Some(tab.history));
}

#[test]
fn copies_that_differ_only_in_their_chance_are_both_kept() {
    let browser = Browser::new();
    let mut tab = browser.played(seeded::<Chute>(7), 2);
    let (early, mut twin) = (browser.export(), browser.resume::<Chute>(only_game(&browser)));
    give(&mut tab, 1);
    browser.import(early).unwrap();
    assert_eq!(browser.places(), [3], "an earlier copy in format 1 is known");
    twin.play(2);
    assert_eq!((twin.history.moves()[2], browser.places()), (tab.history.moves()[2], vec![3, 4]));
}
