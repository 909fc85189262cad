//! The slots for a move's chance, what is said while an entry is being changed, and the list of entries.

use maud::{Markup, html};
use tinygames_core::{Game, History};
use tinygames_saves::Origin;
use tinygames_text::{Message, entry, together};
use tinygames_ui::Screen;

use super::{EntryList, Following, Msg, obstacle};
use crate::kit::{Context, Controls, Draw, NoMsg, OwnGame, Parts, Route, form::SlotForm, icon};

/// How many of a seat's latest entries are listed. Undo reaches the others.
const LISTED: usize = 100;

impl<S: Screen> Draw<OwnGame<S>> for Following {
    fn draw(&self, game: &OwnGame<S>, cx: &Context, controls: &Controls<Msg>, parts: &mut Parts) {
        let is_coachs = *game.origin() == Origin::CoachGuesses;
        if let Some((form, (_, can_cancel))) = self.form.as_ref().zip(game.waiting_move()) {
            let slots = controls.nested(Msg::Slots);
            let briefing = S::ENTRY.and_then(|entry| entry.briefing(game.history().options()));
            let briefing = briefing.filter(|_| is_coachs && game.history().line().is_empty());
            parts.talk.prompt = Message::default();
            parts.entry = html! {
                div #entry .of-course[!can_cancel] {
                    @if let Some(group) = briefing { (SlotForm::shown(group, &slots)) }
                    (form.fields(&slots)) (form.keypad(&slots))
                    (mending(game, controls))
                    @if can_cancel { (controls.link(entry::cancel(), Route::Back).icon(icon::CLOSE)) }
                }
            };
        } else if game.has_kept_entries() && game.is_persons_turn() && !cx.has_activity {
            if let Some(problem) = obstacle(game) {
                parts.talk.prompt = problem.said;
            }
            parts.talk.add(mending(game, controls));
        } else if is_coachs && !game.is_over() && !cx.has_activity {
            // The coach was stopped, or has failed, and nobody else can move.
            parts.talk.prompt = Message::default();
            parts.talk.controls =
                html! { (controls.link(together::try_again(), Route::Watch).with("class", "retry")) };
        }
    }
}

/// What can be done with an entry that the player has gone back to, or that does not fit.
fn mending<S: Screen>(game: &OwnGame<S>, controls: &Controls<Msg>) -> Markup {
    let (history, is_blocked) = (game.history(), obstacle(game).is_some());
    html! {
        @if game.has_kept_entries() && (history.has_undone() || history.game().is_mid_turn()) {
            div #mending {
                @if !is_blocked { p { (entry::changing(history.entry() + 1)) } }
                div.actions {
                    @if game.can_catch_up() { (controls.button(entry::keep(), Msg::Keep)) }
                    @if is_blocked && history.entry() > 0 { (controls.link(entry::change_earlier(), Route::Entries)) }
                    (controls.button(entry::remove(), Msg::Remove).once(true))
                }
            }
        }
    }
}

impl<S: Screen> Draw<OwnGame<S>> for EntryList {
    fn draw(&self, game: &OwnGame<S>, _: &Context, controls: &Controls<NoMsg>, parts: &mut Parts) {
        let body = html! {
            p.quiet { (entry::entries_note()) }
            @match &game.seating {
                Some(seating) => @for (place, (seat, name)) in seating.table.seats().iter().zip(seating.roster().names).enumerate() {
                    @if seat.player.level.is_none() { h3 { bdi { (name) } } (entries::<S>(place, &seat.history, controls)) }
                },
                None => (entries::<S>(0, game.history(), controls)),
            }
        };
        parts.dialog = controls.dialog("entries", entry::change_an_entry(), body);
    }
}

/// One seat's entries, the latest first.
fn entries<S: Screen>(seat: usize, history: &History<S::Game>, controls: &Controls<NoMsg>) -> Markup {
    let bounds = Vec::from_iter(history.entries().chain([history.line().len()]));
    let name = |place: usize| {
        S::ENTRY.map(|entry| entry.name(history.options(), history.line()[place], history.given(place)))
    };
    html! {
        ul {
            @for (number, bounds) in bounds.windows(2).enumerate().rev().take(LISTED) {
                @let label = entry::listed(number + 1, (bounds[0]..bounds[1]).filter_map(name).collect());
                li { (controls.link(label, Route::Entry(seat, bounds[0]))) }
            }
        }
    }
}
