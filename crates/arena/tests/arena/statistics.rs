//! Figures worked out by hand from the formulas.

use oddchess_arena::{Decision, Sprt, Tally};

/// So many rounds with a share of 0, a quarter, a half, three quarters and all.
fn tally(sides: usize, counts: [usize; 5]) -> Tally {
    let mut tally = Tally::new(sides);
    for (count, quarters) in counts.into_iter().zip(0..) {
        (0..count).for_each(|_| tally.add_round(f64::from(quarters) / 4.0));
    }
    tally
}

#[test]
fn three_quarters_of_the_points_are_191_elo() {
    let elo = tally(2, [0, 0, 500, 0, 500]).elo();
    // The standard error is 0.25 / sqrt(1000), so the share lies between 73.45% and 76.55%.
    for (found, expected) in [(elo.value, 190.8), (elo.low, 176.8), (elo.high, 205.5)] {
        assert!((found - expected).abs() < 0.5, "{elo:?}");
    }
}

#[test]
fn a_quarter_of_the_points_among_four_is_level() {
    assert!(tally(4, [0, 10, 0, 0, 0]).elo().value.abs() < 1e-9);
}

#[test]
fn a_few_wins_prove_little() {
    let few = tally(2, [0, 0, 0, 0, 2]);
    assert!(few.score().low < 0.5 && few.elo().value.is_infinite());
    assert_eq!(Sprt { low: 0.0, high: 20.0 }.decision(&few), None);
}

#[test]
fn the_test_decides_each_way() {
    let sprt = Sprt { low: 0.0, high: 20.0 };
    // 20 Elo is a share of 0.52875. With mean 0.5 and variance 0.075: -1000 * 0.02875^2 / 0.15 = -5.51.
    let level = tally(2, [100, 200, 400, 200, 100]);
    assert!((sprt.ratio(&level) + 5.51).abs() < 0.03, "{}", sprt.ratio(&level));
    assert_eq!(sprt.decision(&level), Some(Decision::Failed));
    assert_eq!(sprt.decision(&tally(2, [80, 180, 400, 220, 120])), Some(Decision::Passed));
}
