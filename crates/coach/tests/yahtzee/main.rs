//! The Yahtzee coach, against the published values and a slow solver that knows only the rules.

#[path = "../exact/mod.rs"]
mod exact;
mod faults;
mod winning;

use std::collections::HashMap;

use exact::*;
use tinygames_coach::{Coach, games::yahtzee::YahtzeeCoach};
use tinygames_core::{
    Game, Options, Seed, Yahtzee,
    yahtzee::{Boxes, Card, Category, Dice, Die, Hold, Move, View},
};
use tinygames_text::Explained;

const NEW_GAME: [(&str, f64); 3] = [("house", 245.9047), ("official", 254.5877), ("yatzy", 248.4399)];

fn options(rules: &str) -> Options<Yahtzee> {
    Options::preset(&[("rules", rules)])
}

/// A view with these dice, and these boxes filled.
fn view(rules: &str, dice: &str, rolls_left: u8, filled: &[(Category, u8)]) -> View {
    let mut view = Yahtzee::new(options(rules), Seed::new(0).unwrap()).view();
    view.dice = dice.bytes().map(|digit| Die::try_from(digit - b'0').unwrap()).collect();
    view.rolls_left = rolls_left;
    filled.iter().for_each(|&(category, points)| view.card[category] = Some(points));
    view
}

/// Expected final scores straight from the rules, in double precision.
#[derive(Default)]
struct Slow {
    known: HashMap<(Card, Vec<Die>, u8), f64>,
    /// With a score to beat, the values are chances of beating it, and a tie is half a win.
    target: Option<u32>,
}

impl Slow {
    /// With these dice kept and the others about to be rolled, after which `left` rolls remain.
    fn rolling(&mut self, card: Card, mut kept: Vec<Die>, left: u8) -> f64 {
        if card.is_full() {
            return self
                .target
                .map_or(card.total().into(), |target| f64::from(card.total().cmp(&target) as i8 + 1) / 2.0);
        }
        kept.sort();
        let key = (card, kept.clone(), left);
        if let Some(&known) = self.known.get(&key) {
            return known;
        }
        let value = match Dice::try_from(&kept[..]) {
            Ok(dice) => self.moves(card, dice, left).into_iter().map(|(_, value)| value).fold(0.0, f64::max),
            Err(_) => {
                Die::ALL.iter().map(|&die| self.rolling(card, [&kept[..], &[die]].concat(), left) / 6.0).sum()
            }
        };
        self.known.insert(key, value);
        value
    }

    fn moves(&mut self, card: Card, dice: Dice, left: u8) -> Vec<(Move, f64)> {
        let mut moves = Vec::new();
        for category in Category::ALL {
            let mut after = card;
            if after.fill(&dice, category).is_ok() {
                moves.push((Move::Score(category), self.rolling(after, Vec::new(), 2)));
            }
        }
        for hold in (0..31).map(Hold::from_bits).filter(|_| left > 0) {
            moves.push((Move::Reroll(hold), self.rolling(card, kept(&dice, hold), left - 1)));
        }
        moves
    }
}

fn kept(dice: &[Die], hold: Hold) -> Vec<Die> {
    let mut kept: Vec<_> = (0..5).filter(|&place| hold.0[place]).map(|place| dice[place]).collect();
    kept.sort();
    kept
}

#[test]
fn a_new_game_has_the_known_value() {
    let mut coach = YahtzeeCoach::default();
    for (rules, value) in NEW_GAME {
        let advice = coach.advise(&view(rules, "", 3, &[]), ANY).unwrap();
        assert!(advice.exact && advice.moves.len() == 1 && advice.moves[0].mv == Move::Roll);
        assert_near(advice.moves[0].value, value, 2e-4);
    }
}

