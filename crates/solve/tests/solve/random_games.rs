//! The solver agrees with minimax on the result, its distance and every key move.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use oddchess_rules::{Game, Move};
use oddchess_solve::{Aim, Limits, Obstacle, Proved, Solution, solve};
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::brute_force::{BruteForce, Distances, Tried};
use crate::small_games::{self, REPETITIONS};

const AIMS: [Aim; 8] =
    [Aim::Result, Aim::Result, Aim::Result, Aim::Result, Aim::Result, Aim::Mate, Aim::Helpmate, Aim::Selfmate];
/// No game that is searched whole lasts so long.
const ENDLESS: u32 = 1_000;

/// Tries seeded games until `check` has accepted so many, and requires that every result was among them.
fn compare(games: usize, seed: u64, mut check: impl FnMut(&mut ChaCha8Rng) -> Option<Proved>) {
    let soak = std::env::var("ODDCHESS_SOAK").map_or(1, |times| times.parse().unwrap());
    let (mut random, mut results) = (ChaCha8Rng::seed_from_u64(seed), BTreeMap::new());
    for result in std::iter::repeat_with(|| check(&mut random)).flatten().take(games * soak) {
        *results.entry(result.to_string()).or_insert(0) += 1;
    }
    println!("{results:?}");
    assert!(["win", "draw", "loss"].iter().all(|result| results.contains_key(*result)), "{results:?}");
}

/// The result with its plies and moves. A win or a loss is all that a search to some depth is sure to see.
fn expected(tried: &Tried, aim: Aim) -> (Proved, Option<u32>, BTreeSet<Move>) {
    let moves = |is_key: &dyn Fn(&Distances) -> bool| {
        tried.moves.iter().filter(|(_, after)| is_key(after)).map(|&(mv, _)| mv).collect()
    };
    match tried.whole {
        Distances { aim: Some(plies), .. } => (Proved::Win, Some(plies), moves(&|it| it.aim == Some(plies - 1))),
        _ if aim != Aim::Result => (Proved::Unknown, None, BTreeSet::new()),
        Distances { loss: Some(plies), .. } => (Proved::Loss, Some(plies), moves(&|it| it.loss == Some(plies - 1))),
        Distances { at_least_draw: Some(_), at_most_draw: Some(_), .. } => {
            (Proved::Draw, None, moves(&|it| it.at_least_draw.is_some()))
        }
        _ => (Proved::Unknown, None, BTreeSet::new()),
    }
}

fn found(solution: &Solution) -> (Proved, Option<u32>, BTreeSet<Move>) {
    (solution.result, solution.plies, solution.moves.iter().copied().collect())
}

/// Every line must end the game as was promised, and the first must take all the plies.
fn replay(game: &Game, solution: &Solution, aim: Aim, story: &str) {
    assert_eq!(solution.lines.is_empty(), solution.plies.is_none(), "{story}");
    for (index, line) in solution.lines.iter().enumerate() {
        let mut brute_force = BruteForce::new(game, aim, 1);
        let end = brute_force.after(line).search(0).unwrap().whole;
        let plies = line.iter().filter(|mv| !mv.is_chance()).count() as u32;
        assert_eq!(if solution.result == Proved::Win { end.aim } else { end.loss }, Some(0), "{story}");
        assert!(Some(plies) == solution.plies || index > 0 && Some(plies) < solution.plies, "{story}");
    }
}

fn limits(aim: Aim, plies: Option<u32>) -> Limits {
    let mut limits = Limits::nodes(3_000_000).with_aim(aim);
    (limits.plies, limits.lines) = (plies, 5);
    limits
}

/// As deep as minimax can afford.
fn check_within(game: &Game, aim: Aim, story: &str) -> Option<Proved> {
    let search = |plies| Some((plies, BruteForce::new(game, aim, 2_500).search(plies)?));
    let (plies, tried) = (3..=12).map_while(search).last()?;
    let story = format!("{story}\n{aim:?} in {plies}");
    let solution = solve(game, &limits(aim, Some(plies)), &Default::default()).unwrap();
    let (expected, found) = (expected(&tried, aim), found(&solution));
    let can_repeat = !story.contains("repetition = false");
    if expected.0 == Proved::Draw && can_repeat && solution.obstacle == Some(Obstacle::Plies) {
        // Within a limit on plies, the solver need not see a draw by repetition.
        assert!(found.1.is_none() && found.2.is_subset(&expected.2), "{story}");
    } else {
        assert_eq!(found, expected, "{story}");
    }
    replay(game, &solution, aim, &story);
    Some(solution.result)
}

#[test]
fn within_some_plies() {
    compare(250, 1, |random| {
        let (repetition, quiet) = (REPETITIONS.choose(random)?, ["false", "100", "3", "5", "8"].choose(random)?);
        let (game, story) = small_games::draw(random, repetition, quiet)?;
        check_within(&game, *AIMS.choose(random)?, &story)
    });
}

#[test]
fn with_three_armies() {
    compare(80, 4, |random| {
        let (repetition, quiet) = (REPETITIONS[..4].choose(random)?, ["100", "4", "6"].choose(random)?);
        let (game, story) = small_games::of_many(random, repetition, quiet)?;
        match BruteForce::new(&game, Aim::Result, 2_000).search(ENDLESS) {
            Some(tried) => Some(check_whole(&game, Aim::Result, &tried, &story)),
            None => check_within(&game, Aim::Result, &story),
        }
    });
}

fn check_whole(game: &Game, aim: Aim, tried: &Tried, story: &str) -> Proved {
    let story = format!("{story}\n{aim:?}");
    let solution = solve(game, &limits(aim, None), &Default::default()).unwrap();
    let (mut expected, found) = (expected(tried, aim), found(&solution));
    if found.0 == Proved::Impossible && expected.0 == Proved::Unknown {
        expected.0 = Proved::Impossible;
    }
    assert_eq!(found, expected, "{story}\n{solution:?}");
    replay(game, &solution, aim, &story);
    solution.result
}

/// Minimax can follow these to their ends only because a repetition or a short count soon comes.
#[test]
fn whole_games_with_repetition() {
    compare(150, 2, |random| {
        let (repetition, quiet) = (REPETITIONS[1..].choose(random)?, ["100", "4", "5", "6"].choose(random)?);
        let (game, story) = small_games::draw(random, repetition, quiet)?;
        let aim = *AIMS.choose(random)?;
        let tried = BruteForce::new(&game, aim, 3_000).search(ENDLESS)?;
        Some(check_whole(&game, aim, &tried, &story))
    });
}

/// With no rule on repetition a FEN says all, so minimax can remember, and follow long games.
#[test]
fn whole_games_with_a_move_count() {
    compare(40, 3, |random| {
        let quiet = random.random_range(6..=16).to_string();
        let (game, story) = small_games::draw(random, "false", &quiet)?;
        // These put more into a position than the first fields of its FEN.
        let is_unfit = ["pass =", "mate.", "chasing", "counting", "dice", "turns.m", "checks"];
        (!is_unfit.iter().any(|word| story.contains(word))).then_some(())?;
        let aim = *AIMS.choose(random)?;
        let mut brute_force = BruteForce::new(&game, aim, 15_000);
        brute_force.memory = Some(HashMap::new());
        let tried = brute_force.search(ENDLESS)?;
        Some(check_whole(&game, aim, &tried, &story))
    });
}
