//! The Codebreak coach, against the published optimum and a slow solver that knows only the rules.

mod accounts;
#[path = "../exact/mod.rs"]
mod exact;
mod faults;

use std::collections::{BTreeMap, HashMap};

use exact::*;
use tinygames_coach::{
    Budget, Coach,
    games::codebreak::{CodebreakCoach, book_line},
};
use tinygames_core::{
    Codebreak, Game, Options, Seed,
    codebreak::{Clue, Code, Guess, View, possible},
};
use tinygames_text::Explained;

const OPTIMUM: f64 = 5625.0 / 1296.0;

fn options(pegs: usize, colours: u8, tries: usize) -> Options<Codebreak> {
    let [pegs, colours, tries] = [pegs, colours.into(), tries].map(|number| number.to_string());
    Options::preset(&[("pegs", &pegs), ("colours", &colours), ("tries", &tries), ("codes", "3")])
}

/// A view with these rows, each written as its guess, black and white: `1122:10`.
fn view(options: Options<Codebreak>, rows: &str) -> View {
    let row = |text: &str| {
        let (code, clue) = text.split_once(':').unwrap();
        Guess {
            code: code.parse().unwrap(),
            black: clue.as_bytes()[0] - b'0',
            white: clue.as_bytes()[1] - b'0',
        }
    };
    let guesses = rows.split_whitespace().map(row).collect();
    View { guesses, ..Codebreak::new(options, Seed::new(0).unwrap()).view() }
}

fn parts(codes: &[Code], guess: Code) -> BTreeMap<Clue, Vec<Code>> {
    let mut parts = BTreeMap::<_, Vec<_>>::new();
    codes
        .iter()
        .filter(|&&code| code != guess)
        .for_each(|code| parts.entry(code.clue(&guess)).or_default().push(*code));
    parts
}

/// Follows the coach against every code that fits. Gives the codes lost, and the guesses from here on.
fn follow(coach: &mut CodebreakCoach, view: &View, codes: &[Code]) -> (usize, usize) {
    if view.guesses.len() == view.options.tries() {
        return (codes.len(), 0);
    }
    let guess = best(coach, view);
    parts(codes, guess).into_values().fold((0, codes.len()), |(lost, guesses), part| {
        let mut next = view.clone();
        next.guesses.push(Guess::against(&part[0], guess));
        let later = follow(coach, &next, &part);
        (lost + later.0, guesses + later.1)
    })
}

/// Tries every guess in every position, with no bounds and no symmetry.
struct Slow {
    all: Vec<Code>,
    known: HashMap<(Vec<Code>, usize), (usize, usize)>,
}

impl Slow {
    fn after(&mut self, codes: &[Code], guess: Code, left: usize) -> (usize, usize) {
        let later = parts(codes, guess).into_values().map(|part| self.best(part, left - 1));
        later.fold((0, codes.len()), |sum, part| (sum.0 + part.0, sum.1 + part.1))
    }

    fn best(&mut self, codes: Vec<Code>, left: usize) -> (usize, usize) {
        match (codes.len(), left) {
            (count, 0) => return (count, 0),
            (count, 1) | (count @ 1, _) => return (count - 1, count),
            _ => {}
        }
        let key = (codes, left);
        if let Some(&known) = self.known.get(&key) {
            return known;
        }
        let tells = |guess: &Code| key.0.iter().any(|code| code.clue(guess) != key.0[0].clue(guess));
        let guesses: Vec<Code> = self.all.iter().copied().filter(tells).collect();
        let best = guesses.into_iter().map(|guess| self.after(&key.0, guess, left)).min().unwrap();
        self.known.insert(key, best);
        best
    }
}

#[test]
fn following_the_coach_cracks_all_1296_codes_in_5625_guesses() {
    let mut coach = CodebreakCoach::default();
    for tries in [6, 10] {
        let view = view(options(4, 6, tries), "");
        assert_eq!(follow(&mut coach, &view, &view.options.all_codes().collect::<Vec<_>>()), (0, 5625));
        let advice = coach.advise(&view, ANY).unwrap();
        assert!(advice.exact && advice.moves.len() == 5);
        assert_near(advice.moves[0].value, OPTIMUM, 1e-9);
    }
}

#[test]
fn with_seven_colours_it_cracks_all_2401_codes_in_11228_guesses() {
    let (mut coach, view) = (CodebreakCoach::default(), view(options(4, 7, 10), ""));
    assert_eq!(follow(&mut coach, &view, &view.options.all_codes().collect::<Vec<_>>()), (0, 11_228));
    assert_near(coach.advise(&view, ANY).unwrap().moves[0].value, 11_228.0 / 2401.0, 1e-9);
}