#[test]
fn late_moves_have_the_values_that_the_rules_give() {
    let (mut coach, mut draws) = (YahtzeeCoach::default(), exact::draws(1));
    // Jokers into their own box, a lower box and an upper zero; paid ones; bonuses that hang on the last turns.
    let (mut jokers, mut paid, mut bonus_in_play) = ([0; 3], 0, 0);
    for round in 0..55 {
        let mut view = view(NEW_GAME[if round < 40 { usize::from(round % 4 > 0) } else { 2 }].0, "", 0, &[]);
        let upper = [1, 2, 3, 4, 5, 6].map(|face| face * draws.pick(&[2, 3, 3, 4]));
        let (rules, in_yahtzee) = (view.options.rules(), draws.pick(&[0, 50]));
        view.card = Boxes::of(rules, |category| match category {
            Category::Yahtzee => Some(in_yahtzee),
            _ => upper.get(category as usize).or(category.values(rules).get(1)).copied(),
        });
        view.card[draws.pick(rules.boxes())] = None;
        view.card[rules.boxes()[round % rules.boxes().len()]] = None;
        let (card, mut slow) = (view.score_card(), Slow::default());
        bonus_in_play += usize::from((50..63).contains(&card.upper()) && card.upper_within_reach() > 0);
        for throw in 0..18 {
            let dice: Dice =
                [(); 5].map(|()| if throw < 6 { Die::ALL[throw] } else { draws.pick(&Die::ALL) });
            (view.dice, view.rolls_left) = (dice.into(), draws.below(3) as u8);
            let (advice, expected) =
                (coach.advise(&view, ANY).unwrap(), slow.moves(card, dice, view.rolls_left));
            for &(mv, value) in &expected {
                assert_near(coach.appraise(&view, mv).unwrap().chosen.value, value, 1e-4);
                let same = |other: Move| match (mv, other) {
                    (Move::Reroll(a), Move::Reroll(b)) => kept(&dice, a) == kept(&dice, b),
                    _ => mv == other,
                };
                let listed: Vec<_> = advice.moves.iter().filter(|ranked| same(ranked.mv)).collect();
                assert_eq!(listed.len(), 1, "{mv} in {view:?}");
                assert_near(listed[0].value, value, 1e-4);
            }
            assert!(advice.moves.iter().all(|ranked| expected.iter().any(|&(mv, _)| mv == ranked.mv)));
            assert!(advice.moves.is_sorted_by(|a, b| a.value >= b.value));
            if card.is_joker(&dice) {
                let own = card.is_open(Category::upper(dice[0]));
                jokers[if own { 0 } else { 2 - usize::from(card.is_open_below()) }] += 1;
                paid += usize::from(card.boxes[Category::Yahtzee] == Some(50));
            }
        }
    }
    assert!(!jokers.contains(&0) && paid > 0 && bonus_in_play > 0, "{jokers:?} {paid} {bonus_in_play}");
}

#[test]
fn a_later_card_needs_fewer_slices_and_gets_the_same_advice() {
    let slices = |coach: &mut YahtzeeCoach, view: &View| {
        let mut shares = vec![0.0];
        while shares[shares.len() - 1] < 1.0 {
            shares.push(coach.prepare(view).unwrap());
        }
        assert!(shares.is_sorted_by(|a, b| a < b));
        shares.len() - 1
    };
    let blank = view("official", "", 3, &[]);
    let filled =
        [(Category::Fours, 12), (Category::Chance, 21), (Category::Yahtzee, 50), (Category::Ones, 1)];
    let later = view("official", "44456", 2, &filled);
    let (mut whole, mut part) = (YahtzeeCoach::default(), YahtzeeCoach::default());
    assert!(slices(&mut whole, &blank) > 4 * slices(&mut part, &later));
    assert_eq!(slices(&mut whole, &later), 1);
    assert_eq!(part.advise(&later, ANY), whole.advise(&later, ANY));
    assert_eq!(part.advise(&blank, ANY), whole.advise(&blank, ANY));
}

#[test]
fn the_account_balances_and_luck_is_fair() {
    let mut coach = YahtzeeCoach::default();
    for (rules, baseline) in NEW_GAME {
        let mut lucks = Vec::new();
        for seed in 0..300 {
            let (end, review) = reviewed(&mut coach, options(rules), seed, [5, 40, 100][seed as usize % 3]);
            assert!(review.exact);
            assert_near(review.baseline, baseline, 2e-4);
            assert_near(review.baseline + review.luck - review.mistakes, end.score.into(), 0.002);
            assert_near(review.decisions.iter().map(|decision| decision.loss).sum(), review.mistakes, 1e-9);
            lucks.push(review.luck);
        }
        assert_mean_is_zero(&lucks);
    }
}

