//! The wording of __Title__.

use tinygames_coach::{
    games::__module__::{Fault, Reason},
    review::Totals,
};
use tinygames_core::{
    __Type__,
    __module__::{Impossible, NoSuchCard, Place, View},
    Preset, Summary,
    options::Spec,
};

use crate::{__module__ as words, __module___coach as coach, __module___position as position, __module___themes as themes, Decimal, Explained, Message, Worded};

impl Worded for __Type__ {
    fn title() -> Message {
        words::title()
    }

    fn refusal(illegal: &NoSuchCard) -> Message {
        words::no_such_card(illegal.0.number())
    }

    fn impossible(fault: &Impossible) -> Message {
        match *fault {
            Impossible::Common(fault) => fault.into(),
            Impossible::NotDealt => position::not_dealt(),
            Impossible::TooManyRounds => position::too_many_rounds(),
        }
    }

    fn summary(summary: Summary) -> Message {
        words::summary(summary.count)
    }

    fn preset_name(preset: &Preset) -> Message {
        words::preset_name(preset.key)
    }

    fn preset_note(preset: &Preset) -> Message {
        words::preset_note(preset.key)
    }

    fn option_label(_: &Spec) -> Message {
        words::option_label()
    }

    fn option_change(_: &Spec, value: Message) -> Message {
        words::option_change(value)
    }

    fn figure_label() -> Message {
        words::figure_label()
    }
}

impl Explained for __Type__ {
    fn label(_: &View, place: Place) -> Message {
        words::card(place.number())
    }

    fn reason(_: &View, reason: &Reason) -> Message {
        coach::reason(reason.place.number(), reason.value)
    }

    fn why(_: &View, fault: &Fault) -> Message {
        coach::why(fault.taken, fault.best)
    }

    fn theme(id: &str) -> Message {
        themes::name(id)
    }

    fn account(totals: &Totals) -> Message {
        let [luck, cost] = [totals.luck.abs(), totals.mistakes].map(|points| Decimal::new(points, 1));
        coach::account(totals.luck < 0.0, luck, cost)
    }

    fn measure() -> Message {
        coach::measure()
    }

    fn unit() -> Message {
        coach::unit()
    }

    fn amount(hedge: &str, amount: Decimal) -> Message {
        coach::amount(hedge, amount)
    }
}
