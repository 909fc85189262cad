//! Hints and reviews, as text.

use anyhow::Result;
use tinygames_coach::{
    Advice, Budget, Coach, Grade, View, opponent,
    review::{Review, Reviewer},
};
use tinygames_core::{
    History, counted,
    table::{Level, Table},
};
use tinygames_text::{Account, Explained, PublishedHint, Roster, grade, together};

use crate::{
    adviser::Adviser,
    console::{check_for_interrupt, progress_bar},
    games::{Playable, standings},
    paint,
};

const HINT_MOVES: usize = 5;
const GRAPH_WIDTH: usize = 60;

struct Coaching<G: Explained> {
    coach: G::Coach,
}

/// The adviser of a game that has a coach.
pub fn adviser<G: Playable + Explained>() -> Box<dyn Adviser<G>> {
    Box::new(Coaching { coach: G::Coach::default() })
}

impl<G: Playable + Explained> Adviser<G> for Coaching<G> {
    fn advice(&mut self, view: &G::View, budget: Budget) -> Result<Advice<G::Move>> {
        prepare(&mut self.coach, view)?;
        Ok(self.coach.advise(view, budget)?)
    }

    fn published_hint(&mut self, view: &G::View) -> Result<PublishedHint> {
        Ok(PublishedHint::of::<G>(&mut self.coach, view)?)
    }

    fn hint(&mut self, view: &G::View) -> Result<String> {
        prepare(&mut self.coach, view)?;
        let advice = self.coach.consider(view)?;
        let Some(reason) = self.coach.reason(view, &advice) else {
            return Ok("This game has ended, so there is no move to suggest.".to_owned());
        };
        let rows: Vec<_> = (advice.moves.iter().take(HINT_MOVES))
            .map(|ranked| (G::move_label(view, ranked.mv).to_string(), G::number(ranked.value)))
            .collect();
        let width = rows.iter().map(|(label, _)| label.chars().count()).max().unwrap_or(0);
        let certainty = if advice.exact { "with perfect play" } else { "roughly" };
        let mut lines = vec![
            paint::good(paint::wrap(&G::hint(view, &reason).to_string())),
            paint::dim(format!("{}, {certainty}:", G::measure())),
        ];
        lines.extend(rows.iter().map(|(label, value)| format!("  {label:width$}  {value:>8}")));
        Ok(lines.join("\n"))
    }

    fn review(&mut self, history: &History<G>) -> Result<String> {
        let (review, mut history) = (review(&mut self.coach, history)?, history.clone());
        if review.decisions.is_empty() {
            return Ok("No move so far was a choice, so there is nothing to review.".to_owned());
        }
        let decisions = counted(review.decisions.len() as u64, "decision", "decisions");
        let grades = Grade::ALL.map(|given| format!("{} {}", grade(given), review.count(given))).join(", ");
        let mut parts = vec![
            format!(
                "{}\n{}\nOf {decisions}:\n  {grades}.",
                paint::bold(paint::wrap(&G::headline(&review).0.then(G::verdict(&review)).to_string())),
                paint::wrap(&G::account(&review.account).to_string())
            ),
            habits::<G>(&review),
            graph::<G>(&review.outlooks, review.graph_range),
        ];
        parts.push(if review.lessons.is_empty() {
            paint::good("No move was worse than good, so there is no lesson.")
        } else {
            paint::bold("Lessons:")
        });
        for decision in review.lessons.iter().filter_map(|&index| review.decision(index)) {
            history.seek(decision.index);
            let view = history.view();
            let [played, best] = [&decision.played, &decision.best]
                .map(|text| text.parse().map_or_else(|_| text.clone(), |mv| G::move_label(&view, mv).into()));
            let graded = G::graded(decision.grade, decision.cost, review.exact);
            let verdict = paint::wrap(&format!("Move {}: {graded}.", decision.index + 1));
            let theme = decision.theme.map(G::theme).unwrap_or_default();
            let why = paint::wrap(
                &G::why_poor(&mut self.coach, &mut history, decision)?.unwrap_or_default().to_string(),
            );
            let board = G::draw(&view);
            parts.push(format!(
                "{}\n{board}\nPlayed: {played}\nBetter: {}\n{why}\nTheme: {theme}",
                paint::bold(verdict),
                paint::good(best)
            ));
        }
        Ok(parts.join("\n\n"))
    }

