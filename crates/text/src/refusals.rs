//! The errors of the rules and the coach, each as whole sentences.

use tinygames_coach::BadView;
use tinygames_core::{
    AnyIllegal, Ending, Malformed, OptionError, RecordError, Refusal, each_game, options::Allowed,
    position::CommonFault, record::Alteration,
};

use crate::{Message, Worded, coach, position, rules};

impl From<&OptionError> for Message {
    fn from(error: &OptionError) -> Self {
        match error {
            OptionError::Unknown { given, game, known } => {
                let names = known.iter().map(|spec| spec.name).chain(["seed"]);
                rules::unknown_option(given.as_str(), game, names.map(Self::verbatim).collect())
            }
            OptionError::BadValue { name, allowed, given } => match *allowed {
                Allowed::Range(least, most) if *name == "seed" => {
                    rules::bad_seed(least, most, given.as_str())
                }
                Allowed::Range(least, most) => rules::option_out_of_range(name, least, most, given.as_str()),
                Allowed::PowersOfTwo(least, most) => {
                    rules::option_not_a_power(name, least, most, given.as_str())
                }
                Allowed::Words(words) => {
                    rules::option_not_a_word(name, words.iter().map(Self::verbatim).collect(), given.as_str())
                }
            },
        }
    }
}

impl From<&RecordError> for Message {
    fn from(error: &RecordError) -> Self {
        match error {
            RecordError::NotARecord(given) => rules::not_a_record(given.as_str()),
            RecordError::Newer(format) => rules::record_newer(*format),
            RecordError::Cut => rules::record_cut(),
            RecordError::Altered(how) => rules::record_altered(match how {
                Alteration::TooManyOptions => "options",
                Alteration::WrongLength => "length",
                Alteration::NotAMove => "move",
                Alteration::NotAPosition => return rules::record_impossible(),
                Alteration::NotSeeded => return rules::record_not_seeded(),
                Alteration::NotATable => "seats",
                Alteration::BadCount => "count",
                Alteration::TrailingText => "trailing",
                Alteration::BadChecksum => "checksum",
            }),
            RecordError::TooLong => rules::record_too_long(),
            RecordError::TextTooLong => rules::text_too_long(),
            RecordError::OtherGame { found, wanted } => rules::record_other_game(found.as_str(), wanted),
            RecordError::BadOption(cause) => rules::record_bad_option().then(cause.into()),
            RecordError::Refused { number, cause } => rules::record_refused(*number).then(match cause {
                Refusal::Over(ending) => rules::already_over(*ending == Ending::MoveLimit),
                Refusal::Illegal(illegal) => illegal.into(),
            }),
            RecordError::Position(_) => rules::record_impossible(),
            RecordError::Chance { number, .. } => {
                rules::record_refused(*number).then(rules::impossible_chance())
            }
        }
    }
}

impl From<&AnyIllegal> for Message {
    fn from(illegal: &AnyIllegal) -> Self {
        each_game!(G => illegal.downcast_ref().map(G::refusal))
            .into_iter()
            .flatten()
            .next()
            .unwrap_or_default()
    }
}

impl From<CommonFault> for Message {
    fn from(fault: CommonFault) -> Self {
        match fault {
            CommonFault::EndingInPlay => position::ending_in_play(),
            CommonFault::TooHigh { most, .. } => position::too_high(most),
        }
    }
}

/// The error goes on to describe the text form of moves, which nobody types on a page.
impl From<&Malformed> for Message {
    fn from(error: &Malformed) -> Self {
        rules::not_a_move(error.given().as_str())
    }
}

/// The error's own text is for the programmer who made the view by hand.
impl From<&BadView> for Message {
    fn from(_: &BadView) -> Self {
        coach::impossible_position()
    }
}
