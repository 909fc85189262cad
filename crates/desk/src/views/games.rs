//! The list of one game's stored games.

use tinygames_archive::Entry;
use tinygames_ui::widgets::sentence;
use tinygames_web::dom;
use web_sys::HtmlElement;

use crate::{
    html::{self, add, button},
    state::Desk,
};

const PER_PAGE: usize = 10;

pub fn draw(desk: &Desk, entries: &[&Entry], view: &HtmlElement) {
    if entries.is_empty() {
        let text = "Every game is kept here from its first move, to resume, replay or review.";
        return super::empty(view, "No games yet", text);
    }
    let last_page = (entries.len() - 1) / PER_PAGE;
    let page = desk.place.page.min(last_page);
    let shown = entries.chunks(PER_PAGE).nth(page).unwrap_or_default();
    let list = add(view, "ul.games", "");
    for entry in shown {
        row(desk, entry, &add(&list, "li", ""));
    }
    if last_page > 0 {
        let label =
            format!("{} to {} of {}", page * PER_PAGE + 1, page * PER_PAGE + shown.len(), entries.len());
        let newer = page.checked_sub(1).map(|page| format!("page:{page}"));
        let older = (page < last_page).then(|| format!("page:{}", page + 1));
        html::stepper(view, &label, ("Newer games", newer), ("Older games", older));
    }
}

fn row(desk: &Desk, entry: &Entry, row: &HtmlElement) {
    let Entry { kept, facts, .. } = entry;
    let (is_current, action) = (desk.is_current(entry), |name: &str| format!("{name}:{}", kept.id));

    let about = add(row, "div.story", "");
    let headline = add(&about, "h3", "");
    add(&headline, "b", &facts.score.to_string());
    add(&headline, "span.unseen", " points, ");
    match (is_current, facts.over) {
        (true, _) => drop(add(&headline, "span.badge lit", "On the board")),
        (false, false) => drop(add(&headline, "span.badge lit", "Unfinished")),
        (false, true) => drop(add(&headline, "span.unseen", "finished")),
    }
    if kept.assisted {
        add(&headline, "span.badge", "Assisted");
    }
    let mode = entry.daily().map_or_else(|| facts.mode.clone(), |day| format!("Daily, {}", day.name()));
    let accuracy = kept.accuracy.map(|accuracy| format!(", accuracy {accuracy:.0}%")).unwrap_or_default();
    add(&about, "p", &sentence(&format!("{}{accuracy}", facts.summary)));
    add(&about, "p.quiet", &format!("{mode} · {}", html::when(kept.updated)));

    let ways = add(row, "div.ways-on", "");
    if desk.place.deleting.as_ref() == Some(&kept.id) {
        add(&ways, "p", "Delete it, also from the statistics?");
        button(&ways, "Delete", &action("delete")).set_class_name("danger");
        dom::set(&button(&ways, "Keep", "keep"), "data-next", "");
        return;
    }
    match (is_current, facts.over) {
        (true, _) => html::primary(&ways, if facts.over { "Open" } else { "Resume" }, "close"),
        (false, false) => html::primary(&ways, "Resume", &action("resume")),
        (false, true) => button(&ways, "Open", &action("resume")),
    };
    button(&ways, "Replay", &action("replay"));
    button(&ways, "Review", &action("review"));
    let tools = add(row, "div.tools", "");
    html::icon(&tools, "Share", "M12 15V4M8 8l4-4 4 4M5 13v7h14v-7", Some(action("share")));
    html::icon(&tools, "Delete", "M5 7h14M10 7V4h4v3M7 7l1 13h8l1-13", (!is_current).then(|| action("ask")));
}
