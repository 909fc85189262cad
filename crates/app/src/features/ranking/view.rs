//! The lists of results, and the field under them.

use maud::{Markup, html};
use tinygames_core::record;
use tinygames_saves::link::Link;
use tinygames_text::ranking as text;

use super::{Msg, Rankings, Seed};
use crate::kit::{Context, Controls, Draw, Parts, ranking, widgets};

impl<P: crate::kit::Host> Draw<P> for Rankings {
    fn draw(&self, _: &P, _: &Context, controls: &Controls<Msg>, parts: &mut Parts) {
        parts.dialog = html! {
            dialog #ranking .anywhere aria-labelledby="dialog-title" {
                (controls.header(text::title()))
                div role="status" { @for (said, is_fault) in &self.said { p.said.error[*is_fault] { (said) } } }
                @for (place, seed) in self.seeds.iter().enumerate() { (list(place, seed, controls)) }
                label for="ranking-chat" .quiet { (text::paste_label()) }
                textarea #ranking-chat rows=(if self.seeds.is_empty() { 6 } else { 2 }) autocomplete="off" data-do=(controls.on_text(Msg::Typed)) { (self.typed) }
                @let add = controls.button(text::add(), Msg::Add);
                (if self.seeds.is_empty() { add.primary() } else { add })
            }
        };
    }
}

fn list(place: usize, Seed { record, ranking: all, .. }: &Seed, controls: &Controls<Msg>) -> Markup {
    let (slug, own) = (record::start_of(record).slug, all.own());
    let dare = Link::ranking(slug, all.0.first().map(|first| first.game.clone()), |_| true)
        .pop()
        .filter(|_| own.is_none());
    let share = controls.button(text::share(), Msg::Share(place));
    html! {
        section data-game=(slug) {
            h3 { (ranking::heading(record)) }
            ol.ranked {
                @for result in &all.0 {
                    li.own[result.is_own] {
                        span.rank { (result.rank) }
                        span { bdi { (ranking::name(result)) } (widgets::mark(&result.standing)) }
                        b { (result.standing.score) }
                        @if let Some(own) = own.filter(|_| !result.is_own && !record::is_entered(record)) {
                            (controls.button(text::compare(), Msg::Compare(own.game.clone(), result.game.clone())).named(text::compare_with(ranking::name(result))))
                        }
                    }
                }
            }
            div.row {
                @match dare {
                    Some(link) => { (controls.button(text::play(), Msg::Play(link)).primary()) (share) }
                    None => (share.primary()),
                }
            }
        }
    }
}
