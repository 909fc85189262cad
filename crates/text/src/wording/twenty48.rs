//! The wording of 2048.

use tinygames_coach::{
    Coach, Coached,
    games::twenty48::{Corner, Fault, Margin, Reason},
    review::Totals,
};
use tinygames_core::{
    Preset, Summary, Twenty48,
    options::Spec,
    twenty48::{Blocked, Direction, View},
};

use crate::{
    Decimal, Explained, Message, Worded, twenty48 as words, twenty48_coach as coach,
    twenty48_themes as themes,
};

impl Worded for Twenty48 {
    fn refusal(Blocked(direction): &Blocked) -> Message {
        words::blocked(direction.name())
    }

    fn impossible(fault: &Self::Impossible) -> Message {
        super::impossible::twenty48(fault)
    }

    fn summary(summary: Summary) -> Message {
        words::summary(summary.tally.amount, summary.count)
    }

    fn preset_name(preset: &Preset) -> Message {
        words::preset_name(preset.key)
    }

    fn preset_note(preset: &Preset) -> Message {
        words::preset_note(preset.key)
    }

    fn option_label(spec: &Spec) -> Message {
        words::option_label(spec.name)
    }

    fn option_change(spec: &Spec, value: Message) -> Message {
        words::option_change(spec.name, value)
    }

    fn figure_label() -> Message {
        words::figure_label()
    }
}

impl Explained for Twenty48 {
    fn label(_: &View, direction: Direction) -> Message {
        words::slide(direction.name())
    }

    fn reason(view: &View, reason: &Reason) -> Message {
        let (corner, largest) = match reason.corner {
            None => ("none", 0),
            Some((Corner::Made, tile)) => ("made", tile.value()),
            Some((Corner::Kept, tile)) => ("kept", tile.value()),
            Some((Corner::Reached, tile)) => ("reached", tile.value()),
        };
        let (margin, other, figure) = match reason.margin {
            Margin::OnlyMove => ("only", reason.best, 0.0),
            Margin::Riskier(other, chance) => ("riskier", other, 100.0 * chance),
            Margin::Level(other) => ("level", other, 0.0),
            Margin::Ahead(other, lead) => ("ahead", other, lead),
        };
        coach::reason(
            Self::label(view, reason.best),
            reason.made.len(),
            reason.made.first().map_or(0, |tile| tile.value()),
            reason.free,
            corner,
            largest,
            margin,
            coach::direction(other.name()),
            Decimal::new(figure, 0),
            Decimal::new(figure, <Self as Coached>::Coach::SCALE.decimals),
        )
    }

    fn why(view: &View, fault: &Fault) -> Message {
        coach::why(Self::label(view, fault.played), Self::label(view, fault.best))
    }

    fn theme(id: &str) -> Message {
        themes::name(id)
    }

    fn account(totals: &Totals) -> Message {
        let [luck, cost] = [totals.luck.abs(), totals.mistakes].map(|value| Decimal::new(value, 0));
        coach::account(totals.luck.round() < 0.0, luck, cost)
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
