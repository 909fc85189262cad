//! Puzzles: the player's own, the date's, and rated ones.

use tinygames_app::kit::{Event, Route};
use tinygames_coach::{Coach, puzzle::Stock};
use tinygames_core::{Chute, Codebreak};
use tinygames_saves::{Puzzle, memory::finish};
use tinygames_text::{learn, page, practice};

use crate::harness::{Browser, Doing, Shown, TODAY, Tab, Tested, day};

for_every_game!(
    a_reviewed_mistake_returns_until_it_is_solved_twice,
    todays_puzzle_is_the_same_for_everyone_and_counts_once,
    a_fresh_puzzle_is_kept_only_if_it_is_missed,
    puzzles_lie_over_the_players_game_and_outlast_a_reload,
    a_rating_follows_the_first_try_and_a_theme_keeps_its_record,
    todays_puzzle_is_shared_by_its_date_and_without_its_answer,
);

fn puzzles(browser: &Browser) -> Vec<Puzzle> {
    browser.stored_games().puzzles().cloned().collect()
}

fn a_reviewed_mistake_returns_until_it_is_solved_twice<G: Tested>() {
    let mut tab = Browser::new().reviewing_a_clear_mistake::<G>();
    let (browser, count) = (tab.browser.clone(), puzzles(&tab.browser).len());
    tab.assert_says(practice::kept_as_puzzles(count));
    tab.press("Practise");
    for (day, outlook) in [practice::comes_back(1), practice::learnt()].into_iter().enumerate() {
        for number in 1..=count {
            assert!(
                tab.says(practice::own_puzzle(number, count)) && tab.says(practice::from_your_game()),
                "day {day}"
            );
            tab.make(tab.best_and_worst()[0]);
            tab.assert_says(&outlook);
            tab.press("Next");
        }
        tab.assert_says(practice::no_more_due());
        browser.open::<G>("?practice").assert_says(practice::none_due());
        browser.pass_midnight();
        tab = browser.open("?practice");
    }
    tab.assert_says(practice::none_due());
    tab.press("Close");
    tab.send(Route::OwnReview);
    assert!(puzzles(&browser).iter().all(Puzzle::is_learnt));
}

fn todays_puzzle_is_the_same_for_everyone_and_counts_once<G: Tested>() {
    let expected = Stock::of::<G>().daily(day(TODAY).count()).unwrap().record::<G::Coach>();
    let browser = Browser::new();
    let mut tab = browser.open::<G>("?puzzle");
    assert_eq!((tab.history().record(), tab.address().as_str()), (expected.clone(), "?puzzle"));
    tab.press("Answer");
    tab.assert_says(practice::comes_back(1));

    tab.reload();
    tab.assert_says(practice::daily_lead(true));
    tab.make(tab.best_and_worst()[0]);
    assert_eq!(Vec::from_iter(puzzles(&browser).iter().map(|puzzle| (puzzle.goes, puzzle.solves))), [(1, 0)]);
    tab.press("Next");
    assert!(tab.says("Puzzle rated") && tab.address() == "?practice=rated");

    browser.pass_midnight();
    assert_ne!(browser.open::<G>("?puzzle").history().record(), expected);
    assert_eq!(browser.open::<G>("?practice").history().record(), expected);
}

fn a_fresh_puzzle_is_kept_only_if_it_is_missed<G: Tested>() {
    let mut tab = Browser::new().open::<G>("?practice");
    tab.make(tab.best_and_worst()[0]);
    assert!(tab.says(practice::well_found()) && puzzles(&tab.browser).is_empty());
    tab.press("Next");
    let record = tab.history().record();
    tab.make(tab.best_and_worst()[1]);
    assert_eq!(Vec::from_iter(puzzles(&tab.browser).into_iter().map(|puzzle| puzzle.record)), [record]);
    assert!(tab.browser.games().is_empty());
}

fn puzzles_lie_over_the_players_game_and_outlast_a_reload<G: Tested>() {
    let mut tab = Browser::new().played::<G>(3);
    let own = tab.own_game();
    tab.press("Learn");
    tab.press(&format!("{}   {}", learn::rated_puzzles(), learn::unrated_note()));
    tab.press("Answer");
    tab.reload();
    assert_eq!((tab.doing(), tab.app.layers()), (Doing::Practising, 1));
    assert!(tab.back());
    assert_eq!((tab.doing(), tab.own_game(), tab.address()), (Doing::Plain, own, G::short()));
}

