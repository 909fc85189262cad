//! The settings as they are stored: a query of what has been chosen, so that any which a later release adds are kept.

use crate::Device;

/// Where they are in local storage. `www/appearance.js` reads the theme from there too, before the first paint.
pub const KEY: &str = "tinygames:settings";
/// Far more than a table's names take.
const LONGEST: usize = 4000;

fn pairs(query: &str) -> impl Iterator<Item = (&str, &str)> {
    query.split('&').filter_map(|pair| pair.split_once('=')).filter(|(name, _)| *name != "v")
}

/// The value that has been chosen for a setting, if one has.
pub fn get<'a>(query: &'a str, name: &str) -> Option<&'a str> {
    pairs(query).find(|pair| pair.0 == name).map(|pair| pair.1)
}

/// The query with one setting changed.
pub fn with(query: &str, name: &str, value: &str) -> String {
    let kept = pairs(query).filter(|pair| pair.0 != name).chain([(name, value)]);
    kept.fold("v=1".to_owned(), |query, (name, value)| format!("{query}&{name}={value}"))
}

/// Takes from a file's settings each that has not been chosen on this device. Gives how many that was.
pub(crate) fn import(device: &dyn Device, theirs: &str) -> usize {
    let (mut ours, mut taken) = (device.get(KEY).unwrap_or_default(), 0);
    for (name, value) in pairs(theirs).take_while(|_| theirs.len() <= LONGEST) {
        if get(&ours, name).is_none() && ours.len() + name.len() + value.len() <= LONGEST {
            (ours, taken) = (with(&ours, name, value), taken + 1);
        }
    }
    if taken > 0 && device.set(KEY, &ours).is_ok() { taken } else { 0 }
}
