//! Shares the games between equals among the strengths. Pilot games are played at each, and the rest go where those
//! leave the verdict open. Only the pilot's results decide, so the shares do not depend on threads or shards.

use oddchess_stats::Z;

use crate::plan::Task;
use crate::strengths::{LOPSIDED, Results, SLIGHT, Strength};

/// With fewer games than this, half of them would say too little of where the others should go.
const FEWEST_TO_STEER: u64 = 120;
/// Every shard plays the whole pilot.
const MOST_PILOT_GAMES: u64 = 300;
/// An edge is as open as can be within so many standard errors of a line between two verdicts, and settled at `SETTLED`.
const OPEN: f64 = 1.5;
const SETTLED: f64 = 4.0;
/// The study's own strength gets at least this much of its usual share, since all other figures are from its games.
const LEAST_AT_OWN_STRENGTH: f64 = 0.25;

/// The games at each strength that are fixed beforehand, of so many in all.
pub fn pilot(games: u64, strengths: &[Strength]) -> Vec<u64> {
    let is_steered = games >= FEWEST_TO_STEER && strengths.len() > 1;
    let fixed = if is_steered { (games / 2).min(MOST_PILOT_GAMES) } else { games };
    apportion(fixed, &strengths.iter().map(usual_share).collect::<Vec<_>>())
}

/// The spare games at each strength, given the pilot's results there.
pub fn spare(games: u64, strengths: &[Strength], pilot: &[Results]) -> Vec<u64> {
    let need = |(strength, results): (&Strength, &Results)| {
        let least = if strength.task == Task::Balance { LEAST_AT_OWN_STRENGTH } else { 0.0 };
        usual_share(strength) * openness(results).max(least)
    };
    apportion(games, &strengths.iter().zip(pilot).map(need).collect::<Vec<_>>())
}

fn usual_share(strength: &Strength) -> f64 {
    if strength.task == Task::Balance { 2.0 } else { 1.0 }
}

/// From 0, where more games would not change the verdict, to 1.
fn openness(results: &Results) -> f64 {
    let edge = results.edge();
    let distance = (edge.value - SLIGHT).abs().min((edge.value - LOPSIDED).abs());
    let errors = distance / ((edge.high - edge.low) / (2.0 * Z));
    if errors.is_nan() { 1.0 } else { ((SETTLED - errors) / (SETTLED - OPEN)).clamp(0.0, 1.0) }
}

/// Whole numbers in proportion to the weights. What rounding leaves goes to the heaviest.
fn apportion(total: u64, weights: &[f64]) -> Vec<u64> {
    let whole: f64 = weights.iter().sum();
    let mut shares: Vec<_> = weights.iter().map(|weight| (total as f64 * weight / whole) as u64).collect();
    let rest = total.saturating_sub(shares.iter().sum());
    if let Some((share, _)) = shares.iter_mut().zip(weights).max_by(|a, b| a.1.total_cmp(b.1)) {
        *share += rest;
    }
    shares
}

#[cfg(test)]
mod tests {
    use rand::{Rng, SeedableRng};
    use rand_chacha::ChaCha8Rng;

    use super::*;

    const STRENGTHS: [Strength; 3] = [
        Strength { task: Task::Strength(0), nodes: 250 },
        Strength { task: Task::Balance, nodes: 1000 },
        Strength { task: Task::Strength(1), nodes: 4000 },
    ];
    const GAMES: u64 = 660;
    const DRAWS: f64 = 0.16;

    fn results(games: &[[f64; 2]]) -> Results {
        Results::of(&games.iter().map(|scores| vec![&scores[..]]).collect::<Vec<_>>(), 2)
    }

    /// A study of a game in which the first seat truly scores so much at each strength.
    fn simulate(truths: [f64; 3], random: &mut ChaCha8Rng) -> [Results; 3] {
        let (mut games, fixed) = ([const { Vec::new() }; 3], pilot(GAMES, &STRENGTHS));
        let mut play = |counts: &[u64]| {
            for ((games, truth), &count) in games.iter_mut().zip(truths).zip(counts) {
                let score = |luck: f64| if luck < DRAWS { 0.5 } else { f64::from(luck < truth + DRAWS / 2.0) };
                games.extend((0..count).map(|_| score(random.random())).map(|score| [score, 1.0 - score]));
            }
            games.each_ref().map(|games| results(games))
        };
        let first = play(&fixed);
        play(&spare(GAMES - fixed.iter().sum::<u64>(), &STRENGTHS, &first))
    }

    #[test]
    fn a_settled_strength_stops_early_and_an_open_one_gets_its_games() {
        let [settled, _, open] = simulate([0.9, 0.9, 0.6], &mut ChaCha8Rng::seed_from_u64(1));
        assert_eq!(settled.games as u64, pilot(GAMES, &STRENGTHS)[0]);
        assert!(open.games as u64 > GAMES / 3, "{open:?}");
    }

    #[test]
    fn intervals_hold_the_truth_93_to_97_times_in_100_though_results_steer_the_games() {
        const SIMULATIONS: usize = 2000;
        let mut random = ChaCha8Rng::seed_from_u64(1);
        for truths in [[0.5, 0.52, 0.54], [0.78, 0.64, 0.41], [0.72, 0.8, 0.84]] {
            let studies: Vec<_> = (0..SIMULATIONS).map(|_| simulate(truths, &mut random)).collect();
            assert!(studies.iter().all(|study| study.iter().map(|it| it.games as u64).sum::<u64>() == GAMES));
            for (index, truth) in truths.into_iter().enumerate() {
                let found = studies.iter().map(|study| study[index].scores[0]);
                let held = found.filter(|it| (it.low..=it.high).contains(&truth)).count() as f64 / SIMULATIONS as f64;
                println!("a steered score of {truth}: {held}");
                assert!((0.93..=0.97).contains(&held), "{held} for a score of {truth}");
            }
        }
    }
}
