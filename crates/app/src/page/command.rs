//! Everything that a player can ask of a page.

use crate::{
    features::{
        comparison, duel, editor, following, hint, menu, new_game, play, replay, result, review, share,
        table, together, watch, your_games,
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
    Comparison(comparison::Msg),
    Duel(duel::Retry),
    Editor(editor::Msg),
    Exercise(exercise::Msg),
    Following(following::Msg),
    Hint(hint::PlayMove),
    Menu(menu::Msg),
    NewGame(new_game::Msg),
    Nothing(NoMsg),
    OpenGame(NewGame),
    Play(play::Msg),
    Replay(replay::Msg),
    Result(result::NoMoveLeft),
    Review(review::Msg),
    Share(share::Msg),
    Table(table::Skip),
    Together(together::Msg),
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