#[test]
fn the_coach_makes_no_mistakes_and_scores_what_it_expects() {
    let mut coach = YahtzeeCoach::default();
    for (rules, baseline) in NEW_GAME {
        let surprise = |seed| {
            let (end, review) = reviewed(&mut coach, options(rules), seed, 0);
            assert_eq!((review.mistakes, review.accuracy), (0.0, Some(100.0)));
            assert!(coach.advise(&end, ANY).unwrap().moves.is_empty());
            f64::from(end.score) - baseline
        };
        assert_mean_is_zero(&(0..1000).map(surprise).collect::<Vec<_>>());
    }
}

#[test]
fn a_reason_gives_the_real_chance() {
    let mut coach = YahtzeeCoach::default();
    let mut reason = |view: &View| {
        let advice = coach.advise(view, ANY).unwrap();
        Yahtzee::reason(view, &coach.reason(view, &advice).unwrap()).to_string()
    };
    let only = |open: Category, dice: &str, rolls_left| {
        let zeros =
            Category::ALL.map(|category| (category, if category == Category::Chance { 5 } else { 0 }));
        let mut view = view("house", dice, rolls_left, &zeros[..13]);
        view.card[open] = None;
        view
    };
    for (view, start) in [
        // Two tries at a 1 or a 6: 1 - (4/6)^2.
        (view("house", "23455", 2, &[]), "Keep 2-3-4-5: 56% for a large straight, "),
        // Two tries at a 6: 1 - (5/6)^2.
        (only(Category::Yahtzee, "66166", 2), "Keep the sixes: 31% for a Yahtzee, "),
        (only(Category::FullHouse, "22335", 1), "Keep 2-2-3-3: 33% for a full house, "),
        (only(Category::Chance, "66551", 2), "Keep 5-5-6-6: aims for about 26 in Chance, "),
        (only(Category::Twos, "22135", 0), "Score 4 in Twos: the only move."),
        (
            view("official", "44444", 0, &[(Category::Yahtzee, 50)]),
            "Score 20 in Fours: earns a bonus of 100, ",
        ),
        (view("house", "", 3, &[]), "Roll: perfect play from here averages 245.9."),
    ] {
        assert!(reason(&view).starts_with(start), "{}", reason(&view));
    }
    for seed in 0..20 {
        let (mut game, mut draws) =
            (Yahtzee::new(options("official"), Seed::new(seed).unwrap()), exact::draws(seed));
        while !game.is_over() {
            let text = reason(&game.view());
            assert!(text.len() < 130 && !text.contains("NaN") && !text.contains(" 0%"), "{text}");
            game.play(draws.pick(&game.legal_moves())).unwrap();
        }
    }
}

#[test]
fn an_impossible_view_is_refused_with_its_cause() {
    let fifty = [(Category::Yahtzee, 50), (Category::Ones, 5)];
    for (view, cause) in [
        (view("house", "1234", 2, &[]), "five dice or none, not 4"),
        (view("house", "12345", 3, &[]), "rollsLeft is 3, but the dice are rolled"),
        (view("house", "", 1, &[]), "rollsLeft is 1, but the dice are not rolled"),
        (view("house", "12345", 200, &[]), "a turn has 3 rolls"),
        (view("house", "", 3, &[(Category::Fours, 13)]), "fours box cannot hold 13"),
        (view("house", "", 3, &[(Category::Sixes, 36)]), "sixes box cannot hold 36"),
        (view("house", "", 3, &[(Category::Chance, 0)]), "chance box cannot hold 0"),
        (View { over: true, ..view("house", "", 3, &[]) }, "the card is not full"),
        (View { upper_bonus: 35, ..view("house", "", 3, &[]) }, "upperBonus is 35"),
        (View { yahtzee_bonus: 100, ..view("house", "", 3, &fifty) }, "yahtzeeBonus of 100"),
        (View { yahtzee_bonus: 200, ..view("official", "", 3, &fifty) }, "yahtzeeBonus of 200"),
    ] {
        assert_refused(&mut YahtzeeCoach::default(), &view, cause);
    }
}
