//! What a review makes of a coach's figures, shown with a coach whose figures are known by heart.

use tinygames_coach::{
    Advice, Appraisal, BadView, Budget, Coach, Grade, METHOD, Merit, Ranked, Scale,
    review::{Ledger, Review, Reviewer, Totals, review},
};
use tinygames_core::{
    Chute, History, Options, Seed,
    chute::{Column, View},
};

/// What each column gives up: nothing, rounding, a little, and the least inaccuracy, mistake and blunder.
const LOSSES: [f64; 6] = [0.0, 0.001, 0.5, 1.0, 3.0, 9.0];
/// Their mean, with rounding taken for nothing.
const RANDOM_LOSS: f64 = 13.5 / 6.0;
/// The drop, from 0, that it takes for forced.
const FORCED: u32 = 6;

/// Every position is worth 100, and a third for each drop so far.
#[derive(Default)]
struct Rote;

impl Coach for Rote {
    type Game = Chute;
    type Reason = ();
    type Fault = Column;
    type Account = Totals;

    const SCALE: Scale = Scale { lower_is_better: false, decimals: 1, tie: 0.01, grades: [1.0, 3.0, 9.0] };
    const THEMES: &[&str] = &["slip", "fall"];

    fn advise(&mut self, _: &View, _: Budget) -> Result<Advice<Column>, BadView> {
        unreachable!("a review only appraises")
    }

    fn reason(&mut self, _: &View, _: &Advice<Column>) -> Option<()> {
        unreachable!("a review only appraises")
    }

    fn consider(&mut self, _: &View) -> Result<Advice<Column>, BadView> {
        unreachable!("a review only appraises")
    }

    fn fault(&mut self, _: &View, played: Column, _: Column) -> Result<Column, BadView> {
        Ok(played)
    }

    fn theme(played: &Column) -> &'static str {
        Self::THEMES[played.index() / 5]
    }

    fn graph_range(_: &[f64], _: &View) -> [f64; 2] {
        [0.0, 200.0]
    }

    /// A round is three drops.
    fn round(view: &View) -> u32 {
        view.drops / 3
    }

    fn appraise(&mut self, view: &View, column: Column) -> Result<Appraisal<Column>, BadView> {
        let worth = self.worth(view)?;
        let ranked = |mv: Column| Ranked { mv, value: worth - LOSSES[mv.index()] };
        let best = ranked(Column::from_index(0).unwrap());
        let merit = Merit::among(&Self::SCALE, &LOSSES.map(|loss| worth - loss), ranked(column).value);
        // Only the first round has one clearly best move.
        let merit = Merit { clear: view.drops < 3, ..merit };
        Ok(Appraisal { exact: true, best, chosen: ranked(column), forced: view.drops == FORCED, merit })
    }

    fn worth(&mut self, view: &View) -> Result<f64, BadView> {
        Ok(100.0 + f64::from(view.drops) / 3.0)
    }

    fn account(ledger: &Ledger, _: &View) -> Totals {
        ledger.totals
    }
}

fn game(columns: &str) -> History<Chute> {
    let mut game = History::<Chute>::new(Options::preset(&[("columns", "6")]), Seed::new(7).unwrap());
    columns.split_whitespace().for_each(|column| drop(game.play_text(column).unwrap()));
    game
}

fn reviewed(columns: &str) -> Review<Totals> {
    review(&mut Rote, game(columns)).unwrap()
}

#[track_caller]
fn assert_near(found: f64, expected: f64) {
    assert!((found - expected).abs() < 1e-9, "{found} is not {expected}");
}

#[test]
fn each_grade_begins_at_its_least_loss() {
    let grades = [0.0, 0.99, 1.0, 2.99, 3.0, 8.99, 9.0].map(|loss| Rote::SCALE.grade(loss).name());
    assert_eq!(grades, ["best", "good", "inaccuracy", "inaccuracy", "mistake", "mistake", "blunder"]);
}

