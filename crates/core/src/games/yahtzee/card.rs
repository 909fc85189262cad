//! The score card, with its bonuses and the joker: the part of a turn that has no chance in it.

use super::{Boxes, Category, Dice, Illegal, Points, Rules, five_alike};

/// The upper subtotal that earns the [bonus](Rules::upper_bonus).
pub const UPPER_TARGET: u32 = 63;
/// What each further five alike pays under official rules, once the Yahtzee box holds 50.
pub const YAHTZEE_BONUS: u32 = 100;

/// A score card.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Card {
    /// The rules that it is filled under.
    pub rules: Rules,
    /// What is written. An open box has `None`, and a written zero `Some(0)`.
    pub boxes: Boxes,
    /// The total of the bonuses for further Yahtzees.
    pub yahtzee_bonus: u32,
}

impl Card {
    /// A card with every box open.
    pub fn blank(rules: Rules) -> Self {
        Self { rules, boxes: Boxes::of(rules, |_| None), yahtzee_bonus: 0 }
    }

    /// Whether it has this box, with nothing written in it.
    pub fn is_open(&self, category: Category) -> bool {
        self.rules.has(category) && self.boxes[category].is_none()
    }

    /// The open boxes, from the top.
    pub fn open(&self) -> impl DoubleEndedIterator<Item = Category> + Clone {
        self.rules.boxes().iter().copied().filter(|&category| self.boxes[category].is_none())
    }

    /// Whether a lower box is open.
    pub fn is_open_below(&self) -> bool {
        self.open().any(|category| category.face().is_none())
    }

    /// The most that the open upper boxes can still add.
    pub fn upper_within_reach(&self) -> u32 {
        self.open().filter_map(Category::face).map(|face| 5 * u32::from(face.pips())).sum()
    }

    /// The number of boxes filled.
    pub fn filled(&self) -> usize {
        self.boxes.written().count()
    }

    /// Whether no box is open.
    pub fn is_full(&self) -> bool {
        self.open().next().is_none()
    }

    /// The sum of the six upper boxes.
    pub fn upper(&self) -> u32 {
        sum(self.boxes.written().take_while(|(category, _)| category.face().is_some()))
    }

    /// The upper bonus, if it has been earned.
    pub fn upper_bonus(&self) -> u32 {
        if self.upper() >= UPPER_TARGET { self.rules.upper_bonus() } else { 0 }
    }

    /// Boxes and bonuses together.
    pub fn total(&self) -> u32 {
        sum(self.boxes.written()) + self.upper_bonus() + self.yahtzee_bonus
    }

    /// Whether these dice are a joker on this card.
    pub fn is_joker(&self, dice: &Dice) -> bool {
        self.rules == Rules::Official && five_alike(dice).is_some() && !self.is_open(Category::Yahtzee)
    }

    /// What the dice would write in a box, or why they may not go there.
    pub fn offer(&self, dice: &Dice, category: Category) -> Result<Points, Illegal> {
        if !self.rules.has(category) {
            return Err(Illegal::OnlyInYatzy(category));
        }
        if !self.is_open(category) {
            return Err(Illegal::Filled(category, self.rules));
        }
        let joker = self.is_joker(dice);
        if joker {
            let own = Category::upper(dice[0]);
            if self.is_open(own) {
                if category != own {
                    return Err(Illegal::JokerForced(own));
                }
            } else if self.is_open_below() && category.face().is_some() {
                return Err(Illegal::JokerGoesLow);
            }
        }
        Ok(category.pays(dice, self.rules, joker))
    }

    /// What the dice, if they are rolled, would write in each box that may take them.
    pub fn previews(&self, dice: Option<Dice>) -> Boxes {
        Boxes::of(self.rules, |category| self.offer(&dice?, category).ok())
    }

    /// Writes the dice in a box, with any bonus that they earn. On an error nothing has changed.
    pub fn fill(&mut self, dice: &Dice, category: Category) -> Result<Points, Illegal> {
        let points = self.offer(dice, category)?;
        if self.is_joker(dice) && self.boxes[Category::Yahtzee] != Some(0) {
            self.yahtzee_bonus += YAHTZEE_BONUS;
        }
        self.boxes[category] = Some(points);
        Ok(points)
    }
}

fn sum(written: impl Iterator<Item = (Category, Points)>) -> u32 {
    written.map(|(_, points)| u32::from(points)).sum()
}
