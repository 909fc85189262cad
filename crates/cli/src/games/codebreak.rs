//! Codebreak.

use tinygames_core::{
    Codebreak, Excerpt,
    codebreak::{Code, Event, Guess, View, possible},
    counted,
};
use tinygames_text::{Message, Reason, codebreak_coach, wording};

use super::{Playable, Unread};
use crate::{
    adviser::Adviser,
    coaching,
    paint::{self, BLACK, WHITE},
};

/// The ground and ink of each colour.
const PAINTS: [(u8, u8); Code::MOST_COLOURS as usize] = [
    (160, WHITE),
    (220, BLACK),
    (28, WHITE),
    (26, WHITE),
    (92, WHITE),
    (208, BLACK),
    (44, BLACK),
    (213, BLACK),
];
/// The most codes that a list shows.
const LISTED: usize = 60;

fn name(colour: u8) -> String {
    wording::codebreak::colour(colour).into()
}

fn initial(colour: u8) -> String {
    name(colour).chars().take(1).collect()
}

fn pegs(code: &Code) -> String {
    let peg = |&colour: &u8| paint::chip(PAINTS[usize::from(colour - 1)], format!(" {} ", initial(colour)));
    code.pegs().iter().map(peg).collect::<Vec<_>>().join(" ")
}

fn initials(code: &Code) -> String {
    code.pegs().iter().copied().map(initial).collect()
}

fn clue_in_words(guess: &Guess) -> String {
    format!("{} black, {} white", guess.black, guess.white)
}

fn row(number: usize, guess: &Guess) -> String {
    let marks = "●".repeat(guess.black.into()) + &"○".repeat(guess.white.into());
    let marks = format!("{marks:·<width$}", width = guess.code.pegs().len());
    format!(
        "{number:>2}  {}  {}  {}",
        pegs(&guess.code),
        paint::bold(marks),
        paint::dim(clue_in_words(guess))
    )
}

/// The colour, from 1, whose name starts with these letters.
fn colour_named(letters: &str) -> Option<u8> {
    (1..=Code::MOST_COLOURS).find(|&colour| name(colour).to_lowercase().starts_with(letters))
}

/// A word's colours: one if it is a name, or else one for each digit or initial.
fn colours_in(word: &str) -> Option<Vec<u8>> {
    let single = |c: char| c.to_digit(10).map(|digit| digit as u8).or_else(|| colour_named(&c.to_string()));
    colour_named(word).map(|colour| vec![colour]).or_else(|| word.chars().map(single).collect())
}

/// A code that this board has.
fn read_code(view: &View, text: &str) -> Result<Code, Unread> {
    let words =
        text.split(|c: char| c.is_whitespace() || matches!(c, ',' | '-')).filter(|word| !word.is_empty());
    let colours = words.map(colours_in).collect::<Option<Vec<_>>>().ok_or(None)?.concat();
    let (pegs, most) = (view.options.pegs(), view.options.colours());
    if colours.is_empty() {
        return Err(None);
    }
    if colours.len() != pegs {
        return Err(Some(format!("a guess needs {pegs} pegs, not {}", colours.len())));
    }
    Code::new(&colours).filter(|code| view.options.check(code).is_ok()).ok_or_else(|| {
        let initials: String = (1..=most).map(initial).collect();
        Some(format!(
            "{} has a colour that this board lacks: use 1 to {most}, or {initials}",
            Excerpt::of(text)
        ))
    })
}

fn list_possible(view: &View) -> String {
    let codes: Vec<_> =
        possible(&view.options, &view.guesses).take(LISTED).map(|code| initials(&code)).collect();
    let mut lines = vec![format!("{} every clue:", counted(view.possible.into(), "code fits", "codes fit"))];
    lines.extend(codes.chunks(10).map(|codes| format!("  {}", codes.join(" "))));
    if view.possible as usize > LISTED {
        lines.push(format!("  and {} more", view.possible as usize - LISTED));
    }
    lines.join("\n")
}

