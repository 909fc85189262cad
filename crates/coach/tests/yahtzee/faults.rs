//! The reasons for mistakes: their figures against the rules, and each theme on a position built for it.

use std::collections::BTreeSet;

use tinygames_coach::games::yahtzee::Cause;

use super::*;

/// Follows a move, and then the slow solver's best ones, to the mean of some figure.
struct Follower<'a> {
    slow: &'a mut Slow,
    /// The figure, given the card after a turn and that turn's last dice. `None` plays on to the next turn.
    figure: &'a dyn Fn(&Card, &Dice) -> Option<f64>,
    known: HashMap<(Card, Vec<Die>, u8), f64>,
}

impl Follower<'_> {
    fn after(&mut self, mut card: Card, dice: Dice, left: u8, mv: Move) -> f64 {
        match mv {
            Move::Reroll(hold) => self.rolling(card, kept(&dice, hold), left - 1),
            Move::Score(category) => {
                card.fill(&dice, category).unwrap();
                (self.figure)(&card, &dice).unwrap_or_else(|| self.rolling(card, Vec::new(), 2))
            }
            Move::Roll => unreachable!("the dice are rolled"),
        }
    }

    fn rolling(&mut self, card: Card, mut kept: Vec<Die>, left: u8) -> f64 {
        kept.sort();
        let key = (card, kept.clone(), left);
        if let Some(&known) = self.known.get(&key) {
            return known;
        }
        let mean = match Dice::try_from(&kept[..]) {
            Ok(dice) => {
                // Of equal moves the coach takes a box first.
                let moves = self.slow.moves(card, dice, left);
                let best =
                    moves.into_iter().reduce(|best, next| if next.1 > best.1 + 1e-9 { next } else { best });
                self.after(card, dice, left, best.unwrap().0)
            }
            Err(_) => {
                Die::ALL.iter().map(|&die| self.rolling(card, [&kept[..], &[die]].concat(), left) / 6.0).sum()
            }
        };
        self.known.insert(key, mean);
        mean
    }
}

/// A late card, with three of each face in the upper boxes and only these boxes open.
fn late(open: &[Category], dice: &str, rolls_left: u8) -> View {
    let filled = Category::ALL.into_iter().zip([3, 6, 9, 12, 15, 18, 20, 0, 25, 30, 0, 0, 22]);
    view(
        "house",
        dice,
        rolls_left,
        &filled.filter(|(category, _)| !open.contains(category)).collect::<Vec<_>>(),
    )
}

#[test]
fn each_kind_of_reason_has_the_figures_that_the_rules_give() {
    let (mut coach, mut draws, mut reached) = (YahtzeeCoach::default(), exact::draws(3), [0; 3]);
    for round in 0..14 {
        let open = [Category::ALL[round % 6], Category::ALL[6 + round % 7]];
        let mut slow = Slow::default();
        for _ in 0..4 {
            let mut view = late(&open, "", draws.below(3) as u8);
            let dice: Dice = [(); 5].map(|()| draws.pick(&Die::ALL));
            view.dice = dice.into();
            let (card, left) = (view.score_card(), view.rolls_left);
            let played = draws.pick(&slow.moves(card, dice, left)).0;
            let appraisal = coach.appraise(&view, played).unwrap();
            if !appraisal.merit.grade.is_poor() {
                continue;
            }
            let mut follow = |figure: &dyn Fn(&Card, &Dice) -> Option<f64>| {
                let mut follower = Follower { slow: &mut slow, figure, known: HashMap::new() };
                [played, appraisal.best.mv].map(|mv| follower.after(card, dice, left, mv))
            };
            let count = |holds: bool| f64::from(u8::from(holds));
            let (kind, found, expected, within) =
                match coach.fault(&view, played, appraisal.best.mv).unwrap().cause {
                    Cause::Bonus(chances) => (
                        0,
                        chances,
                        follow(&|card, _| (card.filled() == 13).then(|| count(card.upper() >= 63))),
                        0.005,
                    ),
                    Cause::Goal(goal, chances) => (
                        1,
                        chances,
                        follow(&|card, dice| Some(count(goal.pays(dice, card.rules, false) > 0))),
                        0.005,
                    ),
                    Cause::Points { now, later, .. } => {
                        let [low, high] = follow(&|card, _| Some(card.total().into()));
                        (2, [now, now + later], [high - low, appraisal.merit.cost], 0.05)
                    }
                };
            reached[kind] += 1;
            assert!(
                (0..2).all(|side| (found[side] - expected[side]).abs() <= within),
                "{played} in {view:?}: {found:?} is not {expected:?}"
            );
        }
    }
    assert!(reached.iter().all(|&count| count >= 3), "{reached:?}");
}

