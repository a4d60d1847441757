use crate::{Dialogue, assert_has, script};

fn evaluation() -> String {
    let chess = oddchess_rules::Variant::built_in("chess").expect("a built-in game");
    oddchess_nets::describe(oddchess_nets::Nets::Auto.find(&chess).expect("a sound net").as_ref())
}

#[test]
fn announces_its_options() {
    let replies = script("uci");
    for option in ["UCI_Variant", "VariantPath", "UCI_Chess960", "Hash", "Threads", "MultiPV", "Skill Level", "Ponder"]
    {
        assert_has(&replies, &format!("option name {option} type "));
    }
    assert_has(&replies, " var knightmate ");
    assert!(replies.ends_with("uciok\n"));
}

#[test]
fn counts_mates_in_moves_and_has_no_move_once_mated() {
    assert_has(&script("position fen kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1\ngo mate 2"), "score mate 2 ");
    assert_eq!(
        script("position startpos moves f2f3 e7e5 g2g4 d8h4\ngo depth 3"),
        format!("info string evaluation: {}\ninfo depth 0 score mate 0\nbestmove (none)\n", evaluation())
    );
}

#[test]
fn answers_isready_while_it_searches_and_moves_only_when_stopped() {
    let mut engine = Dialogue::new("position fen 6k1/8/6K1/8/8/8/8/R7 w - - 0 1");
    engine.ask("go infinite", "info depth 4");
    assert!(!engine.ask("isready", "readyok").contains("bestmove"));
    assert_has(&engine.ask("stop", "bestmove"), "bestmove a1a8");
    assert_eq!(engine.ask("stop\nisready", "readyok"), "readyok\n");
}

#[test]
fn ponders_beyond_its_time_until_the_hit() {
    let mut engine = Dialogue::new("position startpos moves e2e4");
    assert!(!engine.ask("go ponder wtime 1 btime 1", "info depth 7").contains("bestmove"));
    engine.ask("ponderhit", "bestmove");
}

#[test]
fn plays_nothing_in_place_of_an_unknown_game_or_a_bad_position() {
    for (commands, cause) in [
        ("setoption name UCI_Variant value knightmare\nposition startpos", "knightmare"),
        ("position startpos moves e2e4 e7e4", "move 2"),
        ("position fen 8/8 w", "bad FEN"),
    ] {
        let replies = script(format!("{commands}\ngo depth 1"));
        assert_has(&replies, cause);
        assert!(replies.ends_with("bestmove (none)\n"), "{replies}");
    }
}

#[test]
fn counts_paths_in_the_chosen_game() {
    assert_has(&script("go perft 3"), "Nodes searched: 8902");
    assert_has(&script("setoption name UCI_Variant value glinski\ngo perft 1"), "Nodes searched: 51");
}

#[test]
fn a_count_can_be_stopped_and_later_commands_are_kept() {
    assert_eq!(script("go perft 20\nisready\nstop\nisready"), "info string perft stopped\nreadyok\nreadyok\n");
    assert_has(&script("go perft 5\ngo infinite\nstop"), "Nodes searched: 4865609");
}

#[test]
fn castles_by_taking_the_rook_only_in_chess960_mode() {
    let commands = "position fen 4k3/8/8/8/8/8/8/4K2R w K - 0 1\ngo perft 1";
    assert_has(&script(commands), "e1g1: 1");
    assert_has(&script(format!("setoption name UCI_Chess960 value true\n{commands}")), "e1h1: 1");
}

#[test]
fn searches_only_the_moves_asked_for_in_as_many_lines_as_asked_for() {
    let replies = script("setoption name multipv value 3\ngo searchmoves a2a3 h2h4 depth 3");
    assert_has(&replies, "multipv 2");
    assert!(!replies.contains("multipv 3") && (replies.contains("bestmove a2a3") || replies.contains("bestmove h2h4")));
}

#[test]
fn refuses_an_option_out_of_range() {
    assert_eq!(
        script("setoption name Threads value 0"),
        "info string error: Threads: `0` is not a number from 1 to 256\n"
    );
}
