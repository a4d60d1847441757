//! Races between simulated versions, whose true scores are known.

use std::collections::BTreeMap;

use oddchess_study::sweep::{Form, Heat, Purpose, Race, SweepError, Track};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

const DRAWS: f64 = 0.2;

struct Simulation {
    /// The first seat's true score in each version.
    truths: Vec<f64>,
    games: BTreeMap<(usize, u64), Vec<[f64; 2]>>,
    random: ChaCha8Rng,
}

fn game(truth: f64, random: &mut ChaCha8Rng) -> [f64; 2] {
    let luck: f64 = random.random();
    let score = if luck < DRAWS { 0.5 } else { f64::from(luck < truth + DRAWS / 2.0) };
    [score, 1.0 - score]
}

fn form(games: &[[f64; 2]]) -> Form {
    Form::of(&games.iter().map(|scores| (Purpose::Balance, &scores[..])).collect::<Vec<_>>(), 2, &[0, 1])
}

impl Track for Simulation {
    fn play(&mut self, heat: Heat) -> Result<Vec<Form>, SweepError> {
        let play = |&entrant: &usize| {
            let games = self.games.entry((entrant, heat.nodes)).or_default();
            games.resize_with(heat.games as usize, || game(self.truths[entrant], &mut self.random));
            form(games)
        };
        Ok(heat.entrants.iter().map(play).collect())
    }

    fn merit(&self, _: usize, form: &Form) -> f64 {
        form.merit_in_balance(0)
    }
}

#[test]
fn a_race_picks_a_fair_version_and_only_fresh_games_give_an_honest_interval() {
    const RACES: u64 = 1000;
    let (mut good, mut held, mut flattery) = (0, 0, 0.0);
    for seed in 0..RACES {
        // Only the last four of these twenty-four are within five points of fair.
        let truths: Vec<_> = (0..24).map(|version| 0.845 - 0.015 * f64::from(version)).collect();
        let track =
            Simulation { truths: truths.clone(), games: BTreeMap::new(), random: ChaCha8Rng::seed_from_u64(seed) };
        let mut race = Race::new(track, 1000);
        let winner = race.halve((0..24).collect(), 2400, |_, _| {}).unwrap().unwrap();
        let cost: u64 = race.track.games.iter().map(|((_, nodes), games)| nodes * games.len() as u64).sum();
        assert!(cost <= 2400 * 1000, "it keeps to its budget");
        let (truth, raced) = (truths[winner], race.form(winner).unwrap().scores[0].value);
        let fresh = form(&(0..400).map(|_| game(truth, &mut race.track.random)).collect::<Vec<_>>()).scores[0];
        good += u64::from(truth < 0.55);
        held += u64::from((fresh.low..=fresh.high).contains(&truth));
        flattery += (truth - raced) / RACES as f64;
    }
    println!("of {RACES}: {good} fair winners, {held} intervals hold; the race flatters by {flattery}");
    assert!(good >= 930 && (930..=970).contains(&held) && flattery > 0.002, "{good}, {held}, {flattery}");
}

#[test]
fn merit_prefers_the_fair_the_decisive_and_the_skilful() {
    let merit = |level: [f64; 4], stronger: f64| {
        let level = level.map(|score| (Purpose::Balance, [score, 1.0 - score]));
        let round = [(0, [stronger, 1.0 - stronger]), (1, [1.0 - stronger, stronger])];
        let games: Vec<_> =
            level.into_iter().chain(round.map(|(side, it)| (Purpose::Skill { round: 0, side }, it))).collect();
        Form::of(&games.iter().map(|(purpose, scores)| (*purpose, &scores[..])).collect::<Vec<_>>(), 2, &[0, 1]).merit()
    };
    let ideal = merit([1.0, 0.0, 1.0, 0.0], 1.0);
    assert!((ideal - 1.0).abs() < 1e-9);
    for worse in [merit([1.0, 1.0, 1.0, 0.0], 1.0), merit([0.5; 4], 1.0), merit([1.0, 0.0, 1.0, 0.0], 0.5)] {
        assert!(worse < ideal - 0.1);
    }
}
