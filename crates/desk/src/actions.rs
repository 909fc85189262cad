//! What the desk does for a page, and for each of its own controls.

use tinygames_archive::{Entry, Merged, file::LIMIT, links::Link};
use tinygames_core::{
    counted,
    record::{LINK_MARK, REVIEW_MARK},
    whole_number,
};
use tinygames_keep::Day;
use tinygames_ui::widgets::sentence;
use tinygames_web::{
    dom,
    keeping::{Local, now},
};
use web_sys::HtmlInputElement;

use crate::{
    dialog, library, site,
    state::{self, Desk, Place, View},
    transfer,
};

/// Runs a page's errand.
pub async fn attend(errand: &str, text: String) {
    let mut refusal = None;
    let view = match errand {
        "tidy" => return library::tidy_soon().await,
        "share" => View::Share,
        "paste" => match follow(&text) {
            Ok(()) => return,
            Err(cause) => {
                refusal = Some(cause);
                View::Data
            }
        },
        name => View::named(name).unwrap_or_default(),
    };
    dialog::prepare().await;
    if view != View::Share {
        library::load().await;
    }
    state::with(|desk| {
        let about = dom::document().body().and_then(|body| body.get_attribute("data-game"));
        let latest = desk.library.games.iter().max_by_key(|entry| entry.kept.updated);
        let latest = latest.map(|entry| entry.facts.game.clone());
        let game = site::own_game().or(about).or(latest).or_else(|| desk.games().into_iter().next());
        desk.place = Place { game: game.unwrap_or_default(), ..Place::default() };
        (desk.view, desk.sharing) = (view, None);
        // A field holding megabytes would stall the page.
        desk.pasted = if text.len() <= 10_000 { text } else { String::new() };
    });
    dialog::open();
    if let Some(cause) = refusal {
        dialog::say(&cause, true);
    }
}

/// Does what a control asks, and says how it went.
pub async fn act(action: &str, control: &HtmlInputElement) {
    let (name, argument) = action.split_once(':').unwrap_or((action, ""));
    dialog::say("", false);
    if state::with(|desk| browse(desk, name, argument, control)) {
        if matches!(name, "view" | "game" | "page" | "share") {
            dom::get("desk-view").set_scroll_top(0);
        }
        return dialog::draw();
    }
    let entry = state::with(|desk| desk.library.games.get(argument).cloned());
    let done = match (name, entry) {
        ("resume", Some(entry)) => resume(&entry),
        ("replay", Some(entry)) => replay(&entry, LINK_MARK),
        ("review", Some(entry)) => replay(&entry, REVIEW_MARK),
        ("delete", Some(entry)) => delete(&entry).await,
        ("play", _) => {
            let game = state::with(|desk| desk.place.game.clone());
            if let Some(link) = day(argument).and_then(|day| Link::daily(&game, day)) {
                leave_for(&link);
            }
            Ok(String::new())
        }
        ("follow", _) => follow(&dom::field("desk-link").value()).map(|()| String::new()),
        ("copy", _) => copy(argument).await,
        ("send", _) => {
            site::send(&dom::field(argument).value()).await;
            Ok(String::new())
        }
        ("export", _) => export().await,
        ("choose", _) => {
            dom::get("desk-file").click();
            Ok(String::new())
        }
        ("import", _) => import(control).await,
        ("persist", _) => persist().await,
        _ => {
            dialog::close();
            Ok(String::new())
        }
    };
    dialog::say(done.as_ref().unwrap_or_else(|cause| cause), done.is_err());
}

fn day(number: &str) -> Option<Day> {
    Day::new(whole_number(number)?)
}

/// Carries out an action that only changes what is shown. False if it is not one of those.
fn browse(desk: &mut Desk, name: &str, argument: &str, control: &HtmlInputElement) -> bool {
    let place = &mut desk.place;
    place.deleting = None;
    match name {
        "view" => desk.view = View::named(argument).unwrap_or_default(),
        "game" => *place = Place { game: argument.to_owned(), ..Place::default() },
        "page" => place.page = whole_number(argument).unwrap_or(0) as usize,
        "month" => place.month = day(argument),
        "options" => place.options = Some(control.value()),
        "assisted" => place.assisted = argument == "true",
        "ask" => place.deleting = Some(argument.to_owned()),
        "keep" => {}
        "share" => (desk.view, desk.sharing) = (View::Share, desk.library.games.get(argument).cloned()),
        _ => return false,
    }
    true
}

