//! Chooses each game's messages from the figures of its rules and its coach.

/// The methods of [`Worded`](crate::Worded) that every game answers with the message of the same name in its own file.
macro_rules! standard_words {
    ($words:ident) => {
        fn title() -> Message {
            $words::title()
        }

        fn preset_name(preset: &tinygames_core::Preset) -> Message {
            $words::preset_name(preset.key)
        }

        fn preset_note(preset: &tinygames_core::Preset) -> Message {
            $words::preset_note(preset.key)
        }

        fn option_label(spec: &tinygames_core::options::Spec) -> Message {
            $words::option_label(spec.name)
        }

        fn option_change(spec: &tinygames_core::options::Spec, value: Message) -> Message {
            $words::option_change(spec.name, value)
        }

        fn figure_label() -> Message {
            $words::figure_label()
        }
    };
}

/// [`Explained::chapter`](crate::Explained::chapter), from the game's `-course` file.
macro_rules! chapter_words {
    ($words:ident) => {
        fn chapter(id: &str) -> crate::ChapterWords {
            crate::ChapterWords {
                title: $words::title(id),
                idea: $words::idea(id),
                example: $words::example(id),
            }
        }
    };
}

mod chute;
pub mod codebreak;

mod lasting;
mod twenty48;
pub mod yahtzee;
