//! Long work in short slices, any of which the coach may refuse.

use tinygames_coach::{BadView, Clock, Coach, View};
use tinygames_text::Message;

/// The milliseconds of work after which a long task reports, and lets other questions in.
pub const SLICE: f64 = 50.0;

pub(super) fn refused(error: BadView) -> Message {
    Message::from(&error)
}

pub(super) fn percent(share: f32) -> u8 {
    (100.0 * share) as u8
}

/// One slice of the work that a view needs first. Gives how many percent are done, or `None` once it all is.
pub(super) fn prepare<C: Coach>(coach: &mut C, view: &View<C>, clock: Clock) -> Result<Option<u8>, BadView> {
    let until = clock() + SLICE;
    loop {
        let done = coach.prepare(view)?;
        if done >= 1.0 || clock() >= until {
            return Ok((done < 1.0).then_some(percent(done)));
        }
    }
}
