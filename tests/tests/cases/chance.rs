//! Seeds and generators.

use tinygames_core::{Seed, chance::Congruential};
use tinygames_tests::chance::{Sample, Stream};

use crate::test;

const SEEDS: [u32; 4] = [0, 1, 2026, 999_999_999];

#[test]
fn seed_2026_draws_5_2_4_2_4() {
    assert_eq!([0, 1, 2, 3, 4].map(|k| Seed::new(2026).unwrap().draw(k, 6)), [5, 2, 4, 2, 4]);
}

#[test]
fn a_draw_is_that_output_of_the_stream() {
    for seed in SEEDS {
        let mut stream = Stream::new(seed.into());
        for (k, n) in (0..1000).zip((1..=255).cycle()) {
            assert_eq!(usize::from(Seed::new(seed).unwrap().draw(k, n)), stream.below(n.into()));
        }
    }
}

/// That step reaches only the lowest bit that a draw uses, so it tips about one draw in 30 million.
#[test]
fn the_last_step_of_splitmix_can_tip_a_draw() {
    assert_eq!(Seed::new(39_530_642).unwrap().draw(0, 255), 137);
    assert_eq!(Stream::new(39_530_642).below(255), 137);
}

#[test]
fn the_generator_of_2048_is_the_c_standards_sample() {
    let mut from_one = Congruential::new(Seed::new(1).unwrap());
    assert_eq!([(); 3].map(|()| from_one.below(32_768)), [16_838, 5_758, 10_113]);
    for seed in SEEDS {
        let (mut real, mut second) = (Congruential::new(Seed::new(seed).unwrap()), Sample(seed.into()));
        (1..200).for_each(|n| assert_eq!(real.below(n), second.below(n)));
    }
}

#[test]
fn a_seed_is_plain_digits_up_to_999999999() {
    for seed in SEEDS {
        let read: Seed = seed.to_string().parse().unwrap();
        assert_eq!((read.get(), read.to_string()), (seed, seed.to_string()));
    }
    for text in ["1000000000", "4294967303", "-1", "-0", "+7", "7.0", "1e3", " 7", "٧", ""] {
        let cause = text.parse::<Seed>().unwrap_err().to_string();
        assert_eq!(cause, format!("seed must be a whole number from 0 to 999999999, not \"{text}\""));
    }
}

/// Six cases each have a chance of at least a tenth, so this fails by luck less than once in 10^40 runs.
#[test]
fn random_seeds_cover_the_range() {
    let seeds: Vec<u32> = (0..1000).map(|_| Seed::random().get()).collect();
    assert!(seeds.iter().all(|&seed| seed <= Seed::MAX));
    assert!(seeds.iter().any(|&seed| seed < 100_000_000) && seeds.iter().any(|&seed| seed >= 900_000_000));
    assert!((0..4).all(|rest| seeds.iter().any(|seed| seed % 4 == rest)));
}
