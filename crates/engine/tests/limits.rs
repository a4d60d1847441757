//! Limits, options and repeatability.

use std::collections::HashSet;
use std::time::Duration;

use oddchess_engine::{Analysis, Control, Engine, Limits, Options, Score};
use oddchess_rules::{Game, Move, Variant};

fn start(name: &str) -> Game {
    Game::new(Variant::built_in(name).expect("a built-in game").start())
}

fn essence(analysis: Analysis) -> (Vec<Move>, Score, u64, u32) {
    (analysis.pv, analysis.score, analysis.nodes, analysis.depth)
}

fn assert_legal(game: &Game, moves: &[Move]) {
    let mut game = game.clone();
    assert!(!moves.is_empty() && moves.iter().all(|&mv| game.play(mv).is_ok()));
}

#[test]
fn a_search_by_nodes_repeats_exactly_and_keeps_to_its_limit() {
    let (mut used, limits) = (Engine::new(Options::default()), Limits::nodes(5000));
    for game in ["chess", "reverse", "glinski", "chess-wars"].map(start) {
        let fresh = essence(Engine::new(Options::default()).search(&game, &limits));
        assert!((4000..=5000).contains(&fresh.2), "{fresh:?}");
        assert_eq!(essence(used.search(&game, &limits)), fresh, "another variant leaves no trace");
        used.clear();
        assert_eq!(essence(used.search(&game, &limits)), fresh);
    }
}

#[test]
fn reports_every_iteration() {
    let (game, mut depths) = (start("chess"), Vec::new());
    Engine::new(Options::default()).search_with(&game, &Limits::depth(5), &Control::default(), |analysis| {
        assert_legal(&game, &analysis.pv);
        depths.push(analysis.depth);
    });
    assert_eq!(depths, [1, 2, 3, 4, 5]);
}

#[test]
fn another_thread_can_stop_an_endless_search_on_several_threads() {
    let (game, control, mut options) = (start("chess"), Control::default(), Options::default());
    options.threads = 3;
    let (depths, seen) = std::sync::mpsc::channel();
    let stopper = control.clone();
    let watcher = std::thread::spawn(move || seen.iter().filter(|&depth| depth == 6).for_each(|_| stopper.stop()));
    let report = move |analysis: &Analysis| depths.send(analysis.depth).expect("the watcher listens");
    let analysis = Engine::new(options).search_with(&game, &Limits::default(), &control, report);
    watcher.join().expect("the watcher ends");
    assert!(analysis.depth >= 6);
    assert_legal(&game, &analysis.pv);
}

#[test]
fn the_tightest_limits_still_give_a_move() {
    let game = start("de-vasa");
    let none = Duration::ZERO;
    for limits in [Limits::nodes(0), Limits::depth(0), Limits::time(none), Limits::clock(none, none)] {
        let analysis = Engine::new(Options::default()).search(&game, &limits);
        assert_eq!(analysis.depth, 1);
        assert_legal(&game, &analysis.pv);
    }
}

#[test]
fn a_board_full_of_forced_captures_keeps_to_the_limit() {
    let rows = "qQqQqQqQ/QqQqQqQq/".repeat(4);
    let fen = format!("{} w - - 0 1", rows.trim_end_matches('/'));
    let game = Game::new(start("antichess").variant().position(&fen).expect("a good FEN"));
    let analysis = Engine::new(Options::default()).search(&game, &Limits::nodes(20_000));
    assert!(analysis.nodes <= 20_000);
    assert_legal(&game, &analysis.pv);
}

#[test]
fn options_out_of_range_count_as_the_nearest_within() {
    let mut options = Options::default().with_level(0);
    (options.threads, options.lines, options.hash_megabytes) = (0, 0, 0);
    let mut engine = Engine::new(options);
    assert_eq!(engine.options().level, 1);
    assert!(engine.search(&start("chess"), &Limits::default()).best.is_some());
}

#[test]
fn several_lines_have_different_moves_and_falling_scores() {
    let (game, mut options) = (start("chess"), Options::default());
    options.lines = 99;
    let analysis = Engine::new(options).search(&game, &Limits::depth(4));
    assert_eq!(analysis.lines.iter().map(|line| line.moves[0]).collect::<HashSet<_>>().len(), 20);
    let centipawns = |score| if let Score::Centipawns(value) = score { value } else { panic!("{score}") };
    assert!(analysis.lines.is_sorted_by_key(|line| -centipawns(line.score)));
    analysis.lines.iter().for_each(|line| assert_legal(&game, &line.moves));
}

#[test]
fn the_seed_decides_the_mistakes_of_a_low_level() {
    let game = start("chess");
    let choice =
        |seed| Engine::new(Options::default().with_level(1).with_seed(seed)).search(&game, &Limits::default()).best;
    assert_eq!(choice(7), choice(7));
    assert!((0..12).map(choice).collect::<HashSet<_>>().len() > 3);
}

#[test]
fn a_finished_game_and_a_toss_have_no_best_move() {
    let (mut mated, mut tossing) = (start("chess"), start("random-switch"));
    for text in ["f3", "e5", "g4", "Qh4"] {
        mated.play_text(text).expect("a legal move");
    }
    while tossing.position().seat_to_move().is_some() {
        tossing.play(tossing.position().legal_moves()[0]).expect("a legal move");
    }
    let mut engine = Engine::new(Options::default());
    let analysis = engine.search(&mated, &Limits::default());
    assert_eq!((analysis.best, analysis.score), (None, Score::Loss { plies: 0 }));
    assert_eq!(engine.search(&tossing, &Limits::default()).best, None);
}

#[test]
fn a_soft_limit_lets_the_iteration_finish() {
    let (mut limits, mut counts) = (Limits::default(), Vec::new());
    limits.soft_nodes = Some(1500);
    let last = Engine::default().search_with(&start("chess"), &limits, &Control::default(), |it| counts.push(it.nodes));
    let [.., before, after] = counts[..] else { panic!("{counts:?}") };
    assert!(before < 1500 && after >= 1500 && last.nodes == after, "{counts:?}");
}

#[test]
fn every_margin_and_weight_can_be_at_either_end_of_its_range() {
    for (name, is_high) in ["chess", "crazyhouse", "atomic", "3check", "kingofthehill", "chess-wars"]
        .into_iter()
        .flat_map(|it| [(it, false), (it, true)])
    {
        let (mut options, mut game) = (Options::default().with_hash_megabytes(1), start(name));
        let tuning = std::sync::Arc::make_mut(&mut options.tuning);
        for entry in
            tuning.margins.entries().into_iter().chain(tuning.weights.entries()).chain(tuning.many_weights.entries())
        {
            assert!(entry.range.contains(entry.value), "{}", entry.name);
            *entry.value = if is_high { *entry.range.end() } else { *entry.range.start() };
        }
        let mut engine = Engine::new(options);
        while let Some(mv) = engine
            .search(&game, &Limits::nodes(1500))
            .best
            .filter(|_| game.moves().len() < 30 && game.outcome().is_none())
        {
            game.play(mv).expect("a legal move");
        }
        assert!(game.moves().len() == 30 || game.outcome().is_some(), "{name}");
    }
}
