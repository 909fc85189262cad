//! The fields to copy from.

use maud::{Markup, html};
use tinygames_core::table::Name;
use tinygames_saves::{
    Origin,
    link::{LONGEST_IN_CHAT, Link},
};
use tinygames_text::{shared, together, your_games};

use super::{Msg, Share, Shared, message};
use crate::kit::{Context, Controls, Draw, LONGEST_FIELD, Parts, Route, Site};

/// A link's kind, as the messages name it, and the id of its field.
type Kind = (&'static str, &'static str);

impl<P> Draw<P> for Share {
    fn draw(&self, _: &P, cx: &Context, controls: &Controls<Msg>, parts: &mut Parts) {
        parts.dialog = html! {
            dialog #your-games .sharing data-key="share" data-game=(self.save.game) aria-labelledby="dialog-title" {
                (controls.header(shared::share()))
                div #your-games-message role="status" {
                    @if let Some((said, is_error)) = &self.outcome { p.error[*is_error] { (said) } }
                }
                div #your-games-view role="group" aria-labelledby="dialog-title" tabindex="0" {
                    (fields(self, &cx.site, controls))
                    @if cx.site.is_on_disk() { p.quiet { (your_games::links_on_disk()) } }
                    @if self.is_listed { div.row { (controls.link(your_games::back_to_games(), Route::Back)) } }
                }
            }
        };
    }
}

/// The game's links, the one that most players will want first.
fn links(share: &Share) -> Vec<(Kind, Link)> {
    let (save, name) = (&share.save, || share.name());
    let standings = message::standings(save, name());
    let is_code = matches!(save.details.origin, Origin::Code(_) | Origin::OwnCode);
    let table = if standings.as_ref().is_some_and(|all| all.is_with_a_friend()) { "back" } else { "table" };
    let start = if is_code {
        "code"
    } else if save.is_entered() {
        "position"
    } else {
        "challenge"
    };
    let has_seats = standings.is_some();
    let all = [
        ((table, "share-table"), Link::table(save, Some(name())).filter(|_| has_seats)),
        ((if is_code { "answer" } else { "duel" }, "share-duel"), Link::result(save, name())),
        ((start, "share-challenge"), Link::challenge(save, name()).filter(|_| !save.details.is_at_table())),
        (("replay", "share-replay"), Link::replay(save, false).filter(|_| !has_seats && save.place > 0)),
    ];
    all.into_iter().filter_map(|(kind, link)| Some((kind, link?))).collect()
}

fn fields(share: &Share, site: &Site, controls: &Controls<Msg>) -> Markup {
    let (save, links) = (&share.save, links(share));
    let fitting = Vec::from_iter(
        links.iter().filter_map(|(kind, link)| Some((*kind, message::for_a_chat(link, site)?))),
    );
    let has_result = save.has_moves() || !save.is_entered();
    let takes_name = save.details.origin == Origin::OwnCode || Link::result(save, Name::default()).is_some();
    let mut message = share.message(site);
    // A link into someone's disk is of no use to others, and names their folders.
    message.url.retain(|_| !site.is_on_disk());
    let field = |kind, shared, is_first| field(kind, shared, is_first, site, controls);
    html! {
        @if takes_name { (name_field(&share.name, controls)) }
        @if has_result { (field(("result", "share-result"), message, true)) }
        @for (place, (kind, url)) in fitting.iter().enumerate() {
            (field(*kind, Shared { url: url.clone(), ..Shared::default() }, place == 0 && !has_result))
        }
        @if fitting.len() < links.len() {
            section {
                p.quiet { (your_games::too_long_for_a_chat(LONGEST_IN_CHAT)) }
                div.row { (controls.button(your_games::save_as_file(), Msg::Save).with("id", "share-file").once(true)) }
            }
        } @else if site.is_on_disk() && links.iter().any(|((key, _), _)| *key == "replay") {
            (field(("record", "share-record"), Shared { text: save.played().unwrap_or_default(), ..Shared::default() }, false))
        }
    }
}

fn name_field(typed: &str, controls: &Controls<Msg>) -> Markup {
    html! {
        input #share-name aria-label=(together::your_name()) placeholder=(together::your_name()) dir="auto" autocomplete="off"
            autocapitalize="words" maxlength=(LONGEST_FIELD) value=(typed) data-do=(controls.on_text(Msg::Name));
        div role="status" { @if Name::new(typed).is_none() { p.quiet { (together::name_is_cut(Name::LONGEST)) } } }
    }
}

fn field((key, id): Kind, shared: Shared, is_first: bool, site: &Site, controls: &Controls<Msg>) -> Markup {
    let text = format!("{}\n{}", shared.text, shared.url).trim().to_owned();
    let copy = controls.button(your_games::copy(), Msg::Copy(key, id)).named(your_games::copy_the(key));
    let can_send = site.can_share
        && (key == "result" || !site.is_on_disk() && matches!(key, "duel" | "back" | "answer" | "code"));
    html! {
        section {
            label for=(id) { (your_games::field(key)) }
            p.quiet { (your_games::field_note(key)) }
            div.row {
                @if key == "result" {
                    textarea id=(id) readonly rows=(text.lines().count() + 2) { (text) }
                } @else {
                    input id=(id) readonly value=(text);
                }
                (if is_first { copy.primary().flag("autofocus", true) } else { copy })
                @if can_send { (controls.button(your_games::send(), Msg::Send(key, id, shared))) }
            }
        }
    }
}