#[test]
fn puzzles_say_so_when_the_coach_or_storage_fails() {
    let browser = Browser::new();
    browser.database.is_blocked.set(true);
    let mut tab = browser.open::<Codebreak>("?practice");
    assert!(tab.says(practice::not_read()) && tab.says(practice::find(false)));
    tab.press("Answer");
    tab.assert_says(practice::not_saved());
    tab.is_coach_slow = true;
    tab.press("Next");
    assert!(tab.says(practice::setting()) && !tab.offers("Answer"));
    tab.on_event(Event::CoachFailed);
    assert!(tab.says(page::coach_not_loaded()) && tab.doing() == Doing::Plain);
}

#[test]
fn a_puzzle_that_cannot_be_read_is_passed_over_and_kept() {
    let browser = Browser::new();
    let later = Puzzle::new("codebreak", "tg99.codebreak".to_owned(), day(TODAY));
    finish(later.add(&*browser.database)).unwrap();
    let tab = browser.open::<Codebreak>("?practice");
    assert!(tab.says("Puzzle rated"));
    assert_eq!(puzzles(&browser), [later]);
}

/// The rating that the puzzle on the board says the player now has.
fn rating<G: Tested>(tab: &Tab<G>) -> u32 {
    tab.text().split("rating is now ").nth(1).unwrap().split(' ').next().unwrap().parse().unwrap()
}

fn a_rating_follows_the_first_try_and_a_theme_keeps_its_record<G: Tested>() {
    let (browser, theme) = (Browser::new(), G::Coach::PUZZLES.themes[0]);
    let mut tab = browser.open::<G>("?learn");
    let mut watching = browser.open::<G>("?learn");
    tab.press(&format!("{}   {}", G::theme(theme), learn::theme_note(0, 0)));
    assert_eq!(tab.address(), format!("?practice={theme}"));
    let mut ratings = Vec::new();
    for is_solved in [true, true, false] {
        let record = tab.history().record();
        assert!(
            Stock::of::<G>()
                .0
                .iter()
                .any(|puzzle| puzzle.theme == theme && puzzle.record::<G::Coach>() == record)
        );
        let [best, worst] = tab.best_and_worst();
        if !is_solved {
            tab.make(worst);
            tab.wait(1500);
        }
        tab.make(best);
        ratings.push(rating(&tab));
        assert!(tab.has_announced(format!("rating is now {}", rating(&tab))));
        tab.press("Next");
    }
    assert!(ratings[0] < ratings[1] && ratings[1] > ratings[2], "{ratings:?}");
    tab.back();

    watching.on_event(Event::StorageChanged);
    for tab in [tab, watching, browser.open::<G>("?learn")] {
        tab.assert_says(learn::theme_note(2, 3));
        tab.assert_says(learn::rated_note(ratings[2], false));
        tab.assert_says(format!("{}   {}", learn::weakest(), G::theme(theme)));
    }
    browser.pass_midnight();
    let mut tab = browser.open::<G>("?learn");
    tab.press(&format!("{}   {}", learn::mistakes(), learn::mistakes_note(1)));
    tab.make(tab.best_and_worst()[0]);
    assert!(tab.says(practice::well_found()) && !tab.says("rating is now"));
}

fn todays_puzzle_is_shared_by_its_date_and_without_its_answer<G: Tested>() {
    let mut tab = Browser::new().open::<G>("?puzzle");
    let (record, [best, _]) = (tab.history().record(), tab.best_and_worst());
    assert!(!tab.offers("Share"));
    tab.make(best);
    let shared = tab.app.shared().unwrap();
    assert_eq!(shared.text, practice::shared_puzzle(G::title(), TODAY, true).to_string());
    assert!(shared.url.ends_with(&format!("{}/index.html?puzzle={TODAY}", G::SLUG)));
    tab.press("Share");
    assert!(tab.sent() == shared && tab.app.shared() == Some(shared));

    let friend = Browser::new();
    friend.pass_midnight();
    assert_eq!(friend.open::<G>(&format!("?puzzle={TODAY}")).history().record(), record);
}

#[test]
fn an_unknown_theme_is_named_and_gives_puzzles_of_every_theme() {
    let tab = Browser::new().open::<Chute>("?practice=corner");
    tab.assert_says(learn::no_such_theme("corner"));
    assert_eq!((tab.doing(), tab.address().as_str()), (Doing::Practising, "?practice=rated"));
}
