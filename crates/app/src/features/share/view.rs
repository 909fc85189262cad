//! The message as a friend will read it, and what else can be had of its game.

use maud::{Markup, html};
use tinygames_core::table::Name;
use tinygames_saves::{
    Origin, Save,
    link::{LONGEST_IN_CHAT, Link},
};
use tinygames_text::{shared, together, your_games};

use super::{Msg, Share};
use crate::kit::{Context, Controls, Draw, LONGEST_FIELD, Parts, Site, sharing};

impl<P> Draw<P> for Share {
    fn draw(&self, _: &P, cx: &Context, controls: &Controls<Msg>, parts: &mut Parts) {
        parts.dialog = html! {
            dialog #share .anywhere data-game=[self.save().map(|save| &save.game)] aria-labelledby="dialog-title" {
                (controls.header(shared::share()))
                (body(self, &cx.site, controls))
            }
        };
    }
}

fn body(share: &Share, site: &Site, controls: &Controls<Msg>) -> Markup {
    let message = share.message(site);
    let words = Vec::from_iter(message.text.lines().filter(|line| !line.contains("index.html#"))).join("\n");
    let takes_name =
        |save: &Save| save.details.origin == Origin::OwnCode || Link::result(save, Name::default()).is_some();
    let is_too_long = share.whole_game().is_some_and(|link| sharing::for_a_chat(&link, site).is_none());
    let has_failed = share.is_copied == Some(false);
    let whole = html! {
        textarea #share-result readonly rows="4" aria-label=(your_games::whole_message()) { (sharing::outgoing(message.clone(), site).whole()) }
    };
    html! {
        blockquote #share-preview tabindex="0" { (words) @if !message.url.is_empty() { small { (your_games::with_link()) } } }
        @if share.save().is_some_and(takes_name) { (name_field(&share.name, controls)) }
        (controls.button(if site.can_share { your_games::send() } else { your_games::copy() }, Msg::Send).primary().flag("autofocus", true).once(true))
        p #share-status .error[has_failed] role="status" {
            @if let Some(is_copied) = share.is_copied { (if is_copied { your_games::copied() } else { your_games::cannot_copy() }) }
        }
        @if has_failed { (whole) }
        @if site.is_on_disk() { p.quiet { (your_games::links_on_disk()) } }
        @if is_too_long { p.quiet { (your_games::too_long_for_a_chat(LONGEST_IN_CHAT)) } (file(controls)) }
        @if let Some(save) = share.save().filter(|save| save.has_moves()) {
            details #share-more {
                summary { (your_games::links_and_files()) }
                @if let Some(link) = replay(save, site) {
                    div.row {
                        input #share-replay readonly aria-label=(your_games::replay_link()) value=(link);
                        (controls.button(your_games::copy(), Msg::Copy(link)).named(your_games::side_by_side(your_games::copy(), your_games::replay_link())))
                    }
                }
                @if !is_too_long { (file(controls)) }
            }
        }
    }
}

/// A table has its seats side by side, in place of a replay.
fn replay(save: &Save, site: &Site) -> Option<String> {
    let link = if save.details.is_at_table() { Link::table(save) } else { Link::replay(save, false) }?;
    sharing::for_a_chat(&link, site).map(|_| link.address(site.public_address()))
}

fn file(controls: &Controls<Msg>) -> Markup {
    html! { (controls.button(your_games::save_as_file(), Msg::Save).with("id", "share-file").once(true)) }
}

fn name_field(typed: &str, controls: &Controls<Msg>) -> Markup {
    html! {
        input #share-name aria-label=(together::your_name()) placeholder=(together::your_name()) dir="auto" autocomplete="off"
            autocapitalize="words" maxlength=(LONGEST_FIELD) value=(typed) data-do=(controls.on_text(Msg::Name));
        div role="status" { @if Name::new(typed).is_none() { p.quiet { (together::name_is_cut(Name::LONGEST)) } } }
    }
}
