//! A page with a game that starts from a position, and has its chance given.

use tinygames_app::{
    features,
    kit::{Event, Help, NewGame, Route, playback},
};
use tinygames_core::{Chance, History};
use tinygames_text::review;

use crate::harness::{Browser, Doing, Shown, Tab, Tested};

for_every_game!(
    its_link_is_replayed_and_reviewed,
    it_is_played_on_undone_and_opened_again,
    a_position_with_no_move_survives_a_reload,
    another_tab_follows_it,
);

/// Where two moves of a short game lead, and from there so many with the likeliest chance given.
fn entered<G: Tested>(moves: usize) -> History<G> {
    let source = Browser::new().played::<G>(2);
    let mut history = History::<G>::from_view(&source.history().view(), source.history().seed()).unwrap();
    for made in 0..moves {
        let (game, legal) = (history.game(), history.game().legal_moves());
        let mv = legal[(made + 1) % legal.len()];
        let odds = if G::Chance::follows(game, mv) { G::Chance::odds(game, mv) } else { Vec::new() };
        let likeliest = odds.into_iter().max_by(|one, other| one.1.total_cmp(&other.1));
        history.play_given(mv, likeliest.map(|odds| odds.0)).unwrap();
    }
    history
}

fn taken_over<G: Tested>(history: &History<G>) -> Tab<G> {
    let mut tab = Browser::new().open::<G>(&format!("#replay={}", history.record()));
    tab.steer(playback::Msg::Seek(usize::MAX));
    tab.press("Take over");
    assert_eq!((tab.doing(), tab.history()), (Doing::Plain, history));
    tab
}

fn its_link_is_replayed_and_reviewed<G: Tested>() {
    let history = entered::<G>(2);
    let mut tab = Browser::new().open::<G>(&format!("#review={}", history.record()));
    assert!(tab.doing() == Doing::Reviewing && tab.has_announced(review::ready()), "{}", tab.text());
    tab.steer(playback::Msg::Seek(0));
    assert_eq!(tab.history().view(), entered::<G>(0).view());
    tab.steer(playback::Msg::Seek(2));
    assert_eq!(tab.history(), &history);
}

fn it_is_played_on_undone_and_opened_again<G: Tested>() {
    let history = entered::<G>(2);
    let mut tab = taken_over(&history);
    tab.send(Route::Ask(Help::Undo));
    tab.reload();
    tab.send(features::play::Msg::Redo);
    assert_eq!(tab.history(), &history);
    tab.play(1);
    tab.wait(5000);
    let fresh = tab.browser.open::<G>("");
    assert_eq!((fresh.history(), fresh.browser.places()), (tab.history(), vec![3]));
    assert!(!tab.browser.open::<G>(&G::short()).history().is_entered(), "its seed opens the seed's own game");
    tab.send(NewGame::Restart);
    assert_eq!(tab.history(), &history);
}

fn a_position_with_no_move_survives_a_reload<G: Tested>() {
    let mut tab = taken_over(&entered::<G>(0));
    tab.reload();
    assert_eq!(tab.history(), &entered::<G>(0));
}

fn another_tab_follows_it<G: Tested>() {
    let mut tab = taken_over(&entered::<G>(1));
    let mut other = tab.browser.open::<G>("");
    tab.play(1);
    other.on_event(Event::StorageChanged);
    assert_eq!((other.history(), other.moves()), (tab.history(), 2));
}
