//! What each game provides in order to be spoken of.

use tinygames_core::{
    ChanceError, Ending, Game, GivenError, Options, Preset, Refusal, Summary, options::Spec,
};

use crate::{Message, position, rules};

/// The words for a game's rules and options. They are in the game's own file of the catalogue.
pub trait Worded: Game {
    /// The game's name. In English it is [`Game::TITLE`].
    fn title() -> Message;

    /// Why a move is not allowed, as a sentence.
    fn refusal(illegal: &Self::Illegal) -> Message;

    /// Why a position or a chance could not be, as a sentence to stand beside the fields at fault.
    /// A game that has an editor gives its own, from `<game>-position.ftl`.
    fn impossible(_fault: &Self::Impossible) -> Message {
        rules::record_impossible()
    }

    /// A sentence that sums up the play and spoils nothing: `Largest tile 512, 300 moves.`
    fn summary(summary: Summary) -> Message;

    /// A preset's name: `Rush`.
    fn preset_name(preset: &Preset) -> Message;

    /// A few words on how a preset plays.
    fn preset_note(preset: &Preset) -> Message;

    /// An option's label in a form: `Board size`.
    fn option_label(spec: &Spec) -> Message;

    /// One of an option's values. A game that has words among them gives its own.
    fn option_value(_spec: &Spec, value: u32) -> Message {
        Message::number(value)
    }

    /// The same, as a choice in a form, where it should say what it means: `4 × 4`.
    fn option_choice(spec: &Spec, value: u32) -> Message {
        Self::option_value(spec, value)
    }

    /// What a player should know before starting with these options, if anything.
    fn caution(_options: Options<Self>) -> Message {
        Message::default()
    }

    /// An option with its [`Worded::option_value`], for a list of changes: `rows 5`.
    fn option_change(spec: &Spec, value: Message) -> Message;

    /// The name of the game's own statistic.
    fn figure_label() -> Message;

    /// The preset's name, or else the changes from the defaults: `5 rows, wide deal`.
    fn options_name(options: Options<Self>) -> Message {
        if let Some(preset) = options.as_preset() {
            return Self::preset_name(preset);
        }
        Self::listed_options(options, |spec, value| value != spec.default)
    }

    /// Those options that are wanted, each in words.
    fn listed_options(options: Options<Self>, is_wanted: impl Fn(&Spec, u32) -> bool) -> Message {
        let wanted = options.entries().filter(|(spec, value)| is_wanted(spec, *value));
        rules::changed_options(
            wanted.map(|(spec, value)| Self::option_change(spec, Self::option_value(spec, value))).collect(),
        )
    }

    /// As [`Worded::refusal`], where the cause may also be that the game is over.
    fn refused(refusal: &Refusal<Self::Illegal>) -> Message {
        match refusal {
            Refusal::Over(ending) => rules::already_over(*ending == Ending::MoveLimit),
            Refusal::Illegal(illegal) => Self::refusal(illegal),
        }
    }

    /// Why a move was not made with the chance that was given.
    fn chance_refused(error: &GivenError<Self>) -> Message {
        match error {
            ChanceError::Refused(refusal) => Self::refused(refusal),
            ChanceError::NotMet => position::no_chance(),
            ChanceError::Impossible(fault) => Self::impossible(fault),
        }
    }
}
