//! A game's result and links, to copy.

use maud::{Markup, html};
use tinygames_saves::{Save, link::Link};
use tinygames_text::library;

use crate::{
    library::{
        command::{Command, Effect},
        protocol::Tab,
        state::LibraryDialog,
        words,
    },
    panel::Controls,
};

pub fn draw(state: &LibraryDialog, save: &Save, is_listed: bool, controls: &Controls<Command>) -> Markup {
    let site = &state.site;
    let challenge = Link::challenge(save).map(|link| link.address(&site.address));
    let mut result = words::shared_result(save);
    // A link into someone's disk is of no use to others, and names their folders.
    if let Some(challenge) = challenge.as_ref().filter(|_| !site.is_on_disk()) {
        result = format!("{result}\n{challenge}");
    }
    let replay = Link::replay(save, false).filter(|_| save.place > 0);
    let field = |key: &'static str, id: &'static str, text: &str| {
        let copy = controls
            .button(library::copy(), Command::Do(Effect::Copy(id, library::copied(key))))
            .named(library::copy_the(key));
        html! {
            section {
                label for=(id) { (library::field(key)) }
                p.quiet { (library::field_note(key)) }
                div.row {
                    @if key == "result" {
                        textarea id=(id) readonly { (text) }
                        (copy.primary().flag("autofocus", true))
                        @if site.can_share { (controls.button(library::send(), Command::Do(Effect::Send(id, library::copied(key))))) }
                    } @else {
                        input id=(id) readonly value=(text);
                        (copy)
                    }
                }
            }
        }
    };
    html! {
        @if save.place > 0 || !save.is_entered() { (field("result", "share-result", &result)) }
        @if let Some(challenge) = &challenge {
            (field(if save.is_entered() { "position" } else { "challenge" }, "share-challenge", challenge))
        }
        @if let Some(replay) = replay {
            @if replay.fits_an_address() { (field("replay", "share-replay", &replay.address(&site.address))) }
            @if site.is_on_disk() || !replay.fits_an_address() { (field("record", "share-record", &save.played().unwrap_or_default())) }
        }
        @if site.is_on_disk() { p.quiet { (library::links_on_disk()) } }
        @if is_listed { div.row { (controls.button(library::back_to_games(), Command::Tab(Tab::Games))) } }
    }
}