    fn review_table(&mut self, table: &Table<G>) -> Result<String> {
        if !table.is_over() {
            return Ok(together::no_verdict_yet().into());
        }
        let reviews: Vec<_> =
            table.seats().iter().map(|seat| review(&mut self.coach, &seat.history)).collect::<Result<_>>()?;
        let roster = Roster::own(table.standings());
        let figures =
            |place: usize| format!("  {}", G::verdict(&reviews[place]).then(G::fortune(&reviews[place])));
        let merits = reviews.iter().map(|review| (review.accuracy, review.exact.then_some(review.luck)));
        let findings = roster.findings(&Vec::from_iter(merits)).to_string();
        Ok(format!("{}\n{}", standings(&roster, figures), paint::wrap(&findings)))
    }

    fn computer_move(&mut self, table: &Table<G>, level: Level) -> Result<(G::Move, String)> {
        let seat = &table.seats()[table.turn()];
        let (view, rivals) = (seat.history.view(), table.rivals_in(seat.round(), table.turn()));
        let mv = opponent::choose_against(&mut self.coach, &view, &rivals, level)?;
        Ok((mv, G::move_label(&view, mv).into()))
    }
}

/// Does the coach's long solve, if it has one, under a progress bar.
pub fn prepare<C: Coach>(coach: &mut C, view: &View<C>) -> Result<()> {
    let mut bar = None;
    while let done @ ..1.0 = coach.prepare(view)? {
        check_for_interrupt()?;
        bar.get_or_insert_with(|| progress_bar("Solving", 100)).set_position((100.0 * done) as u64);
    }
    Ok(())
}

/// Reviews the moves in play, and none that were taken back.
pub fn review<G: Explained>(coach: &mut G::Coach, history: &History<G>) -> Result<Review<Account<G>>> {
    let mut reviewer = Reviewer::<G::Coach>::new(history.standing());
    prepare(coach, reviewer.view())?;
    let bar = progress_bar("Reviewing", history.moves().len());
    while reviewer.advance(coach)? {
        check_for_interrupt()?;
        bar.inc(1);
    }
    Ok(reviewer.review())
}

/// How often each idea was kept.
fn habits<G: Explained>(review: &Review<Account<G>>) -> String {
    let lines = review.habits.iter().filter(|habit| habit.chances > 0).map(|habit| {
        let next = if G::next_habit(review) == Some(habit.idea) { "\n    Work on this next." } else { "" };
        format!("\n  {} of {}: {}{}", habit.kept, habit.chances, G::tip(habit.idea), paint::good(next))
    });
    format!("Habits kept:{}", String::from_iter(lines))
}

/// The prospects as a line of bars on an axis from `least` to `most`, with its figures in words.
fn graph<G: Explained>(prospects: &[f64], [least, most]: [f64; 2]) -> String {
    const BARS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
    let low = prospects.iter().copied().fold(f64::INFINITY, f64::min);
    let high = prospects.iter().copied().fold(f64::NEG_INFINITY, f64::max);
    let (width, last) = (prospects.len().min(GRAPH_WIDTH), prospects.len() - 1);
    let bars: String = (0..width)
        .map(|column| prospects[column * last / (width - 1).max(1)])
        .map(|value| BARS[(7.0 * (value - least) / (most - least)).round() as usize])
        .collect();
    let [start, end, low, high] = [prospects[0], prospects[last], low, high].map(G::number);
    format!(
        "{}, move by move:\n  {bars}\n  From {start} to {end}; lowest {low}, highest {high}.",
        G::measure()
    )
}
