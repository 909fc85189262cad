//! The reasons for mistakes: their figures against the rules, and each theme on a position built for it.

use std::collections::BTreeSet;

use tinygames_coach::games::codebreak::Cause;

use super::*;

#[test]
fn each_kind_of_reason_has_the_figures_that_the_rules_give() {
    let (mut coach, mut draws, mut reached) = (CodebreakCoach::default(), exact::draws(4), BTreeSet::new());
    let options = options(3, 4, 6);
    let mut slow = Slow { all: options.all_codes().collect(), known: HashMap::new() };
    for round in 0..400 {
        let (mut view, secret) = (view(options, ""), draws.pick(&slow.all));
        let rows = (0..round % 3).map(|_| draws.pick(&slow.all)).filter(|&guess| guess != secret);
        view.guesses = rows.map(|guess| Guess::against(&secret, guess)).collect();
        // Every other position has only two tries left.
        if let (Some(&first), 0) = (view.guesses.first(), round % 2) {
            view.guesses.resize(4, first);
        }
        let (codes, left): (Vec<_>, _) =
            (possible(&options, &view.guesses).collect(), 6 - view.guesses.len());
        let played = draws.pick(if round % 4 < 2 { &codes } else { &slow.all });
        let appraisal = coach.appraise(&view, played).unwrap();
        if !appraisal.merit.grade.is_poor() {
            continue;
        }
        let fault = coach.fault(&view, played, appraisal.best.mv).unwrap();
        assert_eq!(fault.possible, codes.len());
        for trial in [fault.played, fault.best] {
            let (lost, guesses) = slow.after(&codes, trial.code, left);
            let most_left = parts(&codes, trial.code).values().map(Vec::len).max().unwrap_or(0);
            assert_eq!(
                (trial.fits, trial.most_left, trial.in_time),
                (codes.contains(&trial.code), most_left, codes.len() - lost)
            );
            assert_near(trial.to_go, (guesses + lost) as f64 / codes.len() as f64, 1e-9);
        }
        assert!(
            match fault.cause {
                Cause::Opening => view.guesses.is_empty(),
                Cause::IgnoredClue { row } => {
                    let row = view.guesses[row];
                    Guess::against(&played, row.code).clue() != row.clue() && fault.best.fits
                }
                Cause::NothingNew => codes.iter().all(|code| code.clue(&played) == secret.clue(&played)),
                Cause::LastTries => fault.played.in_time < fault.best.in_time,
                Cause::NoTest => fault.played.fits && !fault.best.fits,
                Cause::Weak => fault.played.to_go > fault.best.to_go,
            },
            "{fault:?}"
        );
        reached.insert(CodebreakCoach::theme(&fault));
    }
    assert_eq!(reached, CodebreakCoach::THEMES.iter().copied().collect());
}

#[test]
fn each_theme_is_found_in_a_position_built_for_it() {
    let (mut coach, mut found) = (CodebreakCoach::default(), BTreeSet::new());
    for (rows, played, theme, why) in [
        (
            "",
            "1111",
            "opening",
            "The clue to 1111 can leave 625 of the 1296 possible codes; 1123 leaves at most 276.",
        ),
        (
            "1111:00 2222:00 3333:00 4444:00 5555:00",
            "6665",
            "ignored-clue",
            "6665 cannot be the code: if it were, row 5 (5555) would have earned 1 black, 0 white instead of 0 black, 0 white. Only 6666 fits every clue.",
        ),
        (
            "1122:10",
            "1112",
            "ignored-clue",
            "1112 cannot be the code: if it were, row 1 (1122) would have earned 3 black, 0 white instead of 1 black, 0 white. 1334 fits every clue, and leaves at most 51 of the 256 codes.",
        ),
        (
            "1122:10",
            "1122",
            "nothing-new",
            "1122 tells you nothing new: every code that fits would give it the same clue. 1334 fits every clue, and leaves at most 51 of the 256 codes.",
        ),
        (
            "1122:00",
            "3333",
            "weak-guess",
            "The clue to 3333 can leave 108 of the 256 possible codes; 3345 leaves at most 46.",
        ),
        (
            "1111:30 1112:30",
            "1113",
            "test-guess",
            "The clue to 1113 can leave 3 of the 4 possible codes; 2253 cannot be the code, but leaves at most 2.",
        ),
        (
            "1111:30 1112:30 1112:30 1112:30",
            "1113",
            "last-tries",
            "Tries are short. After 1113 you can crack 2 of the 4 possible codes in time; after 2253 you can crack 3.",
        ),
    ] {
        let view = view(options(4, 6, 6), rows);
        let fault = fault(&mut coach, &view, played);
        let said = Codebreak::why(&view, &fault).to_string();
        assert_eq!((CodebreakCoach::theme(&fault), &*said), (theme, why));
        found.insert(theme);
    }
    assert_eq!(found, CodebreakCoach::THEMES.iter().copied().collect());
}

#[test]
fn a_position_is_clear_only_if_no_other_guess_is_good() {
    let (mut coach, mut draws, mut among_several) = (CodebreakCoach::default(), exact::draws(5), 0);
    let options = options(3, 5, 8);
    let all: Vec<_> = options.all_codes().collect();
    for _ in 0..150 {
        let secret = draws.pick(&all);
        let rows = [(); 2].map(|()| draws.pick(&all)).into_iter().filter(|&guess| guess != secret);
        let view =
            View { guesses: rows.map(|guess| Guess::against(&secret, guess)).collect(), ..view(options, "") };
        if coach.appraise(&view, secret).unwrap().merit.clear {
            assert_eq!(
                all.iter()
                    .filter(|&&guess| !coach.appraise(&view, guess).unwrap().merit.grade.is_poor())
                    .count(),
                1
            );
            among_several += usize::from(possible(&options, &view.guesses).count() > 1);
        }
    }
    assert!(among_several > 0);
}