/// A sentence for the player, or none: what was done, or why it was not.
type Done = Result<String, String>;

const DAMAGED: &str = "This game is damaged, and cannot be opened. It is still in your exports.";

fn leave_for(link: &Link) {
    dialog::close();
    site::go(link);
}

fn follow(text: &str) -> Result<(), String> {
    let link = Link::read(text, now().day).map_err(|cause| format!("That could not be opened: {cause}."))?;
    leave_for(&link);
    Ok(())
}

fn resume(entry: &Entry) -> Done {
    let (game, save) = (entry.facts.game.clone(), entry.to_save().ok_or(DAMAGED)?);
    if site::own_game().as_ref() == Some(&game) {
        site::hand_to_page(&save);
    } else if site::keeps_pages_apart() {
        let title = site::title(&game);
        return Err(format!(
            "From disk, Firefox keeps each page's games apart. Import this one on the page of {title}."
        ));
    } else {
        entry
            .restore(&Local, now())
            .map_err(|_| "Storage is blocked or full. Open Replay, and take over from there.")?;
        leave_for(&Link { game, rest: format!("?resume={}", entry.kept.id) });
    }
    Ok(String::new())
}

fn replay(entry: &Entry, mark: &str) -> Done {
    leave_for(&Link::replay(entry, mark).ok_or(DAMAGED)?);
    Ok(String::new())
}

async fn reload() {
    library::load().await;
    site::storage_changed();
    dialog::draw();
}

async fn delete(entry: &Entry) -> Done {
    library::delete(entry).await.map_err(|_| "The game could not be deleted: storage is blocked.")?;
    reload().await;
    Ok("The game is deleted.".to_owned())
}

async fn copy(id: &str) -> Done {
    let field = dom::field(id);
    if site::copy(&field.value()).await {
        return Ok(format!("{} copied.", field.get_attribute("data-name").unwrap_or_default()));
    }
    let _ = field.focus();
    field.select();
    Err("This browser does not let the page copy. The text is selected, for you to copy.".to_owned())
}

async fn export() -> Done {
    library::load().await;
    let (count, size) = transfer::export();
    let done = format!("Exported {}.", counted(count as u64, "game", "games"));
    if size > LIMIT {
        Err(done + " The file is over 50 MB, which is more than Import takes.")
    } else {
        Ok(done)
    }
}

async fn import(field: &HtmlInputElement) -> Done {
    let Some(file) = field.files().and_then(|files| files.get(0)) else { return Ok(String::new()) };
    // Emptied, so that choosing the same file again is a change.
    field.set_value("");
    let report = transfer::import(&file)
        .await
        .map_err(|cause| format!("Nothing was imported. {}", sentence(&cause)))?;
    reload().await;

    let count = |kind, slug: Option<&str>| {
        report.iter().filter(|(merged, game)| *merged == kind && slug.is_none_or(|slug| slug == game)).count()
            as u64
    };
    let by_game = site::catalogue().into_iter().filter_map(|game| {
        let added = count(Merged::Added, Some(&game.slug));
        (added > 0).then(|| format!("{added} of {}", site::title(&game.slug)))
    });
    let mut said = match count(Merged::Added, None) {
        0 => "No game was added.".to_owned(),
        added => {
            format!("Added {}: {}.", counted(added, "game", "games"), by_game.collect::<Vec<_>>().join(", "))
        }
    };
    for (kind, what) in [(Merged::Advanced, "brought up to date"), (Merged::Known, "already here")] {
        if count(kind, None) > 0 {
            said += &format!(" {} {what}.", counted(count(kind, None), "game was", "games were"));
        }
    }
    Ok(said)
}

async fn persist() -> Done {
    if !site::persist().await {
        return Err("The browser said no. It may agree once the site is installed or bookmarked.".to_owned());
    }
    reload().await;
    Ok("The browser will keep your games.".to_owned())
}
