//! All that a page shows or speaks comes from the catalogue, and nothing that is stored does.

use std::{collections::BTreeSet, path::Path};

use tinygames_app::{
    features,
    kit::{self, Effect, Help, NewGame, Route, exercise, playback},
    page::{Command, Dismiss, Panel},
};
use tinygames_coach::{Coach, course};
use tinygames_core::{Chute, Game};
use tinygames_fluent::{Catalogue, Language, PSEUDO};
use tinygames_saves::Puzzles;
use tinygames_text::{English, install};
use tinygames_ui::scene::Shape;

use crate::harness::{Browser, Shown, Tab, Tested, elements};

for_every_game!(no_text_bypasses_the_catalogue, what_is_stored_and_linked_is_alike_in_every_language);

/// The plain words that are no message's: those of dates and lists, which here are always English.
const OF_THE_LOCALE: [&str; 12] =
    ["Dec", "December", "Jan", "Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun", "and", "or"];

fn speak(code: &str) {
    let root = Path::new("../text/locales");
    let language = Language::all(root).unwrap().into_iter().find(|language| language.code == code).unwrap();
    let catalogue =
        Catalogue::read(&root.join("en")).unwrap().translated(&language, &root.join(code), |_| true);
    install(Box::new(English), &catalogue.unwrap().compiled());
}

/// All the words of some panels, but for links and records.
fn words_in(panels: Vec<Panel>) -> Vec<String> {
    let all = panels.iter().flat_map(|panel| elements(&panel.html));
    all.flat_map(|element| {
        let named = ["aria-label", "title", "placeholder", "aria-valuetext"]
            .map(|name| element.get(name).unwrap_or_default().to_owned());
        named.into_iter().chain([element.text])
    })
    .collect()
}

fn look<G: Tested>(tab: &mut Tab<G>, seen: &mut BTreeSet<String>) {
    let table = tab.session().accessible_board();
    seen.extend(
        [vec![table.caption], table.headings]
            .concat()
            .iter()
            .chain(table.rows.iter().flatten())
            .map(String::from),
    );
    seen.extend(words_in(tab.panels()));
    seen.extend(tab.board().into_iter().map(|(_, label)| label));
    let shapes = tab.app.scene(0.0).shapes.clone();
    seen.extend(
        shapes
            .into_iter()
            .filter_map(|shape| if let Shape::Text(text) = shape { Some(text.text) } else { None }),
    );
    seen.extend(
        tab.effects
            .iter()
            .filter_map(|effect| if let Effect::Announce(said) = effect { Some(said.into()) } else { None }),
    );
}

fn no_text_bypasses_the_catalogue<G: Tested>() {
    speak(PSEUDO);
    let (mut tab, mut seen) = (Browser::new().played::<G>(2), BTreeSet::new());
    let mut tour = |tab: &mut Tab<G>, commands: Vec<Command>| {
        for command in commands {
            tab.send(command);
            look(tab, &mut seen);
        }
    };
    let open = |address: &str| Route::Play(NewGame::Address(address.to_owned())).into();
    let dialogs = [
        Route::Menu,
        Route::NewGame,
        Route::HowToPlay,
        Route::Friends,
        Route::Seats(kit::Seats::Pad),
        Route::Seats(kit::Seats::ByLink),
        Route::Ranking(String::new()),
        Route::Editor(None),
    ];
    tour(&mut tab, dialogs.map(Command::from).into());
    tour(&mut tab, vec![features::editor::Msg::PlayOn.into(), Route::Back.into(), open(&G::short())]);
    tour(&mut tab, [Help::Hint, Help::Hint, Help::Undo].map(|help| Route::Ask(help).into()).into());
    tab.finish();
    tour(
        &mut tab,
        vec![Dismiss.into(), Route::Share(None).into(), Route::Back.into(), Route::OwnReview.into()],
    );
    let steps = [playback::Msg::Seek(1), playback::Msg::Step].map(|msg| tab.steering(msg));
    tour(&mut tab, steps.into());
    for route in [Route::Lesson(0), Route::Puzzles(Puzzles::Daily(None), None)] {
        tour(&mut tab, vec![route.into(), exercise::Msg::Answer.into()]);
    }
    tour(&mut tab, vec![Route::Learn.into()]);
    if let Some(first) = course::outline(G::Coach::COURSE).first() {
        use features::chapter::Msg::{Hint, Next};
        tour(&mut tab, vec![Route::Chapter(first.id.clone(), None).into(), Next.into(), Hint.into()]);
        tour(&mut tab, vec![Route::ChapterEnd(first.id.clone(), vec![3, 0]).into()]);
    }
    tour(&mut tab, vec![Route::Back.into()]);
    tour(&mut tab, kit::Tab::ALL.map(|tab| Route::YourGames(tab).into()).into());
    tour(&mut tab, vec![features::your_games::Msg::Open(features::your_games::Open::Typed).into()]);
    tour(&mut tab, ["?rival=easy", "?follow", "?dice=real", "#replay=tg1"].map(open).into());

    let words =
        seen.iter().flat_map(|text| text.split_whitespace()).filter(|word| !word.starts_with("https:"));
    let runs = words.flat_map(|word| word.split(|letter: char| !letter.is_ascii_alphabetic()));
    // A lone letter is a key.
    let plain: BTreeSet<_> =
        runs.filter(|run| run.len() > 1 && !OF_THE_LOCALE.contains(run) && *run != "tg").collect();
    assert!(seen.len() > 200 && plain.is_empty(), "{} texts, and {plain:?}", seen.len());
}

fn what_is_stored_and_linked_is_alike_in_every_language<G: Tested>() {
    let [english, russian] = [("en", ""), ("ru", "&lang=ru")].map(|(code, flag)| {
        speak(code);
        let mut tab = Browser::new().finished::<G>(&(G::short() + flag));
        tab.send(Route::Share(None));
        let links = tab.shared_link();
        (tab.browser.export(), links)
    });
    assert_eq!(english, russian);
}

#[test]
fn an_address_keeps_its_language_and_the_menu_chooses_another() {
    let mut tab = Browser::new().open::<Chute>("?lang=de&rows=6&seed=7");
    tab.send(NewGame::With(String::new()));
    assert_eq!(tab.address(), "?lang=de");
    let mut tab = Browser::new().open::<Chute>("?setup&lang=zh-Hans");
    assert!(tab.address().contains("lang=zh-Hans") && !tab.says("ignored"));
    tab.send(Route::Back);
    tab.play(1);
    tab.press("Menu");
    tab.send(features::menu::Msg::Language("ja".to_owned()));
    assert!(
        tab.effects.contains(&Effect::ChooseLanguage("ja".to_owned())) && !tab.history().game().is_over()
    );
}
