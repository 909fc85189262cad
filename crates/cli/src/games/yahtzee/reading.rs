//! Reads Yahtzee moves as people type them. Whatever a hint says can be typed as it stands.

use tinygames_core::{
    Excerpt, counted,
    yahtzee::{Category, Dice, Die, Hold, Illegal, Move, Rules, View},
};
use tinygames_text::wording::yahtzee::category as label;

use super::Unread;

/// The quickest way to type a box, which the card shows beside it.
pub fn short_name(category: Category) -> &'static str {
    ["1s", "2s", "3s", "4s", "5s", "6s", "3k", "4k", "fh", "ss", "ls", "y", "c", "p", "2p"][category as usize]
}

/// The move that a line means.
pub fn read(view: &View, line: &str) -> Result<Move, Unread> {
    let is_gap = |c: char| c.is_whitespace() || matches!(c, ':' | ',' | '-' | '_');
    // So that `k233` needs no space.
    let line = match line.find(|c: char| c.is_ascii_digit()) {
        Some(digit) => format!("{} {}", &line[..digit], &line[digit..]),
        None => line.to_owned(),
    };
    let words: Vec<&str> = line.split(is_gap).filter(|word| !matches!(*word, "" | "the" | "and")).collect();
    match words[..] {
        [] | ["r" | "roll"] if view.dice.is_empty() => Ok(Move::Roll),
        [] => Err(None),
        ["r" | "roll" | "reroll" | "k" | "keep" | "hold"] => {
            dice_to_roll(view)?;
            Err(Some("say which dice, as in keep 2 3 4, roll 1 6 or roll all".to_owned()))
        }
        ["k" | "keep" | "hold", ref chosen @ ..] => reroll(view, chosen, true),
        ["r" | "roll" | "reroll", ref chosen @ ..] => reroll(view, chosen, false),
        ["score", _, "in", ref name @ ..] | ["s" | "score", ref name @ ..] => {
            match score(view.options.rules(), &name.concat()) {
                Err(None) => Err(Some("name a box, such as fives, full house or chance".to_owned())),
                read => read,
            }
        }
        _ if words.concat().bytes().all(|byte| byte.is_ascii_digit()) => reroll(view, &words, true),
        _ => score(view.options.rules(), &words.concat()),
    }
}

/// The dice, if some may be rolled again.
fn dice_to_roll(view: &View) -> Result<Dice, Unread> {
    match view.rolled() {
        None => Err(Some(Illegal::NotRolled.to_string())),
        Some(_) if view.rolls_left == 0 => Err(Some(Illegal::NoRollLeft.to_string())),
        Some(dice) => Ok(dice),
    }
}

/// The roll in which the chosen dice are the ones kept, or else the ones rolled.
fn reroll(view: &View, chosen: &[&str], keep: bool) -> Result<Move, Unread> {
    let dice = dice_to_roll(view)?;
    // The public form, `roll:10100`, marks the dice kept whatever the verb.
    let by_place = Hold::parse(&chosen.concat());
    Ok(Move::Reroll(match by_place {
        Some(hold) => hold,
        None => Hold(pick(&dice, chosen)?.map(|picked| picked == keep)),
    }))
}

/// The places of the dice that some words name by their faces.
fn pick(dice: &Dice, words: &[&str]) -> Result<[bool; 5], Unread> {
    let words = match words {
        ["all"] | ["all", "five"] => return Ok([true; 5]),
        ["none" | "nothing" | "0"] => return Ok([false; 5]),
        ["one", face] => &[*face][..],
        words => words,
    };
    let showing = |face: Die| dice.iter().filter(|&&die| die == face).count();
    let mut wanted = [0; Die::ALL.len()];
    for &word in words {
        let is_plural =
            |face: &Die| [Category::upper(*face).name(), short_name(Category::upper(*face))].contains(&word);
        if let Some(face) = Die::ALL.into_iter().find(is_plural) {
            wanted[face.index()] = showing(face).max(1);
            continue;
        }
        for digit in word.bytes() {
            let face = Die::try_from(digit.wrapping_sub(b'0'))
                .map_err(|_| format!("name dice by their faces, 1 to 6, not {}", Excerpt::of(word)))?;
            wanted[face.index()] += 1;
        }
    }
    if let Some(face) = Die::ALL.into_iter().find(|&face| wanted[face.index()] > showing(face)) {
        return Err(Some(match showing(face) {
            0 => format!("no die shows {}", face.pips()),
            count => format!("only {} {}", counted(count as u64, "die shows", "dice show"), face.pips()),
        }));
    }
    Ok(dice.map(|die| {
        let picked = wanted[die.index()] > 0;
        wanted[die.index()] -= usize::from(picked);
        picked
    }))
}

/// Every way to write a box in full, in lower case with no spaces.
fn spellings(category: Category) -> Vec<String> {
    let joined = label(Rules::House, category).to_string().to_lowercase().replace(' ', "");
    let mut spellings = vec![category.name().to_lowercase(), joined];
    let others: &[&str] = match category {
        Category::ThreeKind => &["3kind", "3ofakind"],
        Category::FourKind => &["4kind", "4ofakind"],
        Category::FullHouse => &["house"],
        Category::OnePair => &["pair", "1pair"],
        Category::TwoPairs => &["2pairs"],
        Category::Yahtzee => &["yatzy"],
        _ => &[],
    };
    spellings.extend(others.iter().map(|&other| other.to_owned()));
    spellings
}

/// Scores in the one box that a name can mean. Filled boxes count too, so that a name never changes its
/// meaning during a game.
fn score(rules: Rules, name: &str) -> Result<Move, Unread> {
    if name.is_empty() {
        return Err(None);
    }
    let is_short = |&category: &Category| {
        short_name(category) == name || category.face().is_some_and(|face| face.pips().to_string() == name)
    };
    let starts = |&category: &Category| spellings(category).iter().any(|spelling| spelling.starts_with(name));
    let boxes: Vec<_> = match rules.boxes().iter().copied().find(is_short) {
        Some(category) => vec![category],
        None => rules.boxes().iter().copied().filter(starts).collect(),
    };
    match boxes[..] {
        [] => Err(None),
        [category] => Ok(Move::Score(category)),
        _ => {
            let choices: Vec<_> = boxes
                .iter()
                .map(|&category| format!("{} ({})", label(rules, category), short_name(category)))
                .collect();
            Err(Some(format!("that could be {}", choices.join(" or "))))
        }
    }
}
