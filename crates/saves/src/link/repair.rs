//! Undoes what mail, chat programs, redirectors and keyboards do to a link.

use percent_encoding::percent_decode_str;
use tinygames_core::record;

/// How many times over a link may have been escaped.
const LAYERS: usize = 4;

/// The text with digits of other scripts written as ASCII.
pub fn plain_digits(text: &str) -> String {
    /// The zeros of Arabic, Persian, Thai, Lao, Tibetan, Myanmar, Khmer and full-width digits.
    const ZEROS: [u32; 8] = [0x660, 0x6f0, 0xe50, 0xed0, 0xf20, 0x1040, 0x17e0, 0xff10];
    let plain = |c: char| {
        // The scripts of India and Sri Lanka have their zero at the same offset in ten blocks in a row.
        let zeros = ZEROS.into_iter().chain((0..10).map(|block| 0x966 + 0x80 * block));
        zeros.filter_map(|zero| char::from_digit(u32::from(c).checked_sub(zero)?, 10)).next().unwrap_or(c)
    };
    text.chars().map(|c| if c.is_ascii() { c } else { plain(c) }).collect()
}

/// A record or a table, escaped so that no chat program takes a part of it for markup or for a dash.
pub(super) fn guarded(text: &str) -> String {
    text.replace('_', "%5F").replace("--", "-%2D")
}

/// Undoes `%20` and the like, once.
pub(super) fn percent_decoded(text: &str) -> String {
    percent_decode_str(text).decode_utf8_lossy().into_owned()
}

/// The text as it was before it was escaped for a URL or for HTML.
pub(super) fn unescaped(text: &str) -> String {
    (0..LAYERS).fold(text.to_owned(), |text, _| percent_decoded(&text).replace("&amp;", "&"))
}

/// As [`unescaped`], but only as far as it takes for `mark` to show.
pub(super) fn unescaped_until(text: &str, mark: &str) -> String {
    (0..LAYERS).fold(text.to_owned(), |text, _| match text.replace("&amp;", "&") {
        text if text.contains(mark) => text,
        text => percent_decoded(&text),
    })
}

/// The text in pieces. Each but the first starts with one of `names` that follows one of `marks` and has a value, escaped or not.
pub(super) fn split_before<'a>(text: &'a str, marks: &[&str], names: &[&str]) -> Vec<&'a str> {
    /// The most bytes that an escaped mark takes.
    const NEAR: usize = 16;
    let is_start = |&(at, name): &(usize, &str)| {
        let end = at + name.len();
        let cut = |place: usize| (0..=place).rfind(|&place| text.is_char_boundary(place)).unwrap_or(0);
        let [before, after] = [cut(at.saturating_sub(NEAR))..at, end..cut(end + NEAR)];
        unescaped(&text[after]).starts_with('=')
            && marks.iter().any(|mark| unescaped(&text[before.clone()]).ends_with(mark))
    };
    let starts = names.iter().flat_map(|name| text.match_indices(name)).filter(is_start).map(|(at, _)| at);
    let mut bounds = Vec::from_iter(starts.chain([0, text.len()]));
    bounds.sort_unstable();
    bounds.windows(2).map(|pair| &text[pair[0]..pair[1]]).collect()
}

/// The words of a name or a value, each without the punctuation that closes it, and without a mail's quote marks.
pub(super) fn words(text: &str) -> Vec<String> {
    let text = plain_digits(text);
    let mut words = Vec::new();
    for word in text.split(|c: char| c.is_whitespace() || c == '+') {
        let word: String = word.trim_start_matches('>').chars().filter(|&c| !record::is_filler(c)).collect();
        let bare = word.trim_end_matches(|c: char| !c.is_ascii_alphanumeric());
        if !bare.is_empty() || words.is_empty() && !word.is_empty() {
            words.push(if bare.is_empty() { &word } else { bare }.to_owned());
        }
    }
    words
}

/// Whether a name in a query is of the kind that other sites add to every link, and the player had no part in.
pub(super) fn is_foreign_tag(name: &str) -> bool {
    const NAMES: &str = "ref referrer referer source src from via share shared feature campaign medium context \
                         igsh trk spm scm ust usg rlz amp app mkt";
    name.len() <= 2 || name.contains('_') || name.ends_with("id") || NAMES.split(' ').any(|tag| tag == name)
}

/// The text without spaces, invisible marks and the quote marks of a mail.
pub(super) fn squeezed(text: &str) -> String {
    text.chars().filter(|&c| c != '>' && !record::is_filler(c)).collect()
}

/// The record that follows a link's `=`. A link that is cut just there has a cut record, and not none.
pub(super) fn linked_record(text: &str) -> String {
    without_what_follows(if text.is_empty() { "t" } else { text })
}

/// The record in a text that has no link. If there is none, it is the text, for the error to quote.
/// `None` if there is another that differs.
pub(super) fn record_in(text: &str) -> Option<String> {
    let text = squeezed(text);
    // It looks no further than the digits, or megabytes with no dot would be read once for each `tg` in them.
    let is_start = |rest: &&str| {
        let after = rest[2..].trim_start_matches(|c: char| c.is_ascii_digit());
        after.starts_with('.') && after.len() < rest.len() - 2
    };
    let first_in = |text| str::match_indices(text, "tg").map(|(at, _)| &text[at..]).find(is_start);
    let start = first_in(&text).unwrap_or(&text);
    let record = without_what_follows(start);
    let next = first_in(&start[record.len()..]).map(without_what_follows);
    next.is_none_or(|next| next == record || record::slug_of(&next).is_err()).then_some(record)
}

/// A record ends with its checksum. What is cut off wrongly, that checksum catches.
fn without_what_follows(text: &str) -> String {
    let last_dot = text.match_indices('.').nth(record::fields_before_checksum(text) - 1);
    let end = last_dot.map(|(dot, _)| dot + 1 + record::CHECKSUM_DIGITS);
    end.and_then(|end| text.get(..end)).unwrap_or(text).to_owned()
}

/// The game whose page a text links to, and the text from that link's `?` on.
pub(super) fn query_in(text: &str, slugs: &[&'static str]) -> Option<(&'static str, String)> {
    let mut pieces = vec![text.to_owned()];
    for _ in 0..LAYERS {
        if let Some(found) = pieces.iter().find_map(|piece| plain_query_in(piece, slugs)) {
            return Some(found);
        }
        // A redirector holds the link, escaped, as one part of a query of its own.
        pieces = pieces.iter().flat_map(|piece| piece.split('&')).map(percent_decoded).collect();
    }
    None
}

fn plain_query_in(text: &str, slugs: &[&'static str]) -> Option<(&'static str, String)> {
    /// Far more than a slug and a file's name take, however they are broken up.
    const NEAR: usize = 200;
    text.rmatch_indices('?').find_map(|(at, _)| {
        let near = text[..at].char_indices().rev().nth(NEAR).map_or(0, |(start, _)| start);
        let path = squeezed(&text[near..at]);
        let folder = path.trim_end_matches("index.html").trim_end_matches('/');
        // Another game's slug may end with this one.
        let is_named = |slug: &&str| {
            let before = folder.strip_suffix(slug);
            before.is_some_and(|before| before.ends_with('/') || !before.contains('/') && folder != path)
        };
        Some((slugs.iter().copied().find(is_named)?, text[at..].to_owned()))
    })
}
