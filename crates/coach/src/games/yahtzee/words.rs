//! Moves and reasons in words.

use tinygames_core::yahtzee::{Card, Category, Dice, Die, Hold, Move, View};

use super::lattice::{Counts, kept};

/// A box is named as the aim of a hold only if it brings at least this share of what the main box brings.
const WORTH_NAMING: f64 = 0.2;

fn plural(face: Die) -> &'static str {
    Category::upper(face).name()
}

/// The dice that a hold keeps: `2-3-4-5`, `the fives`, `the 6`. `None` if it keeps none.
fn held(dice: &Dice, hold: Hold) -> Option<String> {
    let mut faces: Vec<Die> =
        dice.iter().zip(hold.0).filter(|(_, held)| *held).map(|(&die, _)| die).collect();
    faces.sort_unstable();
    let first = *faces.first()?;
    let all_of_a_face = dice.iter().zip(hold.0).all(|(&die, held)| held == (die == first));
    Some(match (faces.len(), all_of_a_face) {
        (1, true) => format!("the {}", first.pips()),
        (1, false) => format!("one {}", first.pips()),
        (_, true) => format!("the {}", plural(first)),
        _ => faces.iter().map(|die| die.pips().to_string()).collect::<Vec<_>>().join("-"),
    })
}

/// A move, with these forms of the verbs to roll, keep and score.
fn phrase(view: &View, mv: Move, [roll, keep, score]: [&str; 3]) -> String {
    match (mv, view.rolled()) {
        (Move::Reroll(hold), Some(dice)) => {
            held(&dice, hold).map_or_else(|| format!("{roll} all five"), |held| format!("{keep} {held}"))
        }
        (Move::Score(category), Some(dice)) => match view.score_card().offer(&dice, category) {
            Ok(points) => format!("{score} {points} in {}", category.label()),
            Err(_) => format!("{score} {}", category.label()),
        },
        _ => roll.to_owned(),
    }
}

/// `Keep 2-3-4-5`.
pub fn command(view: &View, mv: Move) -> String {
    phrase(view, mv, ["Roll", "Keep", "Score"])
}

/// How a move compares with the next best, which is worth `lead` less.
pub fn margin(view: &View, next: Move, lead: f64, tie: f64) -> String {
    let other = phrase(view, next, ["rolling", "keeping", "scoring"]);
    if lead <= tie {
        format!("as good as {other}")
    } else if lead < 0.005 {
        format!("a hair better than {other}")
    } else {
        format!("{lead:.*} points better than {other}", if lead < 0.095 { 2 } else { 1 })
    }
}

/// The bonus that filling a box earns, if any.
pub fn bonus(card: &Card, dice: &Dice, category: Category) -> Option<String> {
    let mut after = *card;
    let points = after.fill(dice, category).ok()?;
    let extra = after.total() - card.total() - u32::from(points);
    (extra > 0).then(|| format!("earns a bonus of {extra}"))
}

/// What a hold is played for, with its chance: `56% for a large straight`. `endings` are the turn's.
pub fn aim(card: &Card, dice: &Dice, hold: Hold, endings: &[(Dice, Category, f64)]) -> Option<String> {
    let (mut brings, mut used) = ([0.0; 13], [0.0; 13]);
    for &(dice, category, chance) in endings {
        brings[category as usize] += chance * f64::from(card.offer(&dice, category).unwrap_or(0));
        used[category as usize] += chance;
    }
    let mut boxes = Category::ALL;
    boxes.sort_by(|&a, &b| brings[b as usize].total_cmp(&brings[a as usize]));
    let (main, counts) = (boxes[0] as usize, kept(dice, hold));
    let named = boxes.iter().take_while(|&&category| brings[category as usize] > WORTH_NAMING * brings[main]);
    let mut goals = named.filter_map(|&category| {
        let (name, least) = goal(category, &counts)?;
        let met = endings.iter().filter(|(dice, ..)| category.pays(dice, card.rules, false) >= least);
        let chance: f64 = met.map(|&(.., chance)| chance).sum();
        (1e-9..0.995).contains(&chance).then(|| format!("{} for {name}", percent(chance)))
    });
    goals.next().or_else(|| {
        let mean = (brings[main] > 0.0).then(|| brings[main] / used[main])?;
        Some(format!("aims for about {mean:.0} in {}", boxes[0].label()))
    })
}

/// What success in a box is called, and the least that it pays. Chance has no such thing.
fn goal(category: Category, kept: &Counts) -> Option<(String, u8)> {
    if let Some(face) = category.face() {
        let count = (kept[face.index()] + 1).max(3);
        let many = ["three or more", "four or more", "five"][usize::from(count - 3)];
        return Some((format!("{many} {}", plural(face)), count * face.pips()));
    }
    let name = match category {
        Category::ThreeKind => "three of a kind",
        Category::FourKind => "four of a kind",
        Category::FullHouse => "a full house",
        Category::SmallStraight => "a small straight",
        Category::LargeStraight => "a large straight",
        Category::Yahtzee => "a Yahtzee",
        _ => return None,
    };
    Some((name.to_owned(), 1))
}

fn percent(chance: f64) -> String {
    format!("{:.*}%", usize::from(chance < 0.0095) * 2, 100.0 * chance)
}
