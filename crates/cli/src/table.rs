//! The play loop for several seats that take turns.

use anyhow::{Context, Result, anyhow, bail, ensure};
use tinygames_core::{
    Seed,
    table::{Level, Name, Player, SEATS, Seat, Table},
    whole_number,
};
use tinygames_text::{Roster, name_taken};

use crate::{
    adviser::Adviser,
    console::Console,
    games::{Playable, standings},
    paint::{self, sentence},
    play,
};

const COMMANDS: &str = "\
Commands:
  hint    the coach's best moves
  undo    take back the last move that a person made
  board   show the game again
  record  the table so far, as one line to keep or share
  review  each seat's play and luck so far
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
    if !text.contains(',') {
        return Ok(vec![Player::default(); count]);
    }
    let players: Vec<_> = text.split(',').map(player).collect::<Result<_>>()?;
    name_taken(&players).map_or(Ok(players), |cause| Err(anyhow!("{cause}")))
}

/// Plays until the players quit or the input ends.
pub fn run<G: Playable>(table: Table<G>, console: &mut Console) -> Result<()> {
    if table.is_duel() {
        bail!("this is a duel, which only a browser plays");
    }
    console.catch_interrupts()?;
    let mut play_loop = PlayLoop { table, adviser: G::adviser(), console };
    let outcome = play_loop.read_commands();
    // Also after an error, which must not cost the players their game.
    let said = play_loop.say_how_to_resume();
    outcome.and(said)
}

struct PlayLoop<'a, G: Playable> {
    table: Table<G>,
    adviser: Box<dyn Adviser<G>>,
    console: &'a mut Console,
}

impl<G: Playable> PlayLoop<'_, G> {
    fn seat(&self) -> &Seat<G> {
        &self.table.seats()[self.table.turn()]
    }

    fn roster(&self) -> Roster {
        Roster::own(self.table.standings())
    }

    fn read_commands(&mut self) -> Result<()> {
        self.open()?;
        while let Some(line) = self.console.read()? {
            match G::SHORTCUTS.iter().find(|(short, _)| *short == line).map_or(&*line, |(_, command)| command)
            {
                "q" | "quit" | "exit" => break,
                "help" | "?" => self.console.paragraph(format_args!("{}\n\n{COMMANDS}", G::HELP)),
                "board" => self.show(Vec::new()),
                "record" => self.console.say(self.table.to_text()),
                "undo" => self.undo(),
                "review" => self.console.paragraph(self.adviser.review_table(&self.table)?),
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
        self.say_how_to_resume()?;
        self.table = self.table.rematch(Seed::random()).context("this game has no rematch")?;
        self.console.say("")?;
        self.open()
    }

    fn say_how_to_resume(&mut self) -> Result<()> {
        if self.table.is_over() || self.table.seats().iter().all(|seat| seat.history.moves().is_empty()) {
            return Ok(());
        }
        let command = format!("tinygames {} --resume {}", G::SLUG, self.table.to_text());
        self.console.say(format_args!("To come back to this table, run:\n  {command}"))
    }

    /// Has the computers take their turns, and shows where that leaves the table.
    fn go_on(&mut self) -> Result<()> {
        while let Some(level) = self.seat().player.level.filter(|_| !self.table.is_over()) {
            let (name, place) = (self.name(), self.table.turn());
            let (mv, label) = self.adviser.computer_move(&self.table, level)?;
            let history = &mut self.table.seat_mut(place).history;
            let view = history.view();
            let events = history.play(mv)?;
            let remarks = G::narrate(&view, &events).join(" ");
            self.console.say(format_args!(
                "{name}: {}",
                if remarks.is_empty() { format!("{label}.") } else { remarks }
            ))?;
        }
        self.show(Vec::new())
    }

    fn name(&self) -> String {
        self.roster().names[self.table.turn()].to_string()
    }

    fn show(&mut self, remarks: Vec<String>) -> Result<()> {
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
        remarks.iter().try_for_each(|line| self.console.say(line))?;
        let whose = paint::bold(roster.turn(self.table.turn()));
        self.console.say(format_args!("{whose} {}", G::cue(&view).unwrap_or_default()))
    }

    fn make_move(&mut self, line: &str) -> Result<()> {
        let (place, name, view) = (self.table.turn(), self.name(), self.seat().history.view());
        let played = play::read_move::<G>(&view, line, "help or q")
            .and_then(|mv| self.table.seat_mut(place).history.play(mv).map_err(sentence));
        match played.map(|events| G::narrate(&view, &events)) {
            Err(cause) => self.console.say(cause),
            Ok(remarks) if self.table.turn() == place && !self.table.is_over() => self.show(remarks),
            Ok(remarks) => {
                self.console.say(format_args!("{name}: {}", remarks.join(" ")))?;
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
        self.console.say(self.adviser.hint(&seat.history.view())?)
    }
}
