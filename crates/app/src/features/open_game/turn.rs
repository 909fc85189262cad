//! A table or a pad that has come by link meets the copy that the search for it has put on the board, if there is one.

use tinygames_saves::link::{Progress, SentTable};
use tinygames_text::together;
use tinygames_ui::Screen;

use super::start;
use crate::kit::{Context, OwnGame};

pub fn arrive<S: Screen>(sent: SentTable<S::Game>, game: &mut OwnGame<S>, cx: &mut Context) {
    let progress = sent.progress_of(&game.to_save());
    match (sent, progress) {
        (SentTable::Table(sent), Some(Progress::Ahead))
            if game.shared_table().is_some_and(|own| own.peoples_turns() > sent.peoples_turns()) =>
        {
            cx.notify(together::old_link())
        }
        (SentTable::Pad(sent), Some(Progress::Ahead))
            if game.pad().is_some_and(|own| own.written() > sent.written()) =>
        {
            cx.notify(together::old_link())
        }
        (SentTable::Table(sent), Some(Progress::Ahead)) if game.is_away() => {
            game.set_turn_here(sent.peoples_turns(), cx)
        }
        (_, Some(Progress::Ahead)) => {}
        (SentTable::Table(sent), Some(Progress::Behind)) => game.advance_table(sent, cx),
        (SentTable::Pad(sent), Some(Progress::Behind)) => game.change_pad(cx, |own| own.advance_to(sent)),
        (SentTable::Table(sent), _) => start::by_link(sent, game, cx),
        (SentTable::Pad(sent), _) => start::pad(sent, game, cx),
    }
    if progress == Some(Progress::Parted) {
        cx.notify(together::two_continuations());
    }
    cx.announce(game.prompt());
}
