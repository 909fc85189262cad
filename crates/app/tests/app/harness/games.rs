//! The little that the tests need to know of each game.

use tinygames_coach::Coach;
use tinygames_core::{Chute, Codebreak, Game, History, Twenty48, Yahtzee, yahtzee::Move};
use tinygames_text::Explained;
use tinygames_ui::{Key, input::Side, screens::OnScreen};

pub trait Tested: OnScreen + Explained<Coach: Coach + Send> {
    /// Options, each after a `&`, under which a game is short and quick to review.
    const SHORT: &str = "";

    /// The keys that make a move on a board with nothing half made. By default they are its digits.
    fn keys_for(_: &Self::View, mv: Self::Move) -> Vec<Key> {
        digits(mv)
    }

    /// Keys that make a move if they are pressed over and over. They play badly, so that games end.
    fn keys(history: &History<Self>) -> Vec<Key> {
        Self::keys_for(&history.view(), history.game().legal_moves()[0])
    }

    /// The address of one short game.
    fn short() -> String {
        format!("?seed=7{}", Self::SHORT)
    }
}

fn digits(mv: impl ToString) -> Vec<Key> {
    mv.to_string().bytes().map(|digit| Key::Digit(digit - b'0')).collect()
}

impl Tested for Twenty48 {
    const SHORT: &str = "&size=3";

    fn keys_for(_: &Self::View, mv: Self::Move) -> Vec<Key> {
        let sides = [("left", Side::Left), ("up", Side::Up), ("right", Side::Right), ("down", Side::Down)];
        sides
            .into_iter()
            .filter(|(name, _)| mv.to_string() == *name)
            .map(|(_, side)| Key::Arrow(side))
            .collect()
    }

    fn keys(history: &History<Self>) -> Vec<Key> {
        let mut sides = [Side::Left, Side::Up, Side::Right, Side::Down];
        sides.rotate_left(history.moves().len() % 4);
        sides.map(Key::Arrow).into()
    }
}

impl Tested for Chute {
    const SHORT: &str = "&rows=6&deal=wide";
}

impl Tested for Yahtzee {
    fn keys_for(view: &Self::View, mv: Move) -> Vec<Key> {
        match mv {
            Move::Roll => vec![Key::Space],
            Move::Reroll(hold) => {
                let changed = (1..=5).filter(|die| hold.0[die - 1] != view.held.0[die - 1]);
                changed.map(|die| Key::Digit(die as u8)).chain([Key::Space]).collect()
            }
            Move::Score(wanted) => {
                let offered = view
                    .options
                    .rules()
                    .boxes()
                    .iter()
                    .copied()
                    .filter(|&each| view.previews[each].is_some());
                let passed = offered.take_while(|&each| each != wanted).count();
                [vec![Key::Arrow(Side::Down); passed + 1], vec![Key::Enter]].concat()
            }
        }
    }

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

    fn keys_for(_: &Self::View, mv: Self::Move) -> Vec<Key> {
        [digits(mv), vec![Key::Enter]].concat()
    }

    fn keys(history: &History<Self>) -> Vec<Key> {
        let (ones, mut tried) = ("1".repeat(history.options().pegs()), history.clone());
        let cracks = tried.play_text(&ones).is_ok() && tried.game().score() > history.game().score();
        [vec![Key::Digit(if cracks { 2 } else { 1 }); history.options().pegs()], vec![Key::Enter]].concat()
    }
}

// `cargo xtask new-game` adds its games here.
