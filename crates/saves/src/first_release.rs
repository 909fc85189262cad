//! What the first release stored: its saves, best scores, streaks and archive.
//!
//! Its saves in local storage are read as copies like any others, and leave it by the same rule.

use crate::{
    Day, Details, Device, GameKind, Now, Origin, Save, Unreadable, Versions,
    device::{self, Key},
    save::{format_of, unseal},
};

/// The key of the row that is there while the first release's archive has yet to be read.
pub const ARCHIVE_WAITS: &str = "archive waits";

/// What the first release's database holds, by key. Its reviews are left out: they are worked out again.
#[derive(Debug, Clone, Default)]
pub struct Archive {
    /// Its games, as JSON.
    pub games: Vec<(String, String)>,
    /// Its accuracies.
    pub accuracies: Vec<(String, f64)>,
}

/// The numbers at the start of a text, each with a space after it, and the rest.
fn numbers<const N: usize>(mut text: &str) -> Option<([u64; N], &str)> {
    let mut numbers = [0; N];
    for number in &mut numbers {
        let (digits, rest) = text.split_once(' ')?;
        (*number, text) = (digits.parse().ok()?, rest);
    }
    Some((numbers, text))
}

/// Reads a `tgs1` head and its chunks.
pub(crate) fn read_save(
    device: &dyn Device,
    kind: &GameKind,
    id: &str,
    head: &str,
) -> Result<Save, Unreadable> {
    let fields = || {
        let ([_revision, started, updated, day, assisted, over, score, place, chunks], rest) =
            numbers(unseal(head)?.strip_prefix("tgs1 ")?)?;
        let (tail, draft) = rest.strip_prefix(id)?.strip_prefix(' ')?.split_once(' ')?;
        let line = (kind.join)(&device::chunks(device, kind.slug, id, chunks as usize)?, tail)?;
        let day = Day::new(day as u32)?;
        // That release saved a game that was only looked at, and wrote Yahtzee's lack of a hold as zeros.
        let is_blank = line.length == 0 && draft.bytes().all(|byte| byte == b'0');
        let details = Details {
            versions: Versions::of_first_release(id, updated),
            started,
            origin: if line.daily.is_some() { Origin::Daily } else { Origin::Fresh },
            assisted: assisted > 0,
            unaided: if assisted > 0 { 0 } else { score },
            on_day: line.daily == Some(day),
            draft: if is_blank { "" } else { draft }.to_owned(),
            ..Details::new(Now { time: updated, day })
        };
        Some(Save {
            id: id.to_owned(),
            details,
            game: kind.slug.to_owned(),
            options: line.options,
            seed: line.seed,
            daily: line.daily,
            record: line.record,
            length: line.length,
            place: place as usize,
            over: over > 0,
            score,
            summary: None,
            deleted: false,
        })
    };
    fields().ok_or(if format_of(head) > Some(1) { Unreadable::Newer } else { Unreadable::Damaged })
}

/// The best score that it noted for these options. Its assisted games do not say how far they got without help.
pub(crate) fn best(device: &dyn Device, slug: &str, options: &str) -> u64 {
    device.get(&Key::FirstReleaseBest.of(slug, options)).and_then(|text| text.parse().ok()).unwrap_or(0)
}

/// The days of the streak that it showed on the hub, and any that came with a file. The games of some may be gone.
pub(crate) fn streak_days(device: &dyn Device, slug: &str) -> Vec<Day> {
    let listed = device.get(&Key::CarriedDays.of(slug, "")).unwrap_or_default();
    let mut days: Vec<_> = listed.split(' ').filter_map(|day| Day::new(day.parse().ok()?)).collect();
    let note = device.get(&Key::FirstReleaseDaily.of(slug, "")).unwrap_or_default();
    if let Some(([day, over, _score, before], _id)) = numbers(&note) {
        let backwards = std::iter::successors(Day::new(day as u32), |day| day.previous());
        days.extend(backwards.take((before as usize).saturating_add(1)).skip(usize::from(over == 0)));
    }
    days
}

/// Replaces all that [`streak_days`] gives.
pub(crate) fn set_streak_days(device: &dyn Device, slug: &str, days: &[Day]) {
    let text: Vec<_> = days.iter().map(|day| day.number().to_string()).collect();
    if device.set(&Key::CarriedDays.of(slug, ""), &text.join(" ")).is_ok() {
        device.remove(&Key::FirstReleaseDaily.of(slug, ""));
    }
}