#[test]
fn the_chance_of_the_bonus_in_the_first_turn_is_how_often_the_coach_then_earns_it() {
    const GAMES: u32 = 1000;
    let mut coach = YahtzeeCoach::default();
    let Cause::Bonus([chance, _]) = fault(&mut coach, &view("house", "66123", 2, &[]), "score:sixes").cause
    else {
        panic!()
    };
    let starts = (0..).filter_map(|seed| {
        let mut game = Yahtzee::new(options("house"), Seed::new(seed).unwrap());
        ["roll", "score:sixes"].iter().for_each(|mv| drop(game.play(mv.parse().unwrap()).unwrap()));
        (game.score() == 12).then_some(game)
    });
    let surprise = |mut game: Yahtzee| {
        while !game.is_over() {
            game.play(best(&mut coach, &game.view())).unwrap();
        }
        f64::from(u8::from(game.view().upper_bonus > 0)) - chance
    };
    assert_mean_is_zero(&starts.take(GAMES as usize).map(surprise).collect::<Vec<_>>());
}

#[test]
fn each_theme_is_found_in_a_position_built_for_it() {
    use Category::*;
    let (mut coach, mut found) = (YahtzeeCoach::default(), BTreeSet::new());
    for (view, played, theme, why) in [
        (
            view("house", "66612", 2, &[]),
            "score:ones",
            "upper-bonus",
            "Scoring 1 in Ones leaves your chance of the upper bonus at 54%; keeping the sixes makes it 77%.",
        ),
        (
            late(&[Sixes, Chance], "66521", 0),
            "score:sixes",
            "upper-bonus",
            "Scoring 12 in Sixes puts the upper bonus out of reach; scoring 20 in Chance leaves its chance at 35%.",
        ),
        (
            late(&[Sixes, ThreeKind], "66655", 0),
            "score:threeKind",
            "upper-bonus",
            "Scoring 28 in Three of a kind leaves your chance of the upper bonus at 35%; scoring 18 in Sixes earns it.",
        ),
        (
            late(&[LargeStraight], "23455", 2),
            "roll:00011",
            "straight",
            "Keeping the fives leaves your chance of a large straight this turn at 9%; keeping 2-3-4-5 makes it 56%.",
        ),
        (
            late(&[SmallStraight, LargeStraight], "23455", 2),
            "score:smallStraight",
            "straight",
            "Scoring 30 in Small straight gives up on a large straight this turn; keeping 2-3-4-5 gets it 56% of the time.",
        ),
        (
            late(&[FullHouse], "22335", 1),
            "roll:00000",
            "full-house",
            "Rolling all five leaves your chance of a full house this turn at 4%; keeping 2-2-3-3 makes it 33%.",
        ),
        (
            late(&[FullHouse], "22333", 1),
            "roll:00111",
            "full-house",
            "Keeping the threes leaves your chance of a full house this turn at 17%; scoring 25 in Full house makes sure of it.",
        ),
        (
            late(&[Yahtzee], "66166", 2),
            "roll:11010",
            "of-a-kind",
            "Keeping 6-6-6 leaves your chance of a Yahtzee this turn at 9%; keeping 6-6-6-6 makes it 31%.",
        ),
        (
            view("house", "11246", 0, &[]),
            "score:chance",
            "chance-box",
            "Scoring 14 in Chance uses up a box that you need later: scoring 2 in Ones brings 12 less this turn, but 20.8 more in later turns.",
        ),
        (
            late(&[SmallStraight, Yahtzee], "11266", 0),
            "score:smallStraight",
            "which-box",
            "Scoring 0 in Small straight uses up a box that you need later: scoring 0 in Yahtzee brings as much this turn, and 16.2 more in later turns.",
        ),
        (
            late(&[FullHouse, ThreeKind], "11122", 0),
            "score:threeKind",
            "which-box",
            "Scoring 7 in Three of a kind passes up points: scoring 25 in Full house brings 18 more this turn, and 6.0 more in later turns.",
        ),
        (
            late(&[Chance], "66511", 1),
            "roll:00011",
            "which-dice",
            "Keeping the ones passes up points: on average, keeping 5-6-6 brings 11.5 more this turn.",
        ),
    ] {
        let fault = fault(&mut coach, &view, played);
        let said = tinygames_core::Yahtzee::why(&view, &fault).to_string();
        assert_eq!((YahtzeeCoach::theme(&fault), &*said), (theme, why));
        found.insert(theme);
    }
    assert_eq!(found, YahtzeeCoach::THEMES.iter().copied().collect());
}