/// Whether a code could be the secret, and if not, the first clue against it.
fn check(view: &View, code: &Code) -> String {
    match view.guesses.iter().enumerate().find(|(_, guess)| !guess.allows(code)) {
        Some((place, guess)) => format!(
            "{} cannot be the code: guess {} would have earned {}, not {}.",
            initials(code),
            place + 1,
            clue_in_words(&Guess::against(code, guess.code)),
            clue_in_words(guess),
        ),
        None => format!("{} fits every clue.", initials(code)),
    }
}

impl Playable for Codebreak {
    const ABOUT: &str = "Find a hidden row of colours from the clues";
    const NUDGE: &str = "Guess with a digit or an initial for each peg.";
    const HELP: &str = "\
Find the hidden code, in which colours may repeat. A guess earns a black ● for
each peg of the right colour in the right place, and a white ○ for each other
peg of a right colour. Cracking a code pays 1, and 1 for each try left.

Moves, one a line:
  1123        guess by the colours' numbers
  rryg        or by their initials, or their names: red red yellow green

Questions, which cost no try:
  possible    list the codes that fit every clue
  check rryg  whether a code fits, and which clue rules it out";
    // Enough for the longest run that has a limit: 99 codes.
    const SELFPLAY_MOVES: usize = 1_000;

    fn adviser() -> Box<dyn Adviser<Self>> {
        coaching::adviser()
    }

    fn draw(view: &View) -> String {
        let mut lines: Vec<_> = (1..).zip(&view.guesses).map(|(number, guess)| row(number, guess)).collect();
        let tries_left = (view.options.tries() - view.guesses.len()) as u64;
        let of_codes = view.options.codes().map(|codes| format!(" of {codes}")).unwrap_or_default();
        let standing = format!("Score {}, cracked {}{of_codes}", view.score, view.cracked);
        if let Some(secret) = &view.secret {
            lines.push(format!("    {}  was the code", pegs(secret)));
            lines.push(format!("{standing}."));
        } else {
            let holes = vec![" _ "; view.options.pegs()].join(" ");
            lines.push(paint::dim(format!("{:>2}  {holes}", view.guesses.len() + 1)));
            let codes = counted(view.possible.into(), "code", "codes");
            lines
                .push(format!("{standing}. {} left, {codes} possible.", counted(tries_left, "try", "tries")));
        }
        lines.join("\n")
    }

    fn read(view: &View, line: &str) -> Result<Code, Unread> {
        // A hint writes a guess twice, as in `Guess RRYG (1123)`.
        let code = line.strip_prefix("guess ").unwrap_or(line);
        read_code(view, code.split_once(" (").map_or(code, |(first, _)| first))
    }

    fn narrate(before: &View, events: &[Event]) -> Vec<String> {
        let [Event::Guessed { code, .. }, Event::Cracked { points }, after] = events else {
            return Vec::new();
        };
        let guesses = counted(before.guesses.len() as u64 + 1, "guess", "guesses");
        let next = if matches!(after, Event::Dealt { .. }) { " Here is a new code." } else { "" };
        vec![paint::good(format!("Cracked {} in {guesses}: +{points}.{next}", initials(code)))]
    }

    /// Pegs here bear initials, so a guess has those as well as its digits: `Guess RRYG (1123)`.
    fn move_label(_: &View, code: Code) -> Message {
        codebreak_coach::guess(&format!("{} ({code})", initials(&code)))
    }

    fn hint(view: &View, reason: &Reason<Self>) -> Message {
        wording::codebreak::labelled_reason(Self::move_label(view, reason.best), reason)
    }

    fn cue(view: &View) -> Option<String> {
        let colours = (1..=view.options.colours()).zip(PAINTS);
        let key = colours.map(|(colour, paint)| paint::chip(paint, format!("{colour} {}", name(colour))));
        Some(key.collect::<Vec<_>>().join("  "))
    }

    fn answer(view: &View, line: &str) -> Option<String> {
        if matches!(line, "possible" | "list") {
            return Some(list_possible(view));
        }
        Some(match read_code(view, line.strip_prefix("check")?.trim()) {
            Ok(code) => paint::wrap(&check(view, &code)),
            Err(cause) => paint::sentence(cause.as_deref().unwrap_or("put a code after check")),
        })
    }
}
