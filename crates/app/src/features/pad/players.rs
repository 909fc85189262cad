//! The dialog in which a pad's players join, leave, change their names and change places.

use maud::{Markup, html};
use tinygames_core::{
    pad::{PLAYERS, Pad},
    table::{Name, Player},
};
use tinygames_text::{Message, Roster, name_taken, pad as text, together};
use tinygames_ui::Screen;

use crate::kit::{Context, Controls, Draw, Feature, LONGEST_FIELD, OwnGame, Parts, Route, Transition, icon};

/// Every change is made at once. This holds only the name being typed, with its player's place, since a name has no spare spaces.
#[derive(Default)]
pub struct Players(Option<(usize, String)>);

/// A change to the player at a place.
#[derive(Debug, Clone, PartialEq)]
#[allow(missing_docs)]
pub enum PlayersMsg {
    Join,
    Name(usize, String),
    MoveLeft(usize),
    Leave(usize, bool),
    Remove(usize),
}

impl<S: Screen> Feature<OwnGame<S>> for Players {
    type Msg = PlayersMsg;

    fn update(&mut self, msg: PlayersMsg, game: &mut OwnGame<S>, cx: &mut Context) -> Transition {
        self.0 = None;
        game.change_pad(cx, |pad| match msg {
            PlayersMsg::Join => pad.join(Name::default()),
            PlayersMsg::Name(place, typed) => {
                pad.rename(place, Name::shortened(&typed));
                self.0 = Some((place, typed));
            }
            PlayersMsg::Leave(place, has_left) => pad.set_left(place, has_left),
            PlayersMsg::MoveLeft(place) => with_fixed_names(pad).move_left(place),
            PlayersMsg::Remove(place) => with_fixed_names(pad).remove(place),
        });
        if let Some(pad) = game.pad() {
            let players = pad.present().map(|place| Player::person(pad.columns()[place].name.clone()));
            cx.settings.keep_players(&*cx.device, &Vec::from_iter(players));
            cx.last_seats.clear();
        }
        Transition::Stay
    }
}

/// One who has no name goes by their place. Once they have written, they keep that name when places change.
fn with_fixed_names(pad: &mut Pad) -> &mut Pad {
    for place in 0..pad.columns().len() {
        let column = &pad.columns()[place];
        if column.name == Name::default() && column.cells().len() > 0 {
            pad.rename(place, Name::shortened(&together::player(place + 1).to_string()));
        }
    }
    pad
}

impl<S: Screen> Draw<OwnGame<S>> for Players {
    fn draw(&self, game: &OwnGame<S>, _: &Context, controls: &Controls<PlayersMsg>, parts: &mut Parts) {
        let Some(pad) = game.pad() else { return };
        let roster = Roster::own(pad.standings());
        let too_long = self.0.as_ref().filter(|(_, typed)| Name::new(typed).is_none());
        let fault = too_long.map(|(place, _)| together::name_too_long(place + 1, Name::LONGEST));
        let fault = fault.or_else(|| {
            name_taken(&Vec::from_iter(roster.standings.seats.iter().map(|seat| seat.player.clone())))
        });
        parts.dialog = controls.dialog("together", together::players(), html! {
            @for (place, name) in roster.names.iter().enumerate() { (self.row(pad, place, name, controls)) }
            (controls.button(together::add_seat(), PlayersMsg::Join).with("id", "add-seat").state("aria-disabled", pad.columns().len() == *PLAYERS.end()))
            p.quiet { (text::players_note()) }
            p #new-error role="alert" { (fault.unwrap_or_default()) }
            div.actions { (controls.link(text::done(), Route::Back).primary()) }
        });
    }
}

impl Players {
    fn row(&self, pad: &Pad, place: usize, name: &Message, controls: &Controls<PlayersMsg>) -> Markup {
        let column = &pad.columns()[place];
        let typed =
            self.0.as_ref().filter(|typed| typed.0 == place).map_or(column.name.as_str(), |typed| &typed.1);
        let (is_last, is_blank) = (pad.present().all(|other| other == place), column.cells().len() == 0);
        let action = if column.has_left { text::comes_back() } else { text::leaves() };
        html! {
            div.seat.gone[column.has_left] {
                input aria-label=(together::seat_name(place + 1)) dir="auto" maxlength=(LONGEST_FIELD) autocomplete="off" autocapitalize="words"
                    value=(typed) placeholder=(together::player(place + 1)) data-do=(controls.on_text(move |text| PlayersMsg::Name(place, text)));
                @if !is_last && (!is_blank || column.has_left) {
                    (controls.button(action.clone(), PlayersMsg::Leave(place, !column.has_left)).named(text::seat_action(action, name.clone())).once(true))
                }
                @if !is_last && (is_blank || column.has_left) {
                    (controls.button(together::remove_seat(place + 1), PlayersMsg::Remove(place)).icon(icon::CLOSE).once(true))
                }
                (controls.button(text::earlier(name.clone()), PlayersMsg::MoveLeft(place)).icon(icon::UP).flag("disabled", place == 0))
            }
        }
    }
}
