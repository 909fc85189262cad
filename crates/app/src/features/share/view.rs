//! The fields to copy from.

use maud::{Markup, html};
use tinygames_core::table::{Name, Standings};
use tinygames_saves::{Save, link::Link};
use tinygames_text::{Roster, shared, together, your_games};

use super::{Msg, Share, words};
use crate::kit::{Context, Controls, Draw, Parts, Route, Site};

/// What every field is drawn with.
#[derive(Clone, Copy)]
struct Fields<'a> {
    site: &'a Site,
    /// The player's name as it is typed.
    typed: &'a str,
    controls: &'a Controls<'a, Msg>,
    /// The key of the one that most players will want.
    first: &'static str,
}

impl<P> Draw<P> for Share {
    fn draw(&self, _: &P, cx: &Context, controls: &Controls<Msg>, parts: &mut Parts) {
        parts.dialog = body(self, &cx.site, controls);
    }
}

fn body(
    Share { save, is_listed, name, message, .. }: &Share,
    site: &Site,
    controls: &Controls<Msg>,
) -> Markup {
    let fields = Fields { site, typed: name, controls, first: "result" };
    // A duel's own link holds the rival's moves, so it waits for the end.
    let standings = save.standings().filter(|standings| !standings.is_duel || save.over);
    html! {
        dialog #your-games .sharing data-key="share" data-game=(save.game) aria-labelledby="dialog-title" {
            (controls.header(shared::share()))
            div #your-games-message role="status" { @if let Some((message, is_error)) = message { p.error[*is_error] { (message) } } }
            div #your-games-view role="group" aria-labelledby="dialog-title" tabindex="0" {
                @match standings {
                    Some(standings) => (fields.of_seats(save, standings)),
                    None => (fields.of_game(save)),
                }
                @if site.is_on_disk() { p.quiet { (your_games::links_on_disk()) } }
                @if *is_listed { div.row { (controls.link(your_games::back_to_games(), Route::Back)) } }
            }
        }
    }
}

impl Fields<'_> {
    fn name(self) -> Name {
        Name::shortened(self.typed)
    }

    fn of_game(self, save: &Save) -> Markup {
        let challenge = Link::challenge(save);
        let replay = Link::replay(save, false).filter(|_| save.place > 0);
        html! {
            @if save.place > 0 || !save.is_entered() { (self.result(words::shared_result(save), challenge.as_ref())) }
            @if let Some(link) = Link::duel(save, self.name()) { (self.link("duel", "share-duel", &link, self.name_field())) }
            @if let Some(link) = &challenge {
                (self.link(if link.is_code() { "code" } else if save.is_entered() { "position" } else { "challenge" }, "share-challenge", link, html! {}))
            }
            @if let Some(replay) = replay {
                (self.link("replay", "share-replay", &replay, html! {}))
                @if self.site.is_on_disk() || !replay.fits_an_address() { (self.field("record", "share-record", &save.played().unwrap_or_default(), html! {})) }
            }
        }
    }

    fn of_seats(mut self, save: &Save, mut standings: Standings) -> Markup {
        let (link, is_duel) = (Link::table(save, Some(self.name())), standings.is_duel);
        self.first = if standings.is_with_a_friend() { "back" } else { "table" };
        if is_duel {
            standings.seats[0].player.name = self.name();
        }
        html! {
            @if let Some(link) = &link {
                (self.link(self.first, "share-table", link, html! { @if is_duel { (self.name_field()) } }))
            }
            (self.result(words::shared_standings(save, &Roster::shared(standings)), None))
            @if let Some(link) = Link::duel(save, self.name()) { (self.link("duel", "share-duel", &link, html! {})) }
        }
    }

    fn name_field(self) -> Markup {
        let typed = self.typed;
        html! {
            input #share-name aria-label=(together::your_name()) placeholder=(together::your_name()) dir="auto" autocomplete="off"
                autocapitalize="words" value=(typed) data-do=(self.controls.on_text(Msg::Name));
            div role="status" { @if Name::new(typed).is_none() { p.quiet { (together::name_is_cut(Name::LONGEST)) } } }
        }
    }

    fn result(self, mut text: String, link: Option<&Link>) -> Markup {
        // A link into someone's disk is of no use to others, and names their folders.
        if let Some(link) = link.filter(|_| !self.site.is_on_disk()) {
            text = format!("{text}\n{}", link.address(&self.site.address));
        }
        self.field("result", "share-result", &text, html! {})
    }

    fn link(self, key: &'static str, id: &'static str, link: &Link, extra: Markup) -> Markup {
        html! { @if link.fits_an_address() { (self.field(key, id, &link.address(&self.site.address), extra)) } }
    }

    /// `extra` stands between the field's note and its text.
    fn field(self, key: &'static str, id: &'static str, text: &str, extra: Markup) -> Markup {
        let Self { site, controls, first, .. } = self;
        let copy = controls.button(your_games::copy(), Msg::Copy(key, id)).named(your_games::copy_the(key));
        let can_send = site.can_share && matches!(key, "result" | "duel" | "back" | "code");
        html! {
            section {
                label for=(id) { (your_games::field(key)) }
                p.quiet { (your_games::field_note(key)) }
                (extra)
                div.row {
                    @if key == "result" { textarea id=(id) readonly rows=(text.lines().count() + 2) { (text) } } @else { input id=(id) readonly value=(text); }
                    (if key == first || key == "code" { copy.primary().flag("autofocus", true) } else { copy })
                    @if can_send { (controls.button(your_games::send(), Msg::Send(key, id))) }
                }
            }
        }
    }
}
