//! How safe storage is, export, import, and opening a link.

use maud::{Markup, html};
use tinygames_text::{shared, your_games};

use crate::{
    features::your_games::{Msg, Open, YourGames},
    kit::{Controls, Site},
};

pub fn draw(state: &YourGames, site: &Site, controls: &Controls<Msg>) -> Markup {
    let games = &state.games;
    let contents = if games.is_whole() {
        your_games::file_holds(games.games().count())
    } else {
        your_games::games_missing()
    };
    html! {
        section {
            h3 { (your_games::back_up()) }
            p class=(if games.is_whole() { "quiet" } else { "trouble" }) { (contents) }
            div.row {
                (controls.button(shared::export(), Msg::Export).primary().once(true))
                (controls.button(your_games::import(), Msg::ChooseFile))
                input #your-games-file type="file" hidden data-do=(controls.on(Msg::Import));
            }
            @if games.unknown_count() > 0 { p { (your_games::of_unknown_kind(games.unknown_count())) } }
            @if games.unreadable_count() > 0 { p { (your_games::unreadable(games.unreadable_count())) } }
        }
        (safety(state, site, controls))
        section {
            h3 { (your_games::open_link()) }
            p.quiet { (your_games::open_link_note()) }
            form.row data-do=(controls.on(Msg::Open(Open::Typed))) {
                input #your-games-link aria-label=(your_games::link_or_record()) placeholder=(your_games::paste_here()) autocomplete="off"
                    value=(state.link) data-do=(controls.on_text(Msg::Typed));
                button { (your_games::open()) }
            }
        }
    }
}

fn safety(state: &YourGames, site: &Site, controls: &Controls<Msg>) -> Markup {
    let may_install = !site.is_installed && !site.is_on_disk();
    html! {
        section {
            h3 { (your_games::keeping()) }
            p.quiet { (your_games::only_here().then(your_games::may_be_cleared(state.is_persistent))) }
            @if site.is_webkit() && !site.is_installed { p { (your_games::safari_deletes()) } }
            @if may_install && site.is_webkit() { p.quiet { (your_games::install_in_safari()) } }
            @else if may_install && !site.can_install { p.quiet { (your_games::install_from_menu()) } }
            div.row {
                @if may_install && site.can_install { (controls.button(your_games::install(), Msg::Install)) }
                @if site.can_persist && !state.is_persistent { (controls.button(your_games::ask_to_keep(), Msg::Persist)) }
            }
        }
    }
}
