//! The play loop for several seats that take turns.

use anyhow::{Context, Result, bail, ensure};
use tinygames_coach::{Budget, opponent};
use tinygames_core::{
    Seed,
    table::{Level, Name, Player, SEATS, Seat, Table},
    whole_number,
};
use tinygames_text::{Roster, display_width};

use crate::{
    coaching,
    console::Console,
    games::Playable,
    paint::{self, sentence},
    play,
};

const COMMANDS: &str = "\
Commands:
  hint    the coach's best moves
  undo    take back the last move that a person made
  board   show the game again
  record  the table so far, as one line to keep or share
  review  each seat's accuracy and luck so far
  again   a rematch, which the next seat starts
  help    this text
  q       quit";

const AT_THE_END: &str = "Type review, undo, again or q.";

/// Reads `--players`: a number of people, or names and levels between commas.
pub fn players(text: &str) -> Result<Vec<Player>> {
    let player = |word: &str| match Level::named(&word.trim().to_lowercase()) {
        Some(level) => Ok(Player::computer(level)),
        None => Name::new(word)
            .map(Player::person)
            .with_context(|| format!("a name can have at most {} characters", Name::LONGEST)),
    };
    let count = whole_number(text).map_or(text.split(',').count(), |count| count as usize);
    ensure!(SEATS.contains(&count), "a table has from {} to {} seats", SEATS.start(), SEATS.end());
    if text.contains(',') {
        text.split(',').map(player).collect()
    } else {
        Ok(vec![Player::default(); count])
    }
}

/// Plays until the players quit or the input ends.
pub fn run<G: Playable>(table: Table<G>, console: &mut Console) -> Result<()> {
    if table.is_duel() {
        bail!("this is a duel, which only a browser plays");
    }
    let mut host = Host { table, coach: G::Coach::default(), console };
    let outcome = host.converse();
    // Also after an error, which must not cost the players their game.
    let put_away = host.put_away();
    outcome.and(put_away)
}

struct Host<'a, G: Playable> {
    table: Table<G>,
    coach: G::Coach,
    console: &'a mut Console,
}

