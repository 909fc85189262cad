//! Everything that a player can ask of a page.

use crate::{
    features::{
        by_link, chapter, comparison, duel, editor, following, friends, hint, learn, menu, new_game, pad,
        play, ranking, replay, result, review, seats, share, table, watch, your_games,
    },
    kit::{Action, BoardInput, NewGame, NoMsg, Route, exercise},
};

/// The message of a feature, as the page carries it.
pub trait Message: Into<Command> + Sized {
    /// The one that a command holds, if it is of this kind.
    fn of(command: &Command) -> Option<&Self>;
}

/// Clears the notices.
#[derive(Debug, Clone, PartialEq)]
pub struct Dismiss;

macro_rules! commands {
    ($($name:ident($message:ty),)*) => {
        /// Input on the board, a way to somewhere else, or a message for the topmost feature that takes its kind.
        #[derive(Debug, Clone, PartialEq)]
        #[allow(missing_docs)]
        pub enum Command {
            $($name($message),)*
        }

        $(
            impl From<$message> for Command {
                fn from(message: $message) -> Self {
                    Self::$name(message)
                }
            }

            impl Message for $message {
                fn of(command: &Command) -> Option<&Self> {
                    if let Command::$name(message) = command { Some(message) } else { None }
                }
            }
        )*
    };
}

commands! {
    Board(BoardInput),
    Go(Route),
    Dismiss(Dismiss),
    ByLink(by_link::Msg),
    Cell(pad::CellMsg),
    Chapter(chapter::Msg),
    Comparison(comparison::Msg),
    Duel(duel::Retry),
    Editor(editor::Msg),
    Exercise(exercise::Msg),
    Following(following::Msg),
    Friends(friends::Open),
    Hint(hint::PlayMove),
    Learn(learn::Open),
    Menu(menu::Msg),
    NewGame(new_game::Msg),
    Nothing(NoMsg),
    OpenGame(NewGame),
    Pad(pad::Msg),
    Play(play::Msg),
    Players(pad::PlayersMsg),
    Ranking(ranking::Msg),
    Replay(replay::Msg),
    Result(result::NoMoveLeft),
    Review(review::Msg),
    Seats(seats::Msg),
    Share(share::Msg),
    Table(table::Skip),
    Watch(watch::Msg),
    YourGames(your_games::Msg),
}

impl<M: Message> From<Action<M>> for Command {
    fn from(action: Action<M>) -> Self {
        match action {
            Action::Own(message) => message.into(),
            Action::Go(route) => Self::Go(route),
        }
    }
}
