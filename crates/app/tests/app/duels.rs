//! Duels with a friend or the computer, and a code that a friend has set.

use std::cmp::Ordering::{Equal, Greater, Less};

use tinygames_app::{
    features,
    kit::{Event, Help, Route},
};
use tinygames_coach::review::review;
use tinygames_core::{
    Chute, Codebreak, Game, History, Options, Twenty48,
    table::{Level, Table},
};
use tinygames_text::{page, together};

use crate::harness::{Browser, Doing, Shown, Tab, Tested};

for_every_game!(
    a_friend_plays_the_same_chance_and_sends_the_result_back,
    a_cut_or_altered_link_is_refused_and_leaves_the_players_game,
    the_computer_plays_the_dailys_options_alike_every_time,
    the_computers_game_is_saved_though_it_ends_after_the_players,
);

/// The link by which this tab's finished game dares a friend.
fn dare<G: Tested>(tab: &mut Tab<G>, name: &str) -> String {
    tab.press("Share");
    tab.send(features::share::Msg::Name(name.to_owned()));
    tab.shared_link()
}

fn a_friend_plays_the_same_chance_and_sends_the_result_back<G: Tested>() {
    const NAME: &str = "<b>Sam</b> & 100% #1!";
    let mut sam = Browser::new().played::<G>(1);
    sam.insist(Help::Undo);
    sam.finish();
    let (link, game) = (dare(&mut sam, NAME), sam.history().clone());
    assert!(link.starts_with(&format!("#duel={}&assisted&name=", game.record())), "{link}");

    let browser = Browser::new();
    let mut tab = browser.open::<G>(&link);
    tab.assert_says(together::dare(tinygames_text::Message::verbatim(NAME), game.game().score(), "assisted"));
    // The same moves are level at every point, so the rival is never shown ahead of the player.
    while tab.doing() != Doing::Result {
        assert_eq!(tab.table(), (0, vec![tab.history().game().score(); 2]));
        assert!(!tab.app.table().unwrap().seats[1].over);
        tab.play(1);
        if tab.moves() == 2 {
            tab.reload();
            assert_eq!(browser.open::<G>(&link).moves(), 2);
            tab.send(Route::OwnReview);
            assert_eq!(
                (tab.doing(), tab.session().history().line().len()),
                (Doing::Reviewing, 2),
                "only the player's own moves"
            );
            tab.back();
        }
    }
    assert_eq!(tab.history().record(), game.record());
    assert!(tab.says("It's a tie") && tab.says(together::mark("assisted")));
    tab.press("Share");
    tab.send(features::share::Msg::Name("Zoë".to_owned()));
    tab.press("Close");
    assert_eq!(tab.app.settings().own_name().as_str(), "Zoë");
    tab.press("Share");

    sam.press("Close");
    sam.send(Route::Paste(format!(
        "Ha! https://x.example/{}/index.html{}. Again?",
        G::SLUG,
        tab.shared_link()
    )));
    ["Place 1 of 2", "Compare with Zoë"].into_iter().for_each(|label| sam.press(label));
    assert!(
        ["It's a tie", "Every move was the same.", "Zoë"].into_iter().all(|words| sam.says(words)),
        "{}",
        sam.text()
    );
    let verdict = G::verdict(&review(&mut G::Coach::default(), game.clone()).unwrap()).to_string();
    assert_eq!((sam.text().matches(&verdict).count(), sam.history()), (2, &game));
}

fn a_cut_or_altered_link_is_refused_and_leaves_the_players_game<G: Tested>() {
    let mut sam = Browser::new().finished::<G>(&G::short());
    let duel = dare(&mut sam, "");
    let table = Browser::new().open::<G>(&duel).own_game().table::<G>().unwrap().to_text();
    let entered =
        History::<G>::from_view(&Browser::new().played::<G>(1).history().view(), sam.history().seed());
    let browser = Browser::new().played::<G>(2).browser;
    for (link, cause) in [
        (duel[..duel.len() - 3].to_owned(), "cut short"),
        ("#duel=".to_owned(), "cut short"),
        (duel.replacen(".7.", ".8.", 1), "checksum does not match"),
        (format!("#duel={}", entered.unwrap().record()), "entered by hand"),
        (format!("#table={}", &table[..table.len() / 2]), "cut short"),
        (format!("#table={}", table.replacen("/0.", "/1.", 1)), "checksum does not match"),
        (format!("#table={}", table.replacen("duel1", "duel2", 1)), "newer release"),
    ] {
        let tab = browser.open::<G>(&link);
        assert!(tab.says(together::link_not_opened()) && tab.says(cause), "{link}: {}", tab.text());
        assert_eq!((tab.moves(), tab.app.table()), (2, None));
    }
}

/// Under these options the computer would never lose, or not for hours.
#[test]
fn a_duel_with_a_computer_that_has_no_end_gets_its_verdict() {
    fn lose<G: Tested>(options: &str) {
        let mut tab = Browser::new().open::<G>(&format!("?rival=hard&seed=3&{options}"));
        tab.finish();
        assert!(tab.says("Hard computer wins") && tab.says(together::mark("going")), "{}", tab.text());
        assert_eq!(tab.browser.games()[0].standings().unwrap().winners, [1]);
    }
    lose::<Codebreak>("tries=8");
    lose::<Chute>("rows=9");
}

