//! Grades the player's moves as they are made, for those who have asked for that.

use tinygames_saves::Edit;
use tinygames_ui::{Screen, View, first_use::LateBox};

use super::{context::Context, own_game::OwnGame, playing::Playing};
use crate::protocol::{Answer, Question};

/// Asks about the last move. The one that ends a game is left to the review.
pub(super) fn ask<S: Screen>(game: &OwnGame<S>, context: &mut Context<View<S>>) -> Playing {
    let Some(mv) = game.history().moves().last().filter(|_| !game.session().is_over()) else {
        return Playing::Plain;
    };
    let mut before = game.history().clone();
    before.undo();
    Playing::Grading(context.ask(Question::Judge { view: before.view(), mv: mv.to_string(), mistake: None }))
}

/// A move that was no choice has no grade. Only a grade that is shown makes the game assisted.
pub(super) fn answered<S: Screen>(
    answer: Answer,
    game: &mut OwnGame<S>,
    context: &mut Context<View<S>>,
) -> Playing {
    match answer {
        Answer::Working(_) => ask(game, context),
        Answer::Note(note) if note.grade.is_some() => {
            if !game.is_assisted() {
                game.save(Edit::Help, context);
            }
            context.announce_after_move(note.said.clone());
            Playing::Graded(LateBox::new(note))
        }
        _ => Playing::Plain,
    }
}
