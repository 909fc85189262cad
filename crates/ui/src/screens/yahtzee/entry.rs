//! A card of Yahtzee, and real dice, as a player enters them.

use tinygames_core::{
    History, Options, Position as _, Yahtzee,
    position::Field,
    yahtzee::{Boxes, Card, Category, Die, Move, Position, ROLLS, Roll, Rules, View, YAHTZEE_BONUS},
};
use tinygames_text::{Message, wording, yahtzee, yahtzee_position as text};

use super::layout::{self, Layout};
use crate::{
    Rect,
    entry::{Arrangement, Entry, FollowedStart, Group, Problem, Slot, Values},
};

fn dice_slots(title: Message, kept: impl Fn(usize) -> Option<Die>) -> Group {
    let slot = |place| Slot {
        fixed: kept(place).map(|die| die.pips().into()),
        ..Slot::number(Field::at("dice", &[place]), text::die(place + 1), 1..=6)
    };
    Group { title, arrangement: Arrangement::Rows(5), slots: (0..5).map(slot).collect() }
}

fn die(values: &Values, place: usize) -> Option<Die> {
    values.get::<u8>("dice", &[place])?.try_into().ok()
}

fn kept(view: &View, mv: Move, place: usize) -> Option<Die> {
    view.dice.get(place).copied().filter(|_| matches!(mv, Move::Reroll(hold) if hold.0[place]))
}

pub(super) struct YahtzeeEntry;

impl Entry<Yahtzee> for YahtzeeEntry {
    fn position_options(&self) -> &'static [&'static str] {
        &["rules"]
    }

    fn position_slots(&self, options: Options<Yahtzee>) -> Vec<Group> {
        let slot = |&category: &Category| {
            let keys = category.values(options.rules()).iter().copied().map(u64::from);
            Slot::number(
                Field::at("card", &[category as usize]),
                wording::yahtzee::category(options.rules(), category),
                keys,
            )
        };
        let mut card: Vec<_> = options.rules().boxes().iter().map(slot).collect();
        if options.rules() == Rules::Official {
            let bonuses = (0..13).map(|count| u64::from(count * YAHTZEE_BONUS));
            card.push(Slot::number(Field::whole("yahtzeeBonus"), text::yahtzee_bonus(), bonuses));
        }
        let rolls = vec![Slot::number(Field::whole("rollsLeft"), text::rolls_left(), 0..=ROLLS.into())];
        vec![
            Group {
                title: text::card(),
                arrangement: Arrangement::Halves(layout::rows(options.rules()) - 1),
                slots: card,
            },
            dice_slots(text::dice(), |_| None),
            Group { title: Message::default(), arrangement: Arrangement::Labelled, slots: rolls },
        ]
    }

    fn values(&self, view: &View) -> Values {
        let mut values = Values::default();
        view.card.written().for_each(|(category, points)| values.put("card", &[category as usize], points));
        view.dice.iter().enumerate().for_each(|(place, die)| values.put("dice", &[place], die.pips()));
        if !view.dice.is_empty() {
            values.put("rollsLeft", &[], view.rolls_left);
        }
        if view.yahtzee_bonus > 0 {
            values.put("yahtzeeBonus", &[], view.yahtzee_bonus);
        }
        values
    }

    fn position(&self, options: Options<Yahtzee>, values: &Values) -> Result<View, Problem> {
        let card = Boxes::of(options.rules(), |category| values.get("card", &[category as usize]));
        let dice: Vec<_> = (0..5).filter_map(|place| die(values, place)).collect();
        let rolls_left = match dice.len() {
            0 => values.get("rollsLeft", &[]).unwrap_or(ROLLS),
            5 => values.need("rollsLeft", &[], text::no_rolls_left())?,
            _ => return Err(Problem { fields: vec![Field::whole("dice")], said: text::dice_count() }),
        };
        let card = Card {
            rules: options.rules(),
            boxes: card,
            yahtzee_bonus: values.get("yahtzeeBonus", &[]).unwrap_or(0),
        };
        Ok(Position::of(&card, dice, rolls_left).to_view())
    }

    fn chance_slots(&self, view: &View, mv: Move) -> Group {
        dice_slots(text::new_dice(mv == Move::Roll), |place| kept(view, mv, place))
    }

    fn chance(&self, view: &View, mv: Move, values: &Values) -> Option<Roll> {
        let dice: Vec<_> =
            (0..5).map(|place| kept(view, mv, place).or(die(values, place))).collect::<Option<_>>()?;
        Some(Roll { dice: dice.try_into().ok()?, skipped: 0 })
    }

    fn followed_from_the_start(&self) -> Option<FollowedStart> {
        Some(FollowedStart {
            name: text::score_pad(),
            note: text::score_pad_note(),
            options: &[],
            coach_plays: false,
        })
    }

    fn move_of_course(&self, view: &View) -> Option<Move> {
        (view.dice.is_empty() && !view.over).then_some(Move::Roll)
    }

    fn name(&self, options: Options<Yahtzee>, mv: Move, roll: Option<Roll>) -> Message {
        match mv {
            Move::Score(category) => wording::yahtzee::category(options.rules(), category),
            _ => yahtzee::logged_roll(
                roll.iter().flat_map(|roll| roll.dice).map(|die| Message::number(die.pips())).collect(),
            ),
        }
    }

    fn on_board(&self, history: &History<Yahtzee>, view: &View, stage: Rect, _: bool) -> Vec<(usize, Rect)> {
        let card = Layout::new(stage, view).card;
        let filled = |(place, &mv): (usize, &Move)| match mv {
            Move::Score(category) => Some((place, layout::line(card, view.options.rules(), category))),
            _ => None,
        };
        history.moves().iter().enumerate().filter_map(filled).collect()
    }
}
