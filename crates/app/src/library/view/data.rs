//! How safe storage is, export, import, and opening a link.

use maud::{Markup, html};
use tinygames_text::{shared, your_games as library};

use crate::{
    library::{
        command::{Command, Effect},
        state::LibraryDialog,
    },
    panel::Controls,
};

pub fn draw(state: &LibraryDialog, controls: &Controls<Command>) -> Markup {
    let games = &state.library;
    let contents =
        if games.is_whole() { library::file_holds(games.games().count()) } else { library::games_missing() };
    html! {
        section {
            h3 { (library::back_up()) }
            p class=(if games.is_whole() { "quiet" } else { "trouble" }) { (contents) }
            div.row {
                (controls.button(shared::export(), Command::Do(Effect::Export)).primary().once(true))
                (controls.button(library::import(), Command::Do(Effect::ChooseFile)))
                input #library-file type="file" hidden data-do=(controls.on(Command::Do(Effect::Import)));
            }
            @if games.unknown_count() > 0 { p { (library::of_unknown_kind(games.unknown_count())) } }
            @if games.unreadable_count() > 0 { p { (library::unreadable(games.unreadable_count())) } }
        }
        (safety(state, controls))
        section {
            h3 { (library::open_link()) }
            p.quiet { (library::open_link_note()) }
            form.row data-do=(controls.on(Command::Follow)) {
                input #library-link aria-label=(library::link_or_record()) placeholder=(library::paste_here()) autocomplete="off"
                    value=(state.link) data-do=(controls.on(Command::Typed(String::new())));
                button { (library::open()) }
            }
        }
    }
}

fn safety(state: &LibraryDialog, controls: &Controls<Command>) -> Markup {
    let site = &state.site;
    let may_install = !site.is_installed && !site.is_on_disk();
    html! {
        section {
            h3 { (library::keeping()) }
            p.quiet { (library::only_here().then(library::may_be_cleared(state.is_persistent))) }
            @if site.is_webkit() && !site.is_installed { p { (library::safari_deletes()) } }
            @if may_install && site.is_webkit() { p.quiet { (library::install_in_safari()) } }
            @else if may_install && !site.can_install { p.quiet { (library::install_from_menu()) } }
            div.row {
                @if may_install && site.can_install { (controls.button(library::install(), Command::Do(Effect::Install))) }
                @if site.can_persist && !state.is_persistent { (controls.button(library::ask_to_keep(), Command::Do(Effect::Persist))) }
            }
        }
    }
}