#[test]
fn a_move_within_rounding_of_the_best_is_the_best() {
    let review = reviewed("2 3");
    let found: Vec<_> = review.decisions.iter().map(|made| (made.best.as_str(), made.grade)).collect();
    assert_eq!(found, [("2", Grade::Best), ("1", Grade::Good)]);
    assert_near(review.mistakes, 0.5);
}

#[test]
fn where_less_is_better_the_larger_value_loses() {
    let guesses = Scale { lower_is_better: true, ..Rote::SCALE };
    assert_eq!([guesses.loss(4.0, 5.0), guesses.loss(5.0, 4.0)], [1.0, 0.0]);
}

#[test]
fn a_forced_move_is_no_decision_and_earns_no_accuracy() {
    let review = reviewed("4 4 4 4 4 4 1 4");
    assert_eq!(review.decisions.iter().map(|made| made.index).collect::<Vec<_>>(), [0, 1, 2, 3, 4, 5, 7]);
    assert_eq!(review.prospects.len(), 9);
    assert_near(review.accuracy.unwrap(), 100.0 * (1.0 - 1.0 / RANDOM_LOSS));
}

#[test]
fn accuracy_is_the_share_of_the_way_from_a_random_choice_to_the_best() {
    for (columns, accuracy) in [("1 2", 100.0), ("1 2 3 4 5 6", 0.0), ("6 6", 0.0), ("1 1 1 5", 200.0 / 3.0)]
    {
        assert_near(reviewed(columns).accuracy.unwrap(), accuracy);
    }
    assert_eq!(reviewed("").accuracy, None);
}

#[test]
fn themes_share_out_the_accuracy_that_was_lost() {
    let review = reviewed("4 1 6 5 1 1");
    let tallies: Vec<_> = review.themes.iter().map(|tally| (tally.theme, tally.count)).collect();
    assert_eq!(tallies, [("fall", 1), ("slip", 2)]);
    assert_near(review.themes[0].share + review.themes[1].share + review.accuracy.unwrap(), 100.0);
    assert_near(reviewed("6 6").themes[0].share, 100.0);
}

#[test]
fn a_lesson_is_where_an_episodes_trouble_began() {
    // The first slip is too slight to be the start of it, and the second blunder is only the last gasp.
    let review = reviewed("4 6 6 1 3 1 6 5 5 4 1 1 1 1 6");
    assert_eq!((review.lessons, review.puzzles), (vec![1, 7, 14], vec![1]));
    assert!(reviewed("1 3 3").lessons.is_empty());
}

#[test]
fn the_account_balances_and_the_costliest_come_worst_first() {
    let review = reviewed("4 1 6 3 5");
    assert_near(review.mistakes, 13.5);
    assert_near(review.baseline + review.luck - review.mistakes, review.prospects[5]);
    assert_eq!(review.costliest().iter().map(|made| made.index).collect::<Vec<_>>(), [2, 4, 0]);
    assert!(reviewed("1 2").costliest().is_empty());
}

#[test]
fn a_remembered_review_is_recalled_to_the_last_digit_or_not_at_all() {
    const MOVES: &str = "1 2 3 4 5 6 1 3";
    let mut reviewer = Reviewer::<Rote>::new(game(MOVES));
    while reviewer.advance(&mut Rote).unwrap() {}
    let text = reviewer.remember();
    let recall = |moves: &str, text: &str| Reviewer::<Rote>::recall(game(moves), text).map(|it| it.review());
    assert_eq!(recall(MOVES, &text), Some(reviewer.review()));

    for other in ["1 2 3", "1 2 3 4 5 6 1 3 3"] {
        assert_eq!(recall(other, &text), None);
    }
    for length in 0..text.len() {
        assert_eq!(recall(MOVES, &text[..length]), None, "cut to {length}");
    }
    for (right, wrong) in [
        (METHOD, "review2"),
        (" fall ", " gone "),
        ("\n1 0 ", "\n1 NaN "),
        ("\n1 0 ", "\n1 -1 "),
        ("\n1 ", "\nx "),
    ] {
        assert_eq!(recall(MOVES, &text.replacen(right, wrong, 1)), None, "{wrong}");
    }
}