fn the_computers_game_is_saved_though_it_ends_after_the_players<G: Tested>() {
    let mut tab = Browser::new().open::<G>("?seed=3");
    tab.is_coach_slow = true;
    tab.press("Play");
    tab.send(features::new_game::Msg::Start(features::new_game::Way::Duel(Level::Easy)));
    tab.finish();
    tab.assert_says(together::in_play());
    tab.answer_all();
    let stored = tab.browser.games()[0].table::<G>().unwrap();
    assert!(stored.is_decided() && !stored.is_rival_playing());
    assert_eq!(Vec::from_iter(stored.standings().seats.iter().map(|seat| seat.score)), tab.table().1);
}

fn the_computer_plays_the_dailys_options_alike_every_time<G: Tested>() {
    let duel = |is_failing: bool| {
        let mut tab = Browser::new().open::<G>("");
        tab.is_coach_slow = is_failing;
        tab.press("Play");
        tab.send(features::new_game::Msg::Start(features::new_game::Way::Duel(Level::Easy)));
        if is_failing {
            tab.questions.clear();
            tab.on_event(Event::CoachFailed);
            assert!(tab.says(page::coach_not_loaded()) && tab.questions.is_empty());
            tab.is_coach_slow = false;
        }
        tab.play(1);
        tab.reload();
        tab
    };
    let (mut tab, table) = (duel(false), duel(true).own_game().table::<G>().unwrap());
    assert_eq!(tab.own_game().table().as_ref(), Some(&table));
    assert!(table.options() == Options::preset(G::DAILY) && !tab.is_assisted());
    tab.assert_says(together::to_beat(table.seats()[Table::<G>::RIVAL].history.game().score()));
    tab.finish();
    let scores = tab.table().1;
    tab.assert_says(match scores[0].cmp(&scores[1]) {
        Greater => "You win",
        Equal => "It's a tie",
        Less => "Easy computer wins",
    });
    tab.press("Rematch");
    assert!(tab.table().1 == [0, 0] && tab.history().seed() != table.seats()[0].history.seed());
}

#[test]
fn a_rival_whose_game_ended_sooner_stays_at_their_last_score() {
    let mut rival = History::<Twenty48>::new(Options::default(), "7".parse().unwrap());
    while rival.game().score() == 0 {
        rival.play(rival.game().legal_moves()[0]).unwrap();
    }
    let mut tab = Browser::new().open::<Twenty48>(&format!("#duel={}", rival.record()));
    tab.play(30);
    assert!(tab.table().1[1] == rival.game().score() && tab.says(together::challenger()));
}

fn setting_a_code() -> Tab<Codebreak> {
    let mut tab = Browser::new().open::<Codebreak>("");
    ["Friends", "Set a code"].into_iter().for_each(|label| tab.press(label));
    tab
}

fn is_cracked_by(tab: &mut Tab<Codebreak>, code: &str) -> bool {
    tab.make(code.parse().unwrap());
    tab.history().game().is_over()
}

#[test]
fn a_code_is_set_for_someone_at_the_same_device() {
    let mut tab = setting_a_code();
    tab.tap_keys("6 1 6");
    tab.press("Hand over");
    tab.assert_says(together::code_unfinished());
    tab.tap_keys("2");
    tab.press("Hand over");
    assert!(tab.says(together::code_is_set()) && tab.history().view().secret.is_none());
    assert!(!is_cracked_by(&mut tab, "6126"));
    ["Friends", "Set a code"].into_iter().for_each(|label| tab.press(label));
    assert_eq!(tab.control("Peg 1").unwrap().0.get("value"), Some(""), "the code is not left in the dialog");
    tab.reload();
    assert!(tab.says(together::friends_code()) && is_cracked_by(&mut tab, "6162"));
    assert_eq!(tab.own_game().details.unaided, 0);
}

#[test]
fn a_code_is_set_by_a_link_that_does_not_show_it() {
    let mut tab = setting_a_code();
    tab.tap_keys("6 1 6 2");
    tab.press("Make a link");
    let link = tab.shared_link();
    assert!(link.starts_with("#code=") && !link.contains("6162"), "{link}");
    let browser = Browser::new();
    assert!(!is_cracked_by(&mut browser.open(&link), "1111"));
    let mut again = browser.open::<Codebreak>(&link);
    assert!(again.moves() == 1 && is_cracked_by(&mut again, "6162") && !again.is_assisted());
}

#[test]
fn a_duel_whose_coach_failed_offers_to_try_again_at_its_end_and_then_has_its_verdict() {
    let mut tab = Browser::new().open::<Codebreak>("");
    tab.is_coach_slow = true;
    tab.press("Play");
    tab.send(features::new_game::Msg::Start(features::new_game::Way::Duel(Level::Medium)));
    tab.finish();
    tab.questions.clear();
    tab.on_event(Event::CoachFailed);
    tab.is_coach_slow = false;
    tab.press("Try again");
    assert!(tab.says("Medium computer wins") && !tab.says(page::coach_not_loaded()));
}
