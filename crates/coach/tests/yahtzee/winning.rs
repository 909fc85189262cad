//! Playing to win, against a slow solver that knows only the rules, and against games played out.

use tinygames_coach::{
    Budget, Coach,
    games::yahtzee::{Need, YahtzeeCoach},
    winning::{gamble, is_gamble},
};
use tinygames_core::{
    Game, Seed, Yahtzee,
    yahtzee::{Category, Category::*, Hold, Move, View},
};

use super::{Slow, options, view};

/// A card of threes of each face and fair lower boxes, but for those that are `open`.
fn ending(rules: &str, dice: &str, rolls_left: u8, open: &[Category]) -> View {
    let points = [3, 6, 9, 12, 15, 18, 20, 20, 25, 30, 40, 50, 22];
    let filled: Vec<_> =
        Category::ALL.into_iter().zip(points).filter(|(category, _)| !open.contains(category)).collect();
    let mut view = view(rules, dice, rolls_left, &filled);
    (view.score, view.upper_bonus) = (view.score_card().total(), view.score_card().upper_bonus());
    view
}

/// A game that the coach has played for so many turns.
fn played(coach: &mut YahtzeeCoach, rules: &str, seed: u32, turns: usize) -> Yahtzee {
    let mut game = Yahtzee::new(options(rules), Seed::new(seed).unwrap());
    play_on(coach, &mut game, turns);
    game
}

fn play_on(coach: &mut YahtzeeCoach, game: &mut Yahtzee, turns: usize) {
    while game.round() < Some(turns) {
        game.play(coach.advise(&game.view(), Budget::Nodes(1)).unwrap().moves[0].mv).unwrap();
    }
}

#[test]
fn against_a_known_score_every_move_has_the_chance_that_a_slow_solver_finds() {
    let (mut coach, mut differing, mut undecided) = (YahtzeeCoach::default(), 0, 0);
    let cases: [(_, _, _, &[Category]); 5] = [
        ("house", "23466", 2, &[LargeStraight, Chance]),
        ("house", "11356", 1, &[Ones, Sixes]),
        ("official", "44445", 2, &[Fours, SmallStraight]),
        ("official", "22233", 1, &[Category::Yahtzee, FullHouse]),
        ("house", "13446", 2, &[Fours, FullHouse, SmallStraight]),
    ];
    for (rules, dice, left, open) in cases {
        let own = ending(rules, dice, left, open);
        let rivals = (0..60).map(|seed| played(&mut coach, rules, seed, 13).view());
        let mut rivals: Vec<_> =
            rivals.filter(|rival| (own.score + 15..own.score + 75).contains(&rival.score)).collect();
        rivals.truncate(if open.len() == 3 { 1 } else { 3 });
        for rival in rivals.chunks(1) {
            let mut slow = Slow { target: Some(rival[0].score), ..Slow::default() };
            let expected = slow.moves(own.score_card(), own.rolled().unwrap(), left);
            let advice = coach.advise_to_win(&own, rival).unwrap().unwrap();
            for ranked in &advice.moves {
                let (_, chance) = expected.iter().find(|(mv, _)| *mv == ranked.mv).unwrap();
                assert!(
                    (ranked.value - chance).abs() < 2e-5,
                    "{open:?}, {}: {} is not {chance}",
                    ranked.mv,
                    ranked.value
                );
            }
            assert!(expected.iter().all(|(_, chance)| *chance < advice.moves[0].value + 2e-5));
            differing += usize::from(gamble(&mut coach, &own, rival).unwrap().is_some());
            undecided += usize::from((0.01..0.99).contains(&advice.moves[0].value));
        }
    }
    assert!(differing > 0 && undecided > 4, "{differing} differ, of {undecided} undecided");
}

/// A rival who has finished so far ahead of a view, and a card that could be theirs.
fn ahead_of(own: &View, lead: u32) -> [View; 1] {
    let mut rival = ending("house", "", 3, &[]);
    let excess = rival.score - own.score - lead;
    rival.card[LargeStraight] = Some(if excess >= 40 { 0 } else { 40 });
    rival.card[Chance] = Some((22 - excess % 40) as u8);
    [View { score: own.score + lead, over: true, rolls_left: 0, ..rival }]
}

#[test]
fn a_need_is_named_with_the_one_box_that_can_meet_it() {
    let own = ending("house", "23666", 2, &[LargeStraight, ThreeKind]);
    let need = |lead| Need::of(&own, &ahead_of(&own, lead));
    assert_eq!(need(45), Some(Need { points: 46, only: Some(LargeStraight) }));
    assert_eq!(need(20), Some(Need { points: 21, only: None }));
    assert_eq!(Need::of(&own, std::slice::from_ref(&own)), None);
}

#[test]
fn a_gamble_is_known_whichever_of_two_like_dice_it_keeps_and_a_decided_game_has_none() {
    let (mut coach, own) = (YahtzeeCoach::default(), ending("house", "66234", 2, &[LargeStraight, Chance]));
    let rivals = ahead_of(&own, 19);
    let best = gamble(&mut coach, &own, &rivals).unwrap().unwrap();
    let Move::Reroll(Hold(mut held)) = best.advice.moves[0].mv else { panic!("{:?}", best.advice) };
    held.swap(0, 1);
    assert!(is_gamble(&mut coach, &own, &rivals, Move::Reroll(Hold(held))).unwrap());
    assert!(!is_gamble(&mut coach, &own, &rivals, best.usual.mv).unwrap());
    let beaten = [played(&mut coach, "house", 1, 13).view()];
    assert!(beaten[0].score < own.score && gamble(&mut coach, &own, &beaten).unwrap().is_none());
    assert!(
        coach
            .advise_to_win(&ending("house", "66234", 2, &[Ones, Twos, Threes, Fours]), &rivals)
            .unwrap()
            .is_none()
    );
}

#[test]
fn the_chances_at_a_table_add_up_and_come_true_about_as_often_as_they_say() {
    let mut coach = YahtzeeCoach::default();
    for rules in ["house", "official"] {
        // For each third of the scale: the sum of the chances, that of their variances, and the wins.
        let mut thirds = [[0.0; 3]; 3];
        for (seed, turns) in (0..300).zip([3, 6, 9, 12].into_iter().cycle()) {
            let mut games = [0, 1].map(|seat| played(&mut coach, rules, 2 * seed + seat, turns));
            let chances = coach.chances_of_winning(&games.each_ref().map(Game::view)).unwrap();
            assert!((chances[0] + chances[1] - 1.0).abs() < 1e-9);
            games.iter_mut().for_each(|game| play_on(&mut coach, game, 13));
            let won = (1.0 + games[0].score().cmp(&games[1].score()) as i8 as f64) / 2.0;
            let third = &mut thirds[(2.999 * chances[0]) as usize];
            *third = [third[0] + chances[0], third[1] + chances[0] * (1.0 - chances[0]), third[2] + won];
        }
        for [said, variance, won] in thirds {
            assert!(variance > 3.0 && (said - won).abs() < 3.0 * variance.sqrt(), "{rules}: {thirds:?}");
        }
    }
}
