//! Learn's chapters, as a player goes through them.

use tinygames_app::{
    features::chapter::{Chapter, Phase},
    kit::{Event, Route},
};
use tinygames_coach::{
    Coach,
    course::{self, Referee},
};
use tinygames_core::{Chute, Codebreak, Twenty48};
use tinygames_text::{learn, page};

use crate::harness::{Browser, Doing, Shown, Tab, Tested, elements};

for_every_game!(
    every_chapter_is_played_to_its_end_by_keys_and_earns_its_stars,
    a_wrong_move_is_played_out_and_taken_back_and_costs_a_star,
    a_newcomer_is_offered_the_first_chapter_once,
    a_reviews_habit_leads_to_its_chapter_and_back,
);

/// Long enough for an example, or a wrong line, to be played out.
const PLAYED_OUT: u64 = 10_000;

fn chapters<G: Tested>() -> Vec<course::Chapter> {
    course::outline(G::Coach::COURSE)
}

fn phase<G: Tested>(tab: &Tab<G>) -> &Phase {
    tab.app.feature::<Chapter>().unwrap().phase()
}

/// Asks for a hint, which costs a star, and gives its move.
fn hint<G: Tested>(tab: &mut Tab<G>) -> G::Move {
    if let [only] = tab.history().game().legal_moves()[..] {
        assert!(!tab.offers("Hint"));
        return only;
    }
    tab.key("?");
    tab.app.board().unwrap().marks.best.unwrap().parse().ok().unwrap()
}

/// Solves the stage on the board with no slip, by finding its moves first.
fn solve<G: Tested>(tab: &mut Tab<G>) {
    let mut moves = Vec::new();
    while !matches!(phase(tab), Phase::Solved) {
        let mv = hint(tab);
        // A hint readies the board, and `make` expects it untouched.
        tab.key("r");
        moves.push(mv);
        moves.iter().for_each(|&mv| tab.make(mv));
    }
}

fn links<G: Tested>(tab: &Tab<G>) -> Vec<String> {
    elements(&tab.html()).iter().filter_map(|element| element.get("href").map(str::to_owned)).collect()
}

fn follow<G: Tested>(tab: &mut Tab<G>, query: &str) {
    let found = tab.controls().into_iter().find(|(link, _)| link.get("href") == Some(query));
    tab.send(found.unwrap_or_else(|| panic!("no link to {query} in {:?}", links(tab))).1);
}

fn every_chapter_is_played_to_its_end_by_keys_and_earns_its_stars<G: Tested>() {
    let mut tab = Browser::new().played::<G>(2);
    let own = tab.own_game();
    tab.press("Learn");
    for chapter in chapters::<G>() {
        follow(&mut tab, &format!("?learn={}", chapter.id));
        assert!(tab.address().ends_with(&format!("&learn={}", chapter.id)) && tab.says("Scripted players"));
        tab.assert_says(G::chapter(&chapter.id).idea);
        tab.wait(1500);
        assert!(tab.moves() == 1 && !tab.is_live());
        tab.wait(PLAYED_OUT);
        assert!(matches!(phase(&tab), Phase::Shown));
        for place in 1..=chapter.stages.len() {
            tab.key("Enter");
            tab.assert_says(learn::stage(place, chapter.stages.len()));
            solve(&mut tab);
            tab.assert_says(learn::stage_done(3));
        }
        tab.key("Enter");
        tab.assert_says(learn::chapter_done(true));
        assert!(
            links(&tab).contains(&format!("?practice={}", chapter.puzzles.as_deref().unwrap_or("rated")))
        );
    }
    tab.send(Route::Learn);
    tab.reload();
    let full = |chapter: &course::Chapter| format!("{0}/{0}", 3 * chapter.stages.len());
    assert!(chapters::<G>().iter().all(|chapter| tab.says(full(chapter))) && !tab.says(" 0/"));
    assert_eq!((tab.own_game().record, tab.browser.games().len()), (own.record, 1));
}

#[test]
fn learn_says_which_options_its_level_is_of() {
    let mut tab = Browser::new().open::<Chute>("");
    tab.press("Rush");
    tab.finish();
    for (preset, said) in [("Rush", "Rush · You play like"), ("Classic", "Classic · Finish a game")] {
        tab.press(preset);
        tab.press("Learn");
        tab.assert_says(said);
        tab.key("Escape");
    }
}

