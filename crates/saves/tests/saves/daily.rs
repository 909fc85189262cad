//! Dates, attempts and streaks.

use tinygames_core::{Chute, Yahtzee};
use tinygames_saves::{Day, Setup, current::Wanted, daily::Standing};

use crate::{Browser, Tab, WHOLE, day};

const TODAY: u32 = 20_261_225;

fn attempt(browser: &Browser, date: u32, moves: usize) -> Tab<'_, Chute> {
    browser.played(Setup::daily(day(date)), moves)
}

fn state(browser: &Browser, date: u32) -> (Standing, u64) {
    let stored = browser.stored();
    (stored.dailies("chute").standing(day(date)), stored.streak().length(day(date)))
}

#[test]
fn the_calendar_has_every_date_once_and_knows_its_weekdays_and_months() {
    let days: Vec<_> = std::iter::successors(Some(Day::FIRST), |day| day.next()).collect();
    assert_eq!(days.len(), 80 * 365 + 20);
    assert_eq!((20_000_000..21_100_000).filter_map(Day::new).collect::<Vec<_>>(), days);
    for pair in days.windows(2) {
        assert_eq!(((pair[0].weekday() + 1) % 7, Some(pair[0])), (pair[1].weekday(), pair[1].previous()));
    }
    assert_eq!((day(TODAY).weekday(), day(TODAY).month_from(1)), (4, Some(day(20_270_101))));
    assert_eq!((Day::FIRST.month_from(-1), Day::FIRST.previous()), (None, None));
}

#[test]
fn a_second_attempt_is_practice_which_keeps_the_streak_and_gives_no_score() {
    let browser = Browser::new();
    let mut tab = attempt(&browser, TODAY, 3);
    let first = tab.id();
    assert_eq!((tab.autosave.details().practice, state(&browser, TODAY)), (false, (Standing::UnderWay, 0)));
    tab.restart();
    assert!(tab.autosave.details().practice && attempt(&browser, TODAY, 0).autosave.details().practice);
    tab.play(WHOLE);
    assert_eq!(state(&browser, TODAY), (Standing::Done, 1));

    let opened =
        browser.find::<Chute>(Wanted::Current(Setup::<Chute>::daily(day(TODAY)).into())).save.unwrap();
    assert_eq!(opened.id, first);
    let mut tab = browser.resume::<Chute>(opened);
    tab.choose(0);
    tab.play(WHOLE);
    assert_eq!(state(&browser, TODAY), (Standing::Scored(tab.history.view().score), 1));
}

#[test]
fn a_day_counts_if_a_finished_attempt_had_a_move_on_it() {
    let browser = Browser::new();
    let mut looked_at = attempt(&browser, 20_261_226, 0);
    let (mut early, mut late) = (attempt(&browser, 20_261_227, 2), attempt(&browser, TODAY, 2));
    attempt(&browser, 20_261_224, WHOLE);
    browser.set_clock(20_261_226, 1);
    looked_at.play(WHOLE);
    browser.set_clock(20_261_227, 1);
    early.play(WHOLE);
    assert_eq!(state(&browser, 20_261_227).1, 2);
    // Finished out of order, it joins the days on either side.
    late.play(WHOLE);
    let stored = browser.stored();
    let dailies = stored.dailies("chute");
    assert_eq!([20_261_227, 20_261_228, 20_261_229].map(|date| stored.streak().length(day(date))), [3, 3, 0]);
    assert_eq!(
        (stored.streak().longest(day(20_270_101)), dailies.finished(), dailies.is_in_streak(day(20_261_224))),
        (3, 4, false)
    );
}

#[test]
fn neither_an_import_nor_an_undo_takes_a_result_away() {
    let (browser, elsewhere) = (Browser::new(), Browser::other());
    elsewhere.set_clock(TODAY, -5000);
    attempt(&elsewhere, TODAY, 1);
    let mut tab = attempt(&browser, TODAY, 1);
    let earlier = browser.export();
    tab.play(WHOLE);
    let result = (Standing::Scored(tab.history.view().score), 1);
    for file in [earlier, elsewhere.export()] {
        browser.import(file).unwrap();
        assert_eq!(state(&browser, TODAY), result);
    }
    (0..9).for_each(|_| tab.undo());
    tab.choose(0);
    tab.play(WHOLE);
    assert_eq!((tab.autosave.details().practice, state(&browser, TODAY)), (true, result));
}

#[test]
fn only_deleting_the_last_attempt_that_counts_takes_its_day() {
    let browser = Browser::new();
    let ids = [(); 2].map(|()| attempt(&browser, TODAY, WHOLE).id());
    for (id, at_stake, streak) in [(&ids[0], None, 1), (&ids[1], Some(day(TODAY)), 0)] {
        let stored = browser.stored();
        assert_eq!(stored.day_resting_on(stored.get(id).unwrap()), at_stake);
        browser.delete(id);
        assert_eq!(state(&browser, TODAY).1, streak);
    }
}

#[test]
fn any_games_daily_keeps_the_one_streak() {
    let browser = Browser::new();
    let first = attempt(&browser, TODAY, WHOLE).id();
    for date in [TODAY, 20_261_226] {
        browser.set_clock(date, 1);
        browser.played(Setup::<Yahtzee>::daily(day(date)), WHOLE);
    }
    browser.set_clock(20_261_227, 1);
    attempt(&browser, 20_261_227, WHOLE);
    let stored = browser.stored();
    assert_eq!(
        (state(&browser, 20_261_227).1, stored.day_resting_on(stored.get(&first).unwrap())),
        (3, None)
    );
}