#[test]
fn the_opening_book_is_what_the_search_finds() {
    let book = include_str!("../../src/games/codebreak/trained/openings.txt");
    assert!(book.contains(book_line(6).trim()));
}

#[test]
fn a_first_guess_is_worth_what_following_the_coach_after_it_takes() {
    let (mut coach, start) = (CodebreakCoach::default(), view(options(4, 5, 8), ""));
    let codes = Vec::from_iter(start.options.all_codes());
    for guess in ["5555", "3533", "2442", "4514", "5312"].map(|guess| guess.parse().unwrap()) {
        let value = coach.appraise(&start, guess).unwrap().chosen.value;
        let after = |part: Vec<Code>| {
            follow(
                &mut coach,
                &View { guesses: vec![Guess::against(&part[0], guess)], ..start.clone() },
                &part,
            )
            .1
        };
        let later: usize = parts(&codes, guess).into_values().map(after).sum();
        assert_near(value, 1.0 + later as f64 / codes.len() as f64, 1e-9);
    }
}

#[test]
fn after_poor_guesses_a_value_is_what_following_the_coach_takes() {
    let mut coach = CodebreakCoach::default();
    let poor = ["1111:00", "1111:10 1111:10", "1234:02 1234:02", "1112:01 1112:01 1112:01"];
    for view in poor.map(|rows| view(options(4, 6, 6), rows)) {
        let codes: Vec<_> = possible(&view.options, &view.guesses).collect();
        let (advice, (_, guesses)) = (coach.advise(&view, ANY).unwrap(), follow(&mut coach, &view, &codes));
        assert!(advice.exact);
        assert_near(
            advice.moves[0].value,
            view.guesses.len() as f64 + guesses as f64 / codes.len() as f64,
            1e-9,
        );
    }
}

#[test]
fn no_plan_loses_fewer_codes_or_takes_fewer_guesses() {
    let (mut coach, mut draws) = (CodebreakCoach::default(), exact::draws(2));
    // Positions where a code may be lost, where the best guess cannot be right, and with many codes.
    let (mut short, mut outside, mut large) = (0, 0, 0);
    for (pegs, colours, most, rounds) in [(3, 4, 30, 60), (3, 5, 36, 24), (4, 4, 26, 10), (4, 6, 11, 10)] {
        let options = options(pegs, colours, 12);
        let mut slow = Slow { all: options.all_codes().collect(), known: HashMap::new() };
        for round in 0..rounds {
            let (mut view, secret, mut codes) = (view(options, ""), draws.pick(&slow.all), slow.all.clone());
            while codes.len() > most {
                let guess = draws.pick(&slow.all);
                view.guesses.extend((guess != secret).then(|| Guess::against(&secret, guess)));
                codes = possible(&options, &view.guesses).collect();
            }
            let left = [1, 2, 3, 3, 4, 5][round % 6];
            view.guesses.resize(12 - left, view.guesses[0]);
            let advice = coach.advise(&view, ANY).unwrap();
            let best = slow.best(codes.clone(), left);
            assert_eq!(slow.after(&codes, advice.moves[0].mv, left), best, "{view:?}");
            for ranked in &advice.moves {
                let (lost, guesses) = slow.after(&codes, ranked.mv, left);
                assert_eq!(lost, best.0);
                assert_near(ranked.value, (12 - left) as f64 + guesses as f64 / codes.len() as f64, 1e-9);
            }
            assert!(advice.moves.is_sorted_by_key(|ranked| ranked.value));
            short += usize::from(best.0 > 0 && left > 1);
            outside += usize::from(!codes.contains(&advice.moves[0].mv));
            large += usize::from(codes.len() >= 24 && left > 2);
        }
    }
    assert!(short > 0 && outside > 0 && large > 0, "{short} {outside} {large}");
}

#[test]
fn short_of_tries_it_takes_the_surer_plan_over_the_quicker() {
    let mut coach = CodebreakCoach::default();
    let mut plan = |tries| {
        let view = view(options(4, 6, tries), "1234:02 1234:02");
        follow(&mut coach, &view, &possible(&view.options, &view.guesses).collect::<Vec<_>>())
    };
    let (quick, sure) = (plan(10), plan(6));
    assert!(sure.0 == 0 && sure.1 > quick.1, "{quick:?} {sure:?}");
}

#[test]
fn earlier_questions_never_change_an_answer() {
    let mut used = CodebreakCoach::default();
    for rows in ["", "1123:01", "1123:01 2445:11", "1111:10 1112:11", "1234:11 1234:11"] {
        let view = view(options(4, 6, 6), rows);
        used.worth(&view).unwrap();
        assert_eq!(used.advise(&view, ANY), CodebreakCoach::default().advise(&view, ANY));
    }
}

