//! What must hold of the parsers on any text. This file is also the library of the fuzz targets.
//!
//! Each check gives how many times the text was accepted.

use std::fmt::Display;

use tinygames_core::{Game, History, Options, Seed, each_game, json, outcomes, record};

/// A cause is one short line that a terminal can print.
fn assert_presentable(cause: &dyn Display) {
    let cause = cause.to_string();
    assert!((10..400).contains(&cause.len()) && !cause.contains(char::is_control), "{cause:?}");
}

fn assert_round_trips<G: Game>(game: &History<G>) {
    assert!(History::from_record(&game.record()).as_ref() == Ok(game));
}

/// Reads the text as a record: as it is, and with a good checksum added, which lets it reach the rules.
pub fn records(text: &str) -> usize {
    fn read<G: Game>(text: &str) -> usize {
        let outcome = History::<G>::from_record(text).inspect_err(|cause| assert_presentable(cause));
        outcome.map_or(0, |game| {
            assert_eq!(record::slug_of(text).as_deref(), Ok(G::SLUG));
            assert_round_trips(&game);
            1
        })
    }
    [text, &record::seal(text)].iter().flat_map(|text| each_game!(G => read::<G>(text))).sum()
}

/// Reads the text as the count, the steps and the position of a record in format 2, for each preset of each game.
pub fn entered(text: &str) -> usize {
    fn read<G: Game>(options: Options<G>, text: &str) -> usize {
        let values: Vec<_> = options.entries().map(|(spec, value)| spec.text(value)).collect();
        let sealed = record::seal(&format!("tg2.{}.7.{}.{text}", G::SLUG, values.join("-")));
        History::<G>::from_record(&sealed).inspect_err(|cause| assert_presentable(cause)).map_or(
            0,
            |mut game| {
                assert_round_trips(&game);
                game.seek(0);
                assert_eq!(G::check(&game.view()), Ok(()));
                1
            },
        )
    }
    each_game!(G => G::PRESETS.iter().map(|preset| read::<G>(Options::preset(preset.options), text)).sum::<usize>())
        .iter()
        .sum()
}

/// Reads the first line as a position in JSON, and each later one as a move, a space and its chance in JSON.
pub fn positions(text: &str) -> usize {
    fn set_up<G: Game>(text: &str) -> Option<History<G>> {
        let view = json::view::<G>(text).inspect_err(|cause| assert_presentable(cause)).ok()?;
        G::faults(&view).iter().for_each(|fault| assert_presentable(fault));
        History::from_view(&view, Seed::new(7).unwrap()).ok()
    }
    fn play<G: Game>(game: &mut History<G>, line: &str) -> Option<()> {
        let (mv, chance) = line.split_once(' ')?;
        let (mv, before) = (mv.parse().ok()?, game.clone());
        assert_eq!(outcomes::<G>(&game.view(), mv).is_ok(), game.game().clone().play_quietly(mv).is_ok());
        if let Err(cause) = game.play_given(mv, json::read(chance, "the chance").ok()) {
            assert_presentable(&cause);
            assert!(*game == before);
        }
        Some(())
    }
    let (position, steps) = text.split_once('\n').unwrap_or((text, ""));
    let accepted = each_game!(G => set_up::<G>(position).map_or(0, |mut game| {
        // A position may stand at the limit of what one can claim, which play then passes.
        steps.split('\n').map_while(|line| G::check(&game.view()).ok().map(|()| play(&mut game, line))).count();
        assert_round_trips(&game);
        1
    }));
    accepted.iter().sum()
}

/// Plays each line as a move of each game.
pub fn moves(text: &str) -> usize {
    fn play<G: Game>(text: &str) -> usize {
        let mut game = History::<G>::new(Options::default(), Seed::new(7).unwrap());
        for line in text.split('\n') {
            let before = game.game().clone();
            match game.play_text(line) {
                Ok(_) => {
                    assert_eq!(game.moves().last().unwrap().to_string(), line, "a move has one spelling")
                }
                Err(cause) => {
                    assert_presentable(&cause);
                    assert!(*game.game() == before);
                }
            }
        }
        assert_round_trips(&game);
        game.moves().len()
    }
    each_game!(G => play::<G>(text)).iter().sum()
}

/// Reads the text as `name=value&name=value`, and starts each game with the pairs that it accepts.
pub fn options(text: &str) -> usize {
    fn set<G: Game>(text: &str) -> usize {
        let (mut options, mut seed, mut accepted) = (Options::<G>::default(), None, 0);
        for (name, value) in text.split('&').map(|pair| pair.split_once('=').unwrap_or((pair, ""))) {
            let before = (options, seed);
            match options.set_or_seed(&mut seed, name, value) {
                Ok(()) => accepted += 1,
                Err(cause) => {
                    assert_presentable(&cause);
                    assert_eq!((options, seed), before);
                }
            }
        }
        assert!(options.entries().all(|(spec, value)| spec.values().contains(&value)));
        assert_round_trips(&History::new(options, seed.unwrap_or(Seed::new(7).unwrap())));
        accepted
    }
    each_game!(G => set::<G>(text)).iter().sum()
}
