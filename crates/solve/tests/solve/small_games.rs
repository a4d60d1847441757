//! Tiny games drawn by lot: odd men, and endings in any combination.

use oddchess_rules::{Game, Variant};
use rand::Rng;
use rand::seq::{IndexedRandom, SliceRandom};

const KINGS: &[&str] = &["K", "W", "W", "F", "vW sW fF"];
const MOVES: &[&str] = &["W", "F", "R", "R", "B", "N", "Q", "K", "D W", "fW", "vR", "mW cF", "mR cpR", "fmW fcF"];

/// Each is taken with a chance of one in so many.
const RULES: &[(u32, &[&str])] = &[
    (2, &["end.stalemate = 'loss'", "end.stalemate = 'loss'", "end.stalemate = 'win'", "end.stalemate = 0.25"]),
    (12, &["end.checkmate = 'win'", "end.checkmate = 'draw'"]),
    (4, &["end.extinction.pieces = 'first'", "end.bare.result = 'loss'", "end.checks.count = 2"]),
    (6, &["end.goal = { zone = 'far-edge', pieces = 'king' }", "end.line.count = 3"]),
    (8, &["end.points.values = 1", "end.points = { values = 0, bonus.black = 1 }"]),
    (8, &["end.insufficient_material = true"]),
    (8, &["pass = { at_will = true, twice_ends = true }", "pass.at_will = 'black'", "turns.pass_when_stuck = true"]),
    (10, &["turns.moves = 2", "turns.control = 'opponent'", "turns.moves = { white = 2, black = 1 }"]),
    (8, &["hands.captures = true", "capture.forced = true"]),
    (4, &["pieces.first.restarts_count = 'always'", "pieces.first.restarts_count = 'forward'"]),
    (16, &["end.counting.bare.moves = 2", "end.mate.after_check_by = 'first'", "end.chasing.counted_checks = 1"]),
];

const DICE: &str = "dice = { count = 1, faces = ['first', 'second'] }\n\
                    rule = [{ name = 'Roll', men = 'not rolled except king', cannot = 'move' }]";

pub const REPETITIONS: &[&str] = &[
    "false",
    "{ count = 2 }",
    "{ count = 2 }",
    "{ count = 3 }",
    "{ count = 2, result = 'loss' }",
    "{ count = 2, result = 'win' }",
    "{ count = 3, result = 'loss' }",
    "{ count = 2, perpetual_check_loses = true }",
];

/// A game some moves after its start, with its file, unless the lot gives none that is valid and still going.
pub fn draw(random: &mut impl Rng, repetition: &str, quiet_plies: &str) -> Option<(Game, String)> {
    let &(files, ranks) = [(2, 3), (2, 4), (3, 3), (3, 3), (2, 5), (3, 4), (1, 7)].choose(random)?;
    let mut cells = vec!["1"; files * ranks];
    let others = ["A", "A", "B", "a", "b"].choose_multiple(random, 2).copied().take(random.random_range(1..=2));
    cells.iter_mut().zip(["K", "k"].into_iter().chain(others)).for_each(|(cell, man)| *cell = man);
    cells.shuffle(random);
    let rank = |cells: &[&str]| cells.concat().replace("111", "3").replace("11", "2");
    let mut lines = vec![
        format!("start = '{}'", cells.chunks(files).map(rank).collect::<Vec<_>>().join("/")),
        format!("title = 'Small'\nboard = {{ files = {files}, ranks = {ranks} }}"),
        format!("pieces.king = {{ letter = 'K', moves = '{}', royal = true }}", KINGS.choose(random)?),
        format!("pieces.first.letter = 'A'\npieces.first.moves = '{}'", MOVES.choose(random)?),
        format!("pieces.second = {{ letter = 'B', moves = '{}' }}", MOVES.choose(random)?),
        format!("end.repetition = {repetition}\nend.quiet_plies = {quiet_plies}"),
    ];
    for &(odds, choices) in RULES.iter().chain(&[(16, &[DICE][..])]) {
        if random.random_ratio(1, odds) {
            lines.push((*choices.choose(random)?).to_owned());
        }
    }
    begun(random, &lines.join("\n"))
}

/// The same with three armies.
pub fn of_many(random: &mut impl Rng, repetition: &str, quiet_plies: &str) -> Option<(Game, String)> {
    let mut cells: Vec<_> =
        ["a", "b", "c"].iter().flat_map(|file| (1..=3).map(move |rank| format!("{file}{rank}"))).collect();
    cells.shuffle(random);
    let bond = *["", "", ", partner = 'white'", ", owner = 'white'"].choose(random)?;
    let mut lines = vec![
        format!(
            "armies = [{{ name = 'white', forward = 'up' }}, {{ name = 'black', forward = 'down' }}, \
             {{ name = 'green', forward = 'right'{bond} }}]"
        ),
        format!(
            "start = {{ white = 'K{} A{}', black = 'K{} A{}', green = 'K{}' }}",
            cells[0], cells[1], cells[2], cells[3], cells[4]
        ),
        "title = 'Small'\nboard = { files = 3, ranks = 3 }".to_owned(),
        "pieces.king = { letter = 'K', moves = 'W', royal = true }".to_owned(),
        format!("pieces.first = {{ letter = 'A', moves = '{}' }}", MOVES.choose(random)?),
        format!("end.repetition = {repetition}\nend.quiet_plies = {quiet_plies}"),
    ];
    let ends = [
        "",
        "elimination = {}",
        "elimination.men = 'leave'",
        "conquest = {}",
        "elimination = {}\nscoring.captures.first = 1",
    ];
    lines.push((*ends.choose(random)?).to_owned());
    begun(random, &lines.join("\n")).filter(|(game, _)| game.position().seat_to_move().is_some())
}

fn begun(random: &mut impl Rng, text: &str) -> Option<(Game, String)> {
    let mut game = Game::new(Variant::from_toml("small.toml", text).ok()?.start());
    for _ in 0..random.random_range(0..6) {
        game.play(*game.position().legal_moves().choose(random)?).unwrap();
    }
    let story = format!("{text}\nafter {}", game.start().line(game.moves(), |it, mv| it.coordinates(mv)).join(" "));
    game.outcome().is_none().then_some((game, story))
}
