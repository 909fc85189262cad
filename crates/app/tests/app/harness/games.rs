//! The little that the tests need to know of each game.

use tinygames_coach::Coach;
use tinygames_core::{Chute, Codebreak, Game, History, Twenty48, Yahtzee};
use tinygames_text::Explained;
use tinygames_ui::{Key, input::Side, screens::OnScreen};

pub trait Tested: OnScreen + Explained<Coach: Coach<Account: Send>> {
    /// Options, each after a `&`, under which a game is short and quick to review.
    const SHORT: &str;

    /// Keys that make a move if they are pressed over and over. They play badly, so that games end.
    fn keys(history: &History<Self>) -> Vec<Key>;

    /// The address of one short game.
    fn short() -> String {
        format!("?seed=7{}", Self::SHORT)
    }
}

impl Tested for Twenty48 {
    const SHORT: &str = "&size=3";

    fn keys(history: &History<Self>) -> Vec<Key> {
        let mut sides = [Side::Left, Side::Up, Side::Right, Side::Down];
        sides.rotate_left(history.moves().len() % 4);
        sides.map(Key::Arrow).into()
    }
}

impl Tested for Chute {
    const SHORT: &str = "&rows=6&deal=wide";

    fn keys(_: &History<Self>) -> Vec<Key> {
        vec![Key::Digit(1)]
    }
}

impl Tested for Yahtzee {
    const SHORT: &str = "";

    fn keys(history: &History<Self>) -> Vec<Key> {
        if history.view().dice.is_empty() {
            vec![Key::Space]
        } else {
            vec![Key::Arrow(Side::Down), Key::Enter]
        }
    }
}

impl Tested for Codebreak {
    const SHORT: &str = "&pegs=3&colours=4&tries=6&codes=1";

    fn keys(history: &History<Self>) -> Vec<Key> {
        let (ones, mut tried) = ("1".repeat(history.options().pegs()), history.clone());
        let cracks = tried.play_text(&ones).is_ok() && tried.game().score() > history.game().score();
        [vec![Key::Digit(if cracks { 2 } else { 1 }); history.options().pegs()], vec![Key::Enter]].concat()
    }
}
