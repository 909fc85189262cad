//! A result as text for a chat.

use tinygames_core::with_game;
use tinygames_saves::Save;
use tinygames_text::{Roster, mark_of, together, your_games};
use tinygames_ui::{Screen, screens::OnScreen};

use crate::kit::words::{kind, summary, title};

/// How a table or a duel stands, with a line for each seat.
pub fn shared_standings(save: &Save, roster: &Roster) -> String {
    let mut text = your_games::shared_entered(title(&save.game), roster.verdict()).to_string();
    for place in roster.ranking() {
        let seat = &roster.standings.seats[place];
        text += &format!("\n{}", together::scored(roster.names[place].clone(), seat.score, mark_of(seat)));
    }
    text
}

/// Two lines on how a game went and a grid of emoji, which give away no tile, roll or code.
pub fn shared_result(save: &Save) -> String {
    let which = match save.daily {
        Some(day) => your_games::shared_daily(title(&save.game), day.number(), save.details.practice),
        None if save.is_entered() || !save.details.origin.can_count() => {
            your_games::shared_entered(title(&save.game), kind(save))
        }
        None => your_games::shared_game(title(&save.game), kind(save), save.seed),
    };
    let score = your_games::shared_score(save.score, save.over, save.is_assisted());
    let score =
        Some(score).filter(|_| save.details.origin.is_players_own()).unwrap_or_default().then(summary(save));
    let grid = with_game!(save.game.as_str(), G => save.history::<G>().map(|history| <G as OnScreen>::Screen::emoji(&history)));
    [vec![which.into(), score.into()], grid.flatten().unwrap_or_default()]
        .concat()
        .join("\n")
        .trim()
        .to_owned()
}
