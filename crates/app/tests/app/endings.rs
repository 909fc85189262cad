//! What a result says of how good the game was, and where it leads.

use tinygames_app::kit::{Event, Help, NewGame};
use tinygames_coach::{Budget, Coach};
use tinygames_core::{Codebreak, History, Twenty48, Yahtzee};
use tinygames_text::{level, page};

use crate::harness::{Browser, Doing, Shown, Tab, Tested, elements};

for_every_game!(
    a_result_shows_the_level_unasked_and_makes_no_puzzle,
    a_result_stands_without_the_coach,
    a_shared_result_has_a_small_grid_with_no_figure_in_it,
);

fn figure<G: Tested>(tab: &Tab<G>, name: &str) -> Option<String> {
    let mut all = tab.panels().into_iter().flat_map(|panel| elements(&panel.html));
    let figure = all.find(|element| element.get("id") == Some(&format!("final-{name}")))?;
    figure.text.split_whitespace().last().map(str::to_owned)
}

fn a_result_shows_the_level_unasked_and_makes_no_puzzle<G: Tested>() {
    let tab = Browser::new().finished::<G>(&G::short());
    assert!(tab.says("You play like") && !tab.is_assisted());
    let stored = tab.browser.stored_games();
    assert!(stored.reviews().findings(&tab.own_game()).is_some() && stored.puzzles().next().is_none());
}

fn a_result_stands_without_the_coach<G: Tested>() {
    let mut tab = Browser::new().open::<G>(&G::short());
    tab.is_coach_slow = true;
    tab.finish();
    tab.assert_says(level::working());
    tab.on_event(Event::CoachFailed);
    assert!(tab.doing() == Doing::Result && !tab.says(level::working()) && !tab.says("You play like"));
    assert!(!tab.offers("Dismiss"), "{}", tab.text());
}

fn a_shared_result_has_a_small_grid_with_no_figure_in_it<G: Tested>() {
    let mut tab = Browser::new().finished::<G>(&G::short());
    tab.press("Share");
    let text = tab.sent().text;
    let grid: Vec<_> =
        text.lines().skip(2).take_while(|line| !line.starts_with("You get the same luck.")).collect();
    assert!(grid.len() <= 8 && grid.iter().all(|line| (1..=12).contains(&line.chars().count())), "{text}");
    assert!(grid.concat().chars().all(|square| !square.is_ascii()), "{text}");
    assert!(!grid.is_empty() || !["2048", "chute", "yahtzee", "codebreak"].contains(&G::SLUG));
}

#[test]
fn a_result_is_set_beside_the_earlier_ones_with_its_options() {
    let (browser, mut scores, mut reached) = (Browser::new(), Vec::<u64>::new(), [0; 4]);
    browser.finished::<Twenty48>("?seed=1");
    for seed in 1..=14 {
        let tab = browser.finished::<Twenty48>(&format!("?size=3&seed={seed}"));
        let score = tab.own_game().score;
        let latest: Vec<_> = scores.iter().rev().take(10).collect();
        let beaten = latest.iter().filter(|&&&earlier| earlier < score).count();
        let (case, said) = match scores.iter().max() {
            None => (0, page::first_result()),
            Some(&best) if score > best => (1, page::old_best(best)),
            _ if 2 * beaten >= latest.len() => (2, page::beats_own_games(beaten, latest.len())),
            _ => (
                3,
                page::own_mean(
                    latest.len(),
                    (latest.iter().copied().sum::<u64>() as f64 / latest.len() as f64).round() as u64,
                ),
            ),
        };
        tab.assert_says(said);
        assert_eq!(tab.says(page::new_best()), case == 1);
        reached[case] += 1;
        scores.push(score);
    }
    assert!(reached.iter().all(|&count| count > 0), "{reached:?}");
}

#[test]
fn a_game_with_help_is_no_new_best() {
    let browser = Browser::new();
    browser.open::<Twenty48>("?size=3&seed=1").play(8);
    let mut tab = browser.open::<Twenty48>("?size=3&seed=2");
    tab.insist(Help::Hint);
    tab.finish();
    assert!(browser.games().iter().all(|save| save.over || (1..tab.own_game().score).contains(&save.score)));
    assert!(!tab.says(page::new_best()));
}

/// What the coach scores from the start of a tab's game, until it is over or has finished so many rounds.
fn coached<G: Tested>(tab: &Tab<G>, rounds: usize) -> String {
    let (mut game, mut coach) =
        (History::<G>::new(tab.history().options(), tab.history().seed()), G::Coach::default());
    while !game.game().is_over() && game.game().round() < Some(rounds) {
        game.play(coach.advise(&game.view(), Budget::Nodes(1)).unwrap().moves[0].mv).unwrap();
    }
    game.game().score().to_string()
}

#[test]
fn perfect_play_is_given_for_the_same_dice_or_codes_and_only_where_it_is_known() {
    let tab = Browser::new().finished::<Yahtzee>("?seed=7");
    assert_eq!(figure(&tab, "perfect"), Some(coached(&tab, 13)));
    // The first code beats this player, and perfect play would go on for ever.
    let tab = Browser::new().finished::<Codebreak>("?seed=7");
    assert_eq!(figure(&tab, "perfect"), Some(coached(&tab, 1)));
    assert_eq!(
        figure(&Browser::new().finished::<Codebreak>("?seed=7&pegs=5&colours=6&tries=6"), "perfect"),
        None
    );
    assert_eq!(figure(&Browser::new().finished::<Twenty48>("?size=3"), "perfect"), None);
}

#[test]
fn a_daily_shows_the_streak_and_leads_round_the_dailies_that_are_open() {
    let browser = Browser::new();
    browser.finished::<Codebreak>("?daily");
    browser.pass_midnight();
    let tab = browser.finished::<Codebreak>("?daily");
    assert_eq!(figure(&tab, "streak").unwrap(), "2");
    tab.assert_says(page::next_daily("2048"));
    browser.finished::<Yahtzee>("?daily").assert_says(page::next_daily("2048"));
    browser.finished::<Twenty48>("?daily").assert_says(page::next_daily("Chute"));
    assert!(browser.open::<Twenty48>("?daily&embed").offers("Play again"));
    let mut last = browser.finished::<tinygames_core::Chute>("?daily");
    assert!(last.offers("Today"));
    last.send(NewGame::Address("?seed=7&rows=6&deal=wide".to_owned()));
    last.finish();
    assert!(figure(&last, "streak").is_none() && last.says("You play like"));
}

#[test]
fn confetti_falls_once() {
    let browser = Browser::new();
    let has_confetti = |tab: &Tab<Twenty48>| tab.html().contains("confetti");
    let mut games = (1..20).map(|seed| browser.finished::<Twenty48>(&format!("?size=3&seed={seed}")));
    let mut best = games.find(has_confetti).unwrap();
    best.press("Review");
    best.press("Close the replay");
    assert_eq!((best.doing(), has_confetti(&best)), (Doing::Result, false));
}
