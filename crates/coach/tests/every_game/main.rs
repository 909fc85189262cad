//! What holds for every game's reviews, course, puzzles and opponents, on small samples. The `coaching` benchmark has the large ones.

mod course;
mod people;
mod players;
mod puzzles;
mod solver;

use players::{Player, seed};
use tinygames_coach::{
    Budget, Coach, each_coached_game, opponent,
    review::{Reviewer, review},
};
use tinygames_core::{Game, History, Options, table::Level};
use tinygames_text::{Explained, PublishedReview};

fn player(hinted: usize) -> Player {
    Player { hinted, careful: true, budget: Budget::Nodes(20_000) }
}

/// Enough moves for a few episodes. Where there are thousands of legal moves, each takes far longer to review.
fn moves<G: Game>(options: Options<G>) -> usize {
    if G::new(options, seed(0)).legal_moves().len() > 100 { 9 } else { 150 }
}

fn a_review_is_sound<G: Explained>() {
    let (coach, mut lessons) = (&mut G::Coach::default(), 0);
    for options in G::PRESETS.iter().map(|preset| Options::<G>::preset(preset.options)) {
        for (number, hinted) in (0..).zip([0, 60]) {
            let (history, _) = player(hinted).play(coach, options, number, moves(options));
            let mut reviewer = Reviewer::<G::Coach>::new(history.clone());
            while reviewer.advance(coach).unwrap() {}
            let (review, record) = (reviewer.review(), history.record());
            assert_eq!(
                Reviewer::<G::Coach>::recall(history.clone(), &reviewer.remember()).unwrap().review(),
                review
            );

            let [least, most] = review.graph_range;
            assert!(
                least < most && review.outlooks.iter().all(|outlook| (least..=most).contains(outlook)),
                "{record}"
            );
            let (accuracy, shares) =
                (review.accuracy.unwrap(), review.themes.iter().map(|tally| tally.share).sum::<f64>());
            assert!(accuracy >= 0.0 && accuracy + shares <= 100.0 + 1e-9, "{record}");
            assert!(review.lessons.len() <= 3 && review.lessons.is_sorted_by(|a, b| a < b), "{record}");
            assert_eq!(review.lessons.is_empty(), review.themes.is_empty(), "{record}");
            for &index in review.lessons.iter().chain(&review.puzzles) {
                assert!(review.decision(index).unwrap().grade.is_poor(), "{record}");
            }
            lessons += review.lessons.len();

            let published = PublishedReview::of(coach, history, review.clone()).unwrap();
            for (decision, published) in review.decisions.iter().zip(published.decisions) {
                let is_known = decision.theme.is_some_and(|theme| G::Coach::THEMES.contains(&theme));
                let is_told = published.why.is_some_and(|why| why.ends_with('.') && !why.contains("NaN"));
                assert_eq!([is_known, is_told], [decision.grade.is_poor(); 2], "{decision:?} in {record}");
            }
        }
    }
    assert!(lessons > 0, "{}", G::TITLE);
}

fn accuracy_runs_from_random_play_to_the_hints<G: Explained>() {
    const GAMES: u32 = 3;
    let coach = &mut G::Coach::default();
    for preset in G::PRESETS {
        let options = Options::<G>::preset(preset.options);
        let [random, mixed, hinted] = [0, 60, 100].map(|share| {
            // A careful player never ends a game needlessly, which on a small board is well above random play.
            let player = Player { careful: share > 0, ..player(share) };
            let accuracy = |number| {
                let (history, hinted) = player.play(coach, options, number, moves(options));
                let review = review(coach, history).unwrap();
                let mut hints = hinted.iter().filter_map(|&index| review.decision(index));
                assert_eq!(hints.find(|hint| hint.grade.is_poor()), None, "{} {}", G::TITLE, preset.key);
                review.accuracy.unwrap()
            };
            // Random games can be very short, and their accuracy then varies widely.
            let games = if share == 0 && moves(options) > 100 { 10 * GAMES } else { GAMES };
            (0..games).map(accuracy).sum::<f64>() / f64::from(games)
        });
        assert!(
            random < 20.0 && random < mixed && mixed < hinted && hinted >= 97.0,
            "{} {}: {random}, {mixed}, {hinted}",
            G::TITLE,
            preset.key
        );
    }
}

#[test]
fn reviews_are_sound() {
    each_coached_game!(G => a_review_is_sound::<G>());
}

#[test]
#[ignore = "a long sweep: it reviews three kinds of player in every preset"]
fn accuracy_has_one_scale() {
    each_coached_game!(G => accuracy_runs_from_random_play_to_the_hints::<G>());
}

fn the_computers_levels_rise_and_owe_nothing_to_what_is_hidden<G: Explained>() {
    let coach = &mut G::Coach::default();
    let grades = Level::ALL.map(|level| {
        let mut grades = Vec::new();
        for number in 0..4 {
            let mut history = History::<G>::new(Options::preset(G::DAILY), seed(number));
            while !history.game().is_over() && history.moves().len() < 200 {
                let view = history.view();
                opponent::play(coach, &mut history, level).unwrap();
                let mv = *history.moves().last().unwrap();
                assert_eq!(opponent::choose(coach, &view, level), Ok(mv));
                grades.push(coach.appraise(&view, mv).unwrap().merit.grade);
            }
        }
        grades
    });
    let poor = grades.map(|all| 1000 * all.iter().filter(|grade| grade.is_poor()).count() / all.len());
    assert!(poor[0] > 0 && poor[0] >= poor[1] && poor[2] == 0, "{}: {poor:?}", G::TITLE);
}

#[test]
fn opponents_are_sound() {
    each_coached_game!(G => the_computers_levels_rise_and_owe_nothing_to_what_is_hidden::<G>());
}
