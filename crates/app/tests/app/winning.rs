//! Chances of winning, and hints and computers that play for them.

use tinygames_app::{
    features,
    kit::{Event, Help, Route},
    page::Command,
};
use tinygames_coach::{Budget, Coach, games::yahtzee::YahtzeeCoach, winning::gamble};
use tinygames_core::{History, Options, Seed, Yahtzee, yahtzee::Move};
use tinygames_text::together;

use crate::harness::{Browser, Doing, Shown, Tab, elements};

fn chances_on_the_sheet(tab: &mut Tab<Yahtzee>) -> Vec<u32> {
    tab.send(Route::ScoreSheet(Vec::new()));
    let mut all = tab.panels().into_iter().flat_map(|panel| elements(&panel.html));
    let foot = all.find(|element| element.tag == "tfoot").map(|foot| foot.text).unwrap_or_default();
    tab.send(Route::Back);
    foot.split_whitespace().filter_map(|word| word.strip_suffix('%')?.parse().ok()).collect()
}

#[test]
fn a_table_shows_each_seats_chance_and_plays_on_without_them() {
    let mut tab = Browser::new().open::<Yahtzee>("?players=3&seed=7");
    assert_eq!(chances_on_the_sheet(&mut tab), [33, 33, 33]);
    tab.play(2);
    let chances = chances_on_the_sheet(&mut tab);
    assert!(chances[0] < 33 && chances[1] == chances[2] && !tab.is_assisted(), "{chances:?}");
    tab.wait(2000);
    tab.is_coach_slow = true;
    tab.play(2);
    tab.on_event(Event::CoachFailed);
    assert!(chances_on_the_sheet(&mut tab).is_empty() && !tab.offers("Dismiss"));
}

/// A friend's game that took the coach's second choice at its first decision, and the coach's own moves with the same dice,
/// up to the first that would not be the best for beating it.
fn duel_with_a_gamble() -> (History<Yahtzee>, Vec<Move>) {
    let mut coach = YahtzeeCoach::default();
    let found = (0..100).find_map(|seed| {
        let mut friend = History::<Yahtzee>::new(Options::default(), Seed::new(seed).unwrap());
        let mut own = friend.clone();
        while !friend.view().over {
            let moves = coach.advise(&friend.view(), Budget::Nodes(1)).unwrap().moves;
            friend.play(moves[usize::from(friend.moves().len() == 1)].mv).unwrap();
        }
        while !own.view().over {
            let found = gamble(&mut coach, &own.view(), &[friend.view()]).unwrap();
            if let Some(found) = found.filter(|_| own.view().score < friend.view().score)
                && coach.appraise(&own.view(), found.advice.moves[0].mv).unwrap().merit.grade.is_poor()
            {
                return Some((friend, own.moves().to_vec()));
            }
            own.play(coach.advise(&own.view(), Budget::Nodes(1)).unwrap().moves[0].mv).unwrap();
        }
        None
    });
    found.expect("some duel calls for a gamble")
}

#[test]
fn a_hint_says_what_is_needed_and_the_review_does_not_hold_the_gamble_against_the_player() {
    let (friend, moves) = duel_with_a_gamble();
    let mut tab = Browser::new().open::<Yahtzee>(&format!("#duel={}", friend.record()));
    tab.assert_says(together::chance_to_win());
    moves.into_iter().for_each(|mv| tab.make(mv));
    tab.insist(Help::Hint);
    tab.assert_says(format!("You need {}", friend.view().score + 1 - tab.history().view().score));
    tab.assert_says("by playing for points");
    while tab.doing() != Doing::Result {
        tab.insist(Help::Hint);
        let (_, best) =
            tab.controls().into_iter().find(|(_, command)| matches!(command, Command::Hint(_))).unwrap();
        tab.send(best);
    }
    tab.press("Review");
    tab.send(features::comparison::Msg::Review(0));
    tab.assert_says("Flawless play.");
}