#[test]
fn a_repeated_guess_costs_one_guess() {
    let view = view(options(4, 6, 10), "1122:10");
    let appraisal = CodebreakCoach::default().appraise(&view, view.guesses[0].code).unwrap();
    assert_near(appraisal.chosen.value - appraisal.best.value, 1.0, 1e-9);
}

#[test]
fn larger_boards_get_good_estimates_that_repeat() {
    let (mut coach, budget) = (CodebreakCoach::default(), Budget::Nodes(300_000));
    for (pegs, colours, most) in [(4, 8, 5.3), (5, 4, 4.15), (5, 6, 5.0), (5, 8, 5.9)] {
        let mut guesses = 0;
        for seed in 0..20 {
            let mut game = Codebreak::new(options(pegs, colours, 12), Seed::new(seed).unwrap());
            while !game.is_over() {
                let advice = coach.advise(&game.view(), budget).unwrap();
                assert!(!advice.exact && advice.moves.is_sorted_by_key(|ranked| ranked.value));
                if seed == 0 {
                    assert_eq!(Ok(&advice), CodebreakCoach::default().advise(&game.view(), budget).as_ref());
                }
                game.play(advice.moves[0].mv).unwrap();
                guesses += 1;
            }
        }
        assert!(f64::from(guesses) / 60.0 < most, "{guesses} guesses at {pegs} by {colours}");
    }
    let (_, review) = reviewed(&mut coach, options(5, 6, 12), 1, 40);
    assert!(
        !review.exact
            && review.mistakes > 0.0
            && Codebreak::account(&review.account).to_string().contains("about")
    );
}

#[test]
fn with_two_tries_left_a_larger_board_gets_the_guess_with_the_most_clues() {
    let view = view(options(4, 8, 6), &"1123:11 ".repeat(4));
    let codes: Vec<_> = possible(&view.options, &view.guesses).collect();
    let cracks = |guess| parts(&codes, guess).len() + usize::from(codes.contains(&guess));
    let advice = CodebreakCoach::default().advise(&view, Budget::Nodes(u64::MAX)).unwrap();
    assert_eq!(Some(cracks(advice.moves[0].mv)), view.options.all_codes().map(cracks).max());
}

#[test]
fn a_reason_counts_the_codes() {
    let mut coach = CodebreakCoach::default();
    for (rows, end) in [
        ("", "1123: leaves at most 276 of 1296 codes, with 4.34 guesses to go on average."),
        ("1111:00 2222:00 3333:00 4444:00 5555:00", "6666: the only code that fits every clue."),
        ("1111:00 2222:00 3333:00 4444:00 4444:00", "cracks 1 of the 16 codes left in time (6%)."),
    ] {
        let view = view(options(4, 6, 6), rows);
        let advice = coach.advise(&view, ANY).unwrap();
        let reason = Codebreak::reason(&view, &coach.reason(&view, &advice).unwrap()).to_string();
        assert!(reason.ends_with(end), "{reason}");
    }
}

#[test]
fn an_impossible_view_is_refused_with_its_cause() {
    let view = |rows: &str| view(options(4, 6, 6), rows);
    let huge = Guess { black: 255, white: 255, ..view("1122:00").guesses[0] };
    for (view, cause) in [
        (view("112:10"), "needs 4 pegs, not 3"),
        (view("1127:10"), "no colour 7"),
        (view("1234:31"), "no code gives 3 black and 1 white to guess 1"),
        (View { guesses: vec![huge], ..view("") }, "no code gives 255 black"),
        (view("1111:00 1122:30"), "guesses 1 and 2 contradict each other"),
        (view("1234:40"), "guess 1 cracked the code"),
        (view(&"1111:00 ".repeat(6)), "no try is left"),
        (view(&"1111:00 ".repeat(7)), "it has 7 guesses"),
        (View { over: true, ..view("1111:00") }, "over is true"),
    ] {
        assert_refused(&mut CodebreakCoach::default(), &view, cause);
    }
}

#[test]
fn on_every_solved_board_the_best_plan_fits_in_six_tries() {
    let mut coach = CodebreakCoach::default();
    for (pegs, colours) in [(3, 4), (3, 5), (3, 6), (3, 7), (3, 8), (4, 4), (4, 5)] {
        let view = view(options(pegs, colours, 6), "");
        let codes: Vec<_> = view.options.all_codes().collect();
        let (lost, guesses) = follow(&mut coach, &view, &codes);
        assert_eq!(lost, 0);
        assert_near(guesses as f64 / codes.len() as f64, coach.worth(&view).unwrap(), 1e-9);
    }
}