impl<G: Playable> Host<'_, G> {
    fn seat(&self) -> &Seat<G> {
        &self.table.seats()[self.table.turn()]
    }

    fn roster(&self) -> Roster {
        Roster::own(self.table.standings())
    }

    fn converse(&mut self) -> Result<()> {
        self.open()?;
        while let Some(line) = self.console.read()? {
            match G::SHORTCUTS.iter().find(|(short, _)| *short == line).map_or(&*line, |(_, command)| command)
            {
                "q" | "quit" | "exit" => break,
                "help" | "?" => self.console.paragraph(format_args!("{}\n\n{COMMANDS}", G::HELP)),
                "board" => self.show(Vec::new()),
                "record" => self.console.say(self.table.to_text()),
                "undo" => self.undo(),
                "review" => self.review(),
                "again" => self.rematch(),
                _ if self.table.is_over() => {
                    self.console.say(format_args!("This game has ended. {AT_THE_END}"))
                }
                "hint" => self.hint(),
                _ => self.make_move(&line),
            }?;
        }
        Ok(())
    }

    fn open(&mut self) -> Result<()> {
        let (options, count) = (G::options_name(self.table.options()), self.table.seats().len());
        self.console.say(paint::bold(format!("{} ({options}), a table of {count}", G::TITLE)))?;
        self.console.say(format_args!("{} Type help for more, q to quit.", G::NUDGE))?;
        self.go_on()
    }

    fn rematch(&mut self) -> Result<()> {
        self.put_away()?;
        self.table = self.table.rematch(Seed::random()).context("this game has no rematch")?;
        self.console.say("")?;
        self.open()
    }

    fn put_away(&mut self) -> Result<()> {
        if self.table.is_over() || self.table.seats().iter().all(|seat| seat.history.moves().is_empty()) {
            return Ok(());
        }
        let command = format!("tinygames {} --resume {}", G::SLUG, self.table.to_text());
        self.console.say(format_args!("To come back to this table, run:\n  {command}"))
    }

    /// Has the computers take their turns, and shows where that leaves the table.
    fn go_on(&mut self) -> Result<()> {
        while let Some(level) = self.seat().player.level.filter(|_| !self.table.is_over()) {
            let (view, whim) = (self.seat().history.view(), opponent::whim(&self.seat().history));
            let mv = opponent::choose(&mut self.coach, &view, level, whim)?;
            let (name, label) = (self.name(), G::move_label(&view, mv));
            let events = self.table.seat_mut(self.table.turn()).history.play(mv)?;
            let news = G::narrate(&view, &events).join(" ");
            self.console
                .say(format_args!("{name}: {}", if news.is_empty() { format!("{label}.") } else { news }))?;
        }
        self.show(Vec::new())
    }

    fn name(&self) -> String {
        self.roster().names[self.table.turn()].to_string()
    }

    fn show(&mut self, news: Vec<String>) -> Result<()> {
        let (roster, view) = (self.roster(), self.seat().history.view());
        if self.table.is_over() {
            self.console.paragraph(standings(&roster, |_| String::new()))?;
            self.console.say(paint::bold(format!("{}.", roster.verdict())))?;
            self.console.say(format_args!("Record: {}", self.table.to_text()))?;
            return self.console.say(paint::dim(AT_THE_END));
        }
        let scores = roster
            .names
            .iter()
            .zip(&roster.standings.seats)
            .map(|(name, seat)| format!("{name} {}", seat.score));
        self.console.paragraph(paint::dim(paint::wrap(&Vec::from_iter(scores).join(", "))))?;
        self.console.say(G::draw(&view))?;
        news.iter().try_for_each(|line| self.console.say(line))?;
        let whose = paint::bold(roster.turn(self.table.turn()));
        self.console.say(format_args!("{whose} {}", G::cue(&view).unwrap_or_default()))
    }

    fn make_move(&mut self, line: &str) -> Result<()> {
        let (place, name, view) = (self.table.turn(), self.name(), self.seat().history.view());
        let played = play::read_move::<G>(&view, line, "help or q")
            .and_then(|mv| self.table.seat_mut(place).history.play(mv).map_err(sentence));
        match played.map(|events| G::narrate(&view, &events)) {
            Err(cause) => self.console.say(cause),
            Ok(news) if self.table.turn() == place && !self.table.is_over() => self.show(news),
            Ok(news) => {
                self.console.say(format_args!("{name}: {}", news.join(" ")))?;
                self.go_on()
            }
        }
    }

    fn undo(&mut self) -> Result<()> {
        let Some(place) = self.table.back_to_a_person() else {
            return self.console.say("There is no move to undo.");
        };
        let seat = self.table.seat_mut(place);
        seat.assisted = seat.history.undo();
        self.show(vec!["Took back a move.".to_owned()])
    }

    fn hint(&mut self) -> Result<()> {
        let seat = self.table.seat_mut(self.table.turn());
        seat.assisted = true;
        self.console.say(coaching::hint::<G>(
            &mut self.coach,
            &seat.history.view(),
            Budget::millis(coaching::HINT_MS),
        )?)
    }

    fn review(&mut self) -> Result<()> {
        let seats = self.table.seats().iter();
        let reviews: Vec<_> =
            seats.map(|seat| coaching::review(&mut self.coach, &seat.history)).collect::<Result<_>>()?;
        let roster = self.roster();
        let figures = |place: usize| {
            let accuracy = reviews[place].accuracy.map(|accuracy| format!("  Accuracy {accuracy:.0}%."));
            format!("{} {}", accuracy.unwrap_or_default(), G::fortune(&reviews[place]))
        };
        self.console.paragraph(standings(&roster, figures))?;
        let merits = reviews.iter().map(|review| (review.accuracy, review.exact.then_some(review.luck)));
        self.console.say(paint::wrap(&roster.findings(&Vec::from_iter(merits)).to_string()))
    }
}

/// A line for each seat, the highest score first, with `more` at its end.
fn standings(roster: &Roster, more: impl Fn(usize) -> String) -> String {
    let names: Vec<_> = roster.names.iter().map(ToString::to_string).collect();
    let widest = names.iter().map(|name| display_width(name)).max().unwrap_or(0);
    let line = |place: usize| {
        let (name, seat) = (&names[place], &roster.standings.seats[place]);
        let (gap, help) =
            (" ".repeat(widest - display_width(name)), if seat.assisted { " (assisted)" } else { "" });
        format!("  {name}{gap}  {:>4}{help}{}", seat.score, more(place))
    };
    Vec::from_iter(roster.ranking().into_iter().map(line)).join("\n")
}