fn a_wrong_move_is_played_out_and_taken_back_and_costs_a_star<G: Tested>() {
    let Some(chapter) = course::chapters::<G::Coach>().into_iter().nth(1) else { return };
    let (stage, mut coach) = (&chapter.stages[0], G::Coach::default());
    let mut referee = Referee::new(&mut coach, stage);
    let mut tab = Browser::new().open::<G>(&format!("?learn={}", chapter.id));
    tab.press("Start");
    let mut has_slipped = false;
    while !matches!(phase(&tab), Phase::Solved) {
        let before = tab.history().standing();
        let is_wrong = |&mv: &G::Move| referee.rule(&before, mv).unwrap().verdict.is_wrong();
        if let Some(wrong) = before.game().legal_moves().into_iter().filter(|_| !has_slipped).find(is_wrong) {
            tab.make(wrong);
            assert!(
                !tab.is_live() && tab.html().contains("id=\"why\"") && tab.has_announced(learn::taken_back())
            );
            tab.wait(PLAYED_OUT);
            assert!(
                tab.is_live() && tab.history().view() == before.view() && tab.html().contains("id=\"why\"")
            );
            has_slipped = true;
        }
        tab.make(referee.hint(&before).unwrap());
        assert!(!tab.html().contains("id=\"why\""));
    }
    tab.assert_says(learn::stage_done(2));

    tab.press("Next");
    tab.refresh();
    tab.assert_says(learn::stage(2, chapter.stages.len()));
    tab.press("Skip");
    tab.press("Idea");
    tab.press("Start");
    tab.assert_says(learn::stage(3, chapter.stages.len()));
    let mut later = tab.browser.open::<G>(&format!("?learn={}", chapter.id));
    later.press("Start");
    later.assert_says(learn::stage(2, chapter.stages.len()));
}

fn a_newcomer_is_offered_the_first_chapter_once<G: Tested>() {
    let Some(first) = chapters::<G>().into_iter().next() else { return };
    let mut tab = Browser::unused().open::<G>("");
    assert!(tab.says(learn::offer()) && tab.is_live() && !tab.browser.open::<G>("").says(learn::offer()));
    tab.press("Show me");
    assert_eq!(tab.address(), format!("?learn={}", first.id));
    tab.press("Close");
    assert_eq!(tab.doing(), Doing::Plain);

    let mut playing = Browser::unused().open::<G>("");
    playing.play(1);
    assert_eq!(playing.doing(), Doing::Plain);
    assert!(!Browser::unused().open::<G>("?embed").says(learn::offer()));
}

fn a_reviews_habit_leads_to_its_chapter_and_back<G: Tested>() {
    if chapters::<G>().is_empty() {
        return;
    }
    let mut tab = Browser::new().finished::<G>(&G::short());
    tab.press("Review");
    let link = links(&tab).into_iter().find(|link| link.starts_with("?learn=")).unwrap();
    follow(&mut tab, &link);
    tab.assert_says(G::chapter(&link["?learn=".len()..]).idea);
    tab.back();
    assert_eq!(tab.doing(), Doing::Reviewing);
}

#[test]
fn each_chapter_says_what_its_rung_gains() {
    let tab = Browser::new().open::<Twenty48>("?learn");
    ["score about 1100.", "about 170% more", "about 9% more", "about 38% more"]
        .iter()
        .for_each(|words| tab.assert_says(words));
    let tab = Browser::new().open::<Codebreak>("?learn");
    ["need 10 guesses or more", "about 3.7 guesses a code", "a guess in about 32 codes"]
        .iter()
        .for_each(|words| tab.assert_says(words));
}

#[test]
fn learn_shows_the_level_once_a_game_is_finished() {
    let mut tab = Browser::new().open::<Chute>(&format!("{}&learn", Chute::short()));
    tab.assert_says(learn::no_level());
    tab.back();
    tab.send(Route::Back);
    tab.finish();
    tab.send(Route::Learn);
    tab.assert_says("You play like");
}

#[test]
fn an_unknown_chapter_is_named_and_opens_the_list() {
    let tab = Browser::new().open::<Chute>("?learn=corner");
    tab.assert_says(learn::no_such_chapter("corner"));
    assert_eq!((tab.dialog().as_deref(), tab.address().as_str()), (Some("learn"), "?learn"));
}

#[test]
fn a_chapter_says_so_when_the_coach_or_storage_fails() {
    let mut tab = Browser::new().open::<Chute>("?learn=rules");
    tab.press("Start");
    tab.is_coach_slow = true;
    tab.key("1");
    tab.on_event(Event::CoachFailed);
    assert!(tab.says(page::coach_not_loaded()) && tab.is_live() && tab.moves() == 0);

    tab.is_coach_slow = false;
    tab.browser.database.is_blocked.set(true);
    tab.browser.fill_local_storage();
    solve(&mut tab);
    assert!(tab.says(learn::stage_done(3)) && tab.says(learn::not_saved()));
}
