//! The wording of Chute.

use tinygames_coach::{
    games::chute::{Effect, Fault, Margin, Reason},
    review::Totals,
};
use tinygames_core::{
    Chute, Preset, Summary,
    chute::{Column, NoSuchColumn, View},
    options::Spec,
};

use crate::{
    Decimal, Explained, Message, Worded, chute as words, chute_coach as coach, chute_themes as themes,
};

fn number(column: Column) -> usize {
    column.index() + 1
}

fn drops(amount: f64) -> u64 {
    amount.round() as u64
}

impl Worded for Chute {
    fn refusal(illegal: &NoSuchColumn) -> Message {
        words::no_such_column(number(illegal.column), illegal.columns)
    }

    fn impossible(fault: &Self::Impossible) -> Message {
        super::impossible::chute(fault)
    }

    fn summary(summary: Summary) -> Message {
        words::summary(summary.count, summary.tally.amount)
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

    fn option_value(spec: &Spec, value: u32) -> Message {
        spec.word(value).map_or_else(|| Message::number(value), words::option_word)
    }

    fn option_change(spec: &Spec, value: Message) -> Message {
        words::option_change(spec.name, value)
    }

    fn figure_label() -> Message {
        words::figure_label()
    }
}

impl Explained for Chute {
    fn label(_: &View, column: Column) -> Message {
        crate::rules::column(number(column))
    }

    fn reason(view: &View, reason: &Reason) -> Message {
        let Reason::Drop { best, effect, margin } = *reason else { return coach::no_room() };
        let (effect, links, block) = match effect {
            Effect::Joins { links, made } => ("joins", links, made),
            Effect::Prepares { links } => ("prepares", links, view.next),
            Effect::Rests { on: Some(top) } => ("rests", 0, top),
            Effect::Rests { on: None } => ("floor", 0, view.hand),
        };
        let (margin, other, lead) = match margin {
            Margin::OnlyMove => ("only", best, 0.0),
            Margin::Level(other) => ("level", other, 0.0),
            Margin::Ahead(other, lead) => ("ahead", other, lead),
        };
        coach::reason(number(best), view.hand, effect, links, block, margin, number(other), drops(lead))
    }

    fn why(view: &View, fault: &Fault) -> Message {
        coach::why(Self::label(view, fault.played), Self::label(view, fault.best))
    }

    fn theme(id: &str) -> Message {
        themes::name(id)
    }

    fn account(totals: &Totals) -> Message {
        let Totals { baseline, luck, mistakes } = *totals;
        // Each choice is judged on its own, so many poor ones can add up to more than there was to lose.
        let won_back = mistakes > baseline + luck;
        coach::expectation(drops(baseline)).then(coach::account(
            luck.round() < 0.0,
            drops(luck.abs()),
            drops(mistakes),
            won_back,
        ))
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
