//! The ladder of Yahtzee. Rung 0 rolls once, and takes the most points on offer.

use std::ops::Range;

use tinygames_core::yahtzee::{Card, Category, Dice, Die, Hold, Move, Rules, UPPER_TARGET};

use super::lattice::{Counts, kept};
use crate::{Appraisal, method::Kept};

/// The ideas, in the order that they are learnt.
pub const IDEAS: &[&str] = &["of-a-kind", "straight", "upper-bonus", "chance-box", "which-dice", "which-box"];
const OF_A_KIND: usize = 1;
const STRAIGHT: usize = 2;
const UPPER_BONUS: usize = 3;
const CHANCE_BOX: usize = 4;
const WHICH_DICE: usize = 5;
const WHICH_BOX: usize = 6;

/// What it costs to use up each box, by its number: about what it would bring if it were left for later.
const COSTS: [f32; 13] = [0.0, 2.0, 4.0, 6.0, 8.0, 10.0, 15.0, 8.0, 12.0, 18.0, 16.0, 9.0, 19.0];
const YATZY_COSTS: [f32; Category::COUNT] =
    [0.0, 2.0, 4.0, 6.0, 8.0, 10.0, 9.0, 5.0, 10.0, 3.0, 4.0, 8.0, 19.0, 8.0, 12.0];
/// To one who has not learnt those, Chance is worth saving until it pays this much.
const SAVED_CHANCE: f32 = 15.0;

/// The rung's move with these dice.
pub fn choose(card: &Card, dice: &Dice, rolls_left: u8, rung: usize) -> Option<Move> {
    match hold(card, dice, rung) {
        Some(hold) if rolls_left > 0 && hold != Hold::ALL => Some(Move::Reroll(hold)),
        _ => best_box(card, dice, rung).map(Move::Score),
    }
}

fn best_box(card: &Card, dice: &Dice, rung: usize) -> Option<Category> {
    let worth = |category: Category| {
        let points = f32::from(card.offer(dice, category).ok()?);
        // Three of each face make the bonus, so each die more or fewer counts again.
        let face = category.face().filter(|_| rung >= UPPER_BONUS && card.upper() < UPPER_TARGET);
        let toward_bonus = face.map_or(0.0, |face| points - 2.0 * f32::from(face.pips()));
        let cost = match category {
            _ if rung >= WHICH_BOX && card.rules == Rules::Yatzy => YATZY_COSTS[category as usize],
            _ if rung >= WHICH_BOX => COSTS[category as usize],
            Category::Chance if rung >= CHANCE_BOX => SAVED_CHANCE,
            Category::ThreeKind | Category::FourKind | Category::OnePair
                if rung >= UPPER_BONUS && points > 0.0 =>
            {
                points / 2.0
            }
            _ => 0.0,
        };
        Some((category, points + toward_bonus - cost))
    };
    card.open().rev().filter_map(worth).max_by(|a, b| a.1.total_cmp(&b.1)).map(|best| best.0)
}

/// The dice to keep, unless it would stop.
fn hold(card: &Card, dice: &Dice, rung: usize) -> Option<Hold> {
    let pays = |category| card.offer(dice, category).is_ok_and(|points| points > 0);
    if rung < OF_A_KIND || [Category::LargeStraight, Category::FullHouse].into_iter().any(pays) {
        return None;
    }
    let counts = kept(dice, Hold::ALL);
    if let Some(hold) = for_a_straight(card, dice, rung).filter(|_| rung >= STRAIGHT) {
        return Some(hold);
    }
    let liking = |face: &Die| {
        let (count, is_open) = (counts[face.index()], card.is_open(Category::upper(*face)));
        // A die for an open box is worth one and a half for a box that is filled.
        (
            if rung >= WHICH_DICE && !is_open {
                (2 * count).saturating_sub(3 * u8::from(count < 3))
            } else {
                2 * count
            },
            face.pips(),
        )
    };
    Die::ALL.into_iter().max_by_key(liking).map(|face| Hold(dice.map(|die| die == face)))
}

/// The dice to keep for a straight, if one is worth going for. Of a straight that is made, it is all of them.
fn for_a_straight(card: &Card, dice: &Dice, rung: usize) -> Option<Hold> {
    let counts = kept(dice, Hold::ALL);
    if card.rules == Rules::Yatzy {
        let open = [(Category::LargeStraight, 1..6), (Category::SmallStraight, 0..5)]
            .into_iter()
            .filter(|straight| card.is_open(straight.0));
        let holds = open.map(|(_, faces)| one_of_each(dice, faces));
        return holds
            .max_by_key(|hold| hold.bits().count_ones())
            .filter(|hold| hold.bits().count_ones() >= 4);
    }
    match longest_run(&counts) {
        (4.., first) if card.is_open(Category::LargeStraight) => Some(one_of_each(dice, first..first + 4)),
        _ if !card.is_open(Category::SmallStraight) => None,
        (4.., _) => Some(Hold::ALL),
        (3, first) if !counts.contains(&3) && (rung < WHICH_DICE || !has_pair_for_upper(card, &counts)) => {
            Some(one_of_each(dice, first..first + 4))
        }
        _ => None,
    }
}

fn has_pair_for_upper(card: &Card, counts: &Counts) -> bool {
    Die::ALL.into_iter().any(|face| counts[face.index()] > 1 && card.is_open(Category::upper(face)))
}

/// The most faces that fit in one small straight, and that straight's lowest face from 0. The middle one is best.
fn longest_run(counts: &Counts) -> (usize, usize) {
    let faces = |first: usize| counts[first..first + 4].iter().filter(|&&count| count > 0).count();
    [0, 2, 1].map(|first| (faces(first), first)).into_iter().max_by_key(|run| run.0).unwrap_or_default()
}

fn one_of_each(dice: &Dice, faces: Range<usize>) -> Hold {
    Hold(std::array::from_fn(|place| {
        faces.contains(&dice[place].index()) && !dice[..place].contains(&dice[place])
    }))
}

/// An idea is at stake where the best move follows it, and is kept by any move that is not poor.
pub fn ideas_kept(card: &Card, dice: &Dice, appraisal: &Appraisal<Move>) -> Kept {
    let offer = |category| card.offer(dice, category).unwrap_or(0);
    let at_stake = match appraisal.best.mv {
        Move::Roll => [false; 6],
        Move::Reroll(hold) => {
            let (held, all) = (kept(dice, hold), kept(dice, Hold::ALL));
            let (most, faces) =
                (held.into_iter().max().unwrap_or(0), held.iter().filter(|&&count| count > 0).count());
            let is_of_a_kind = faces == 1 && most > 1 && all.iter().all(|&count| count <= most);
            let is_straight = most == 1 && longest_run(&held).0 > 2;
            [is_of_a_kind, is_straight, false, false, !is_of_a_kind && !is_straight, false]
        }
        Move::Score(best) => {
            let is_straight =
                matches!(best, Category::SmallStraight | Category::LargeStraight) && offer(best) > 0;
            let is_for_bonus =
                best.face().is_some_and(|face| offer(best) >= 3 * face.pips()) && card.upper() < UPPER_TARGET;
            let saves_chance = !is_for_bonus && offer(Category::Chance) > offer(best);
            [
                false,
                is_straight,
                is_for_bonus,
                saves_chance,
                false,
                !is_straight && !is_for_bonus && !saves_chance,
            ]
        }
    };
    Kept::of(at_stake.map(|is_at_stake| is_at_stake.then_some(!appraisal.merit.grade.is_poor())))
}
