//! The milestones that stored games have reached. Nothing is stored of them, so old games count as new ones do.

use tinygames_core::{Game, History, Options, milestone::Milestone};

use crate::{Save, Setup};

/// Whether a game with these options can reach any. With options of one's own, most would be trivial.
pub fn are_offered<G: Game>(options: Options<G>) -> bool {
    options.as_preset().is_some()
}

/// The first of these games to reach a milestone without help. They are listed with the last played first.
pub fn first_to_reach<'a, G: Game>(milestone: &Milestone<G>, saves: &[&'a Save]) -> Option<&'a Save> {
    let presets = Vec::from_iter(
        G::PRESETS.iter().map(|preset| Setup::of(Options::<G>::preset(preset.options)).query()),
    );
    let may_have = |save: &&Save| {
        save.counts()
            && presets.contains(&save.options)
            && save.summary.is_none_or(|summary| milestone.may_be_reached(save.score, summary))
    };
    saves
        .iter()
        .copied()
        .rev()
        .filter(may_have)
        .find(|save| before_help::<G>(save).is_some_and(|history| history.game().has_reached(milestone)))
}

/// A game as far as it had got without help.
fn before_help<G: Game>(save: &Save) -> Option<History<G>> {
    let mut history = save.history::<G>()?;
    if save.is_assisted() {
        // The move at which help came is not stored, only the score by then. So this stops as soon as that is reached.
        let played = history.moves().len();
        history.seek(0);
        while history.game().score() < save.details.unaided
            && history.moves().len() < played
            && history.redo()
        {}
    }
    Some(history)
}
