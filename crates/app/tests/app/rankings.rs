//! One ranking for each seed, from links and from pasted chats.

use tinygames_app::{
    features::{ranking, share},
    kit::{Help, Route},
};
use tinygames_core::Codebreak;
use tinygames_saves::link::{LONGEST_IN_CHAT, MOST_RESULTS};
use tinygames_text::together;

use crate::harness::{Browser, Dice, Doing, Hub, Shown, Tab, Tested, elements};

for_every_game!(
    five_results_pasted_as_one_chat_give_every_device_the_same_ranking,
    results_that_arrive_during_a_game_join_it_and_give_nothing_away,
);

const NAMES: [&str; 5] = ["Ann", "Bo <i>", "Cy", "Дина", "Eve"];

/// A finished game of the one seed, whose first moves are this player's own. The third has had help.
fn played<G: Tested>(place: usize) -> Tab<G> {
    let (mut tab, dice) = (Browser::new().open::<G>(&G::short()), Dice::new(place as u64 + 1));
    if place == 2 {
        tab.insist(Help::Hint);
    }
    for _ in 0..4 {
        let moves = tab.history().game().legal_moves();
        dice.pick(moves).into_iter().for_each(|mv| tab.make(mv));
    }
    tab.finish();
    tab.press("Share");
    tab.send(share::Msg::Name(NAMES[place].to_owned()));
    tab.press("Close");
    tab
}

fn rows(page: &impl Shown) -> Vec<String> {
    let html = page.html();
    let list = html.split_once("<ol class=\"ranked\">").unwrap().1.split_once("</ol>").unwrap().0;
    let rows = elements(list).into_iter().filter(|element| element.tag == "li");
    Vec::from_iter(rows.map(|row| {
        Vec::from_iter(row.text.replace(" (you)", "").replace("Compare", "").split_whitespace()).join(" ")
    }))
}

fn five_results_pasted_as_one_chat_give_every_device_the_same_ranking<G: Tested>() {
    let mut tabs = Vec::from_iter((0..5).map(played::<G>));
    let message = |tab: &Tab<G>| {
        format!(
            "[31/12/2026, 18:02:11] Someone: {} 🎉\n[31/12/2026, 18:03:00] Mum: dinner & #talk?\n",
            tab.app.shared().unwrap().whole()
        )
    };
    let chat = String::from_iter(tabs.iter().map(message));
    let mut hub = Hub::open_hub(&Browser::new());
    hub.send(Route::Paste(chat.clone()));
    let ranked = rows(&hub);
    assert!(hub.says("5 results were found") && hub.offers("Play this game"));
    for (tab, name) in tabs.iter_mut().zip(NAMES) {
        let row = format!("{name} {}{}", if name == "Cy" { "assisted " } else { "" }, tab.own_game().score);
        assert!(ranked.iter().any(|other| other.ends_with(&row)), "{row} in {ranked:?}");
        ["Friends", "Ranking"].into_iter().for_each(|label| tab.press(label));
        tab.send(ranking::Msg::Typed(chat.repeat(2)));
        tab.press("Add results");
        assert_eq!((rows(tab), tab.table().1.len(), tab.browser.games().len()), (ranked.clone(), 5, 1));
    }

    tabs[0].press("Compare with Eve");
    assert!(tabs[0].says("The games parted at move") && tabs[0].offers("See that board"));
    tabs[1].press("Share the ranking");
    let sent = tabs[1].sent();
    assert!(
        sent.whole().lines().all(|line| line.len() <= LONGEST_IN_CHAT)
            && NAMES.iter().all(|name| sent.text.contains(name))
    );
    let mut passed_on = Hub::open_hub(&Browser::new());
    passed_on.send(Route::Paste(sent.whole()));
    assert_eq!(rows(&passed_on), ranked);
    let opened = tabs[3].browser.open::<G>(&tabs[1].shared_link());
    assert!(
        opened.doing() == Doing::Result
            && opened.says(" of 5")
            && opened.own_game().id == tabs[3].own_game().id
    );
}

fn results_that_arrive_during_a_game_join_it_and_give_nothing_away<G: Tested>() {
    let (links, browser) = ([0, 1].map(|place| played::<G>(place).shared_link()), Browser::new());
    browser.open::<G>(&links[0]).play(1);
    let mut tab = browser.open::<G>(&links[1]);
    assert!(tab.moves() == 1 && !tab.own_game().details.practice && tab.says(together::result_kept()));
    let seats = tab.app.table().unwrap().seats;
    assert_eq!(
        Vec::from_iter(seats.iter().map(|seat| (&*seat.name, seat.over))),
        [("You", false), ("Ann", false), ("Bo <i>", false)]
    );
    tab.finish();
    assert!(tab.says(" of 3") && browser.games().len() == 1);
}

#[test]
fn a_chat_names_the_sender_of_a_link_that_has_no_name() {
    let mut tab = Browser::new().finished::<Codebreak>(&Codebreak::short());
    let message = tab.app.shared().unwrap().whole();
    for lead in [
        "[31/12/2026, 18:02:11] Ann Lee: ",
        "\u{200e}[12/31/26, 6:02:11\u{202f}PM] Ann Lee: ",
        "31.12.26, 18:02 - Ann Lee: ",
        "Ann Lee, [31.12.2026 18:02]\n",
        "Ann Lee — Today at 6:02 PM\n",
        "Ann Lee  6:02 PM\n",
        "Ann Lee\n18:02\n",
        "18:02\tAnn Lee\t",
        "Ann Lee: ",
    ] {
        for ending in ["\n", "\r\n"] {
            let mut hub = Hub::open_hub(&Browser::new());
            hub.send(Route::Ranking(String::new()));
            hub.send(ranking::Msg::Typed(
                format!("Games\n\n{lead}{message}\n18:05 - Bo: gg").replace('\n', ending),
            ));
            hub.press("Add results");
            assert_eq!(rows(&hub), [format!("1 Ann Lee {}", tab.own_game().score)], "{lead}");
        }
    }
    tab.send(Route::Paste(format!("Ann: {message}\nAnn: {message}")));
    assert_eq!(rows(&tab).len(), 1, "it is the player's own");
}

#[test]
fn a_bad_link_in_a_chat_is_named_and_no_link_wipes_a_mark() {
    let [helped, other] = [2, 3].map(|place| played::<Codebreak>(place).app.shared().unwrap().url);
    let mut hub = Hub::open_hub(&Browser::new());
    hub.send(Route::Paste(format!("{helped}\n{}", other.replacen(".7.", ".8.", 1))));
    assert!(hub.says("A link was left out (Дина).") && hub.says("checksum") && rows(&hub).len() == 1);
    for (text, said) in [
        (helped.replace("&assisted", ""), "1 result was found"),
        ("Nothing but talk".to_owned(), "This text holds no result."),
        (format!("{other}\n").repeat(MOST_RESULTS + 1), "over the limit of 500 results"),
    ] {
        hub.send(ranking::Msg::Typed(text));
        hub.press("Add results");
        assert!(hub.says(said) && rows(&hub).len() == 1 && rows(&hub)[0].contains("assisted"));
    }
}
