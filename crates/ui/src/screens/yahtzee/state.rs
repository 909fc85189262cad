//! What the screen of Yahtzee remembers between frames, and what a player can ask of it.

use tinygames_core::yahtzee::{Category, Dice, Hold, Move, View};
use tinygames_text::Message;

use crate::{Rect, input::Side, motion::Millis};

pub(super) type Scene = crate::Scene<Action>;

/// A place on the board that can be pressed.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Spot {
    /// The die in this place, from 0.
    Die(usize),
    /// The Roll button.
    Roll,
    /// A box on the card.
    Box(Category),
}

impl Spot {
    pub(super) fn id(self) -> u16 {
        match self {
            Self::Die(place) => place as u16,
            Self::Roll => 5,
            Self::Box(category) => 6 + category as u16,
        }
    }

    pub(super) fn control(self, rect: Rect, label: Message, enabled: bool) -> crate::Control<Action> {
        let plain = crate::Control::new(self.id(), rect, label, Action::Press(self));
        crate::Control { enabled, hover: Some(Action::Point(self)), ..plain }
    }
}

/// Something that a player of Yahtzee asks for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Action {
    /// Holds or releases a die, rolls, or picks a box.
    Press(Spot),
    /// Brings the cursor to where the keyboard's focus is.
    Point(Spot),
    /// Moves the cursor among the boxes that may take the dice.
    Step(Side),
}

/// The screen of Yahtzee.
#[derive(Debug, Default)]
pub struct YahtzeeScreen {
    /// The dice that the next roll will keep.
    pub(super) held: Hold,
    /// Where the keyboard is, or the box that a finger has selected. A box here may always take the dice.
    pub(super) cursor: Option<Spot>,
    /// Whether a finger put the cursor where it is, so that a second tap there confirms.
    pub(super) tapped: bool,
    /// The die last held or released, and when.
    pub(super) toggled: Option<(usize, Millis)>,
    /// The last move, and when it was made.
    pub(super) last: Option<(Move, Millis)>,
    /// The dice that the last move found on the table.
    pub(super) picked_up: Option<Dice>,
    /// The words of a celebration, and when it starts.
    pub(super) cheer: Option<(Message, Millis)>,
}

/// Whether there are dice on the table and a roll to hold them for.
pub(super) fn can_hold(view: &View) -> bool {
    !view.dice.is_empty() && view.rolls_left > 0
}

impl YahtzeeScreen {
    pub(super) fn selected(&self) -> Option<Category> {
        if let Some(Spot::Box(category)) = self.cursor { Some(category) } else { None }
    }
}
