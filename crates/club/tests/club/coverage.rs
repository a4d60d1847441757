//! Simulations with known true values, which the 95% intervals must hold 93 to 97 times in 100.

use oddchess_club::ratings::{Meeting, Ratings, Results};
use oddchess_stats::Estimate;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

const SIMULATIONS: usize = 2000;

/// A club of four, in which each pair meets at odds and without. Equals draw `drawish` of their games.
fn season(random: &mut ChaCha8Rng, strengths: [f64; 4], worth: f64, drawish: f64) -> Results {
    let mut results = Results::default();
    for (strong, weak) in (0..4).flat_map(|strong| (0..strong).map(move |weak| (strong, weak))) {
        for at_odds in [false, true].repeat(10) {
            let lead = strengths[strong] - strengths[weak] - if at_odds { worth } else { 0.0 };
            let expected = 1.0 / (1.0 + 10_f64.powf(-lead / 400.0));
            let (draws, luck) = (drawish * 4.0 * expected * (1.0 - expected), random.random::<f64>());
            let score = if luck < draws { 0.5 } else { f64::from(luck < draws / 2.0 + expected) };
            let mut game = Meeting::new(&strong.to_string(), &weak.to_string(), score);
            game.odds = at_odds.then(|| "knight".to_owned());
            results.games.push(game);
        }
    }
    results
}

#[test]
fn the_intervals_of_ratings_and_odds_hold_the_truth() {
    let (strengths, worth) = ([1350.0, 1450.0, 1550.0, 1650.0], 250.0);
    let holds = |estimate: Estimate, truth| usize::from((estimate.low..=estimate.high).contains(&truth));
    for (drawish, fixed) in [(0.0, vec![("0".to_owned(), strengths[0])]), (0.4, Vec::new())] {
        let (mut random, mut held) = (ChaCha8Rng::seed_from_u64(1), [0; 2]);
        for _ in 0..SIMULATIONS {
            let ratings = Ratings::fit(&season(&mut random, strengths, worth, drawish), &fixed).unwrap();
            held[0] += holds(ratings.players.iter().find(|player| player.name == "3").unwrap().rating, strengths[3]);
            held[1] += holds(ratings.odds[0].worth, worth);
        }
        let shares = held.map(|count| count as f64 / SIMULATIONS as f64);
        println!("with {drawish} draws: {shares:?}");
        assert!(shares.iter().all(|share| (0.93..=0.97).contains(share)), "{shares:?} with {drawish} draws");
    }
}
