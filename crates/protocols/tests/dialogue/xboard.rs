use crate::{Dialogue, assert_has, script};

#[test]
fn offers_only_games_that_xboard_can_show() {
    let replies = script("xboard\nprotover 2");
    ["normal", "fischerandom", "knightmate", "losalamos", "feature done=1"]
        .iter()
        .for_each(|text| assert_has(&replies, text));
    assert!(!replies.contains("glinski") && !replies.contains("reverse"));
    let replies = script("xboard\nvariant glinski\ngo");
    assert!(replies.starts_with("Error (unsupported variant)") && !replies.contains("move "), "{replies}");
}

#[test]
fn replies_to_a_move_before_it_answers_a_ping_and_claims_the_mate() {
    let replies = script("xboard\nnew\nsd 2\nforce\nf2f3\ne7e5\nplayother\nusermove g2g4\nping 7");
    assert_eq!(replies, "move d8h4\n0-1 {Black wins by checkmate}\npong 7\n");
}

#[test]
fn pondering_makes_no_move_and_delays_no_answer() {
    let mut engine = Dialogue::new("xboard");
    engine.ask("new\nhard\nsd 2\nusermove f2f3", "move ");
    assert_eq!(engine.ask("?\nping 1", "pong"), "pong 1\n");
    assert_eq!(engine.ask("usermove g2g3\nping 2", "pong").matches("move ").count(), 1);
    assert_eq!(script("xboard\nhard\nsd 1\ngo").lines().count(), 1);
}

#[test]
fn refuses_an_illegal_move_and_takes_back_legal_ones() {
    let replies = script("xboard\nforce\nusermove e2e4\nusermove e7e5\nremove\nusermove e2e4\nundo\nusermove e2e5");
    assert!(
        replies.starts_with("Illegal move (") && replies.ends_with("): e2e5\n") && replies.lines().count() == 1,
        "{replies}"
    );
}

#[test]
fn describes_a_game_that_xboard_does_not_know() {
    let replies = script("xboard\nvariant losalamos");
    assert_has(
        &replies,
        "setup (PN.RQ................Kpn.rq................k) 6x6+0_fairy rnqknr/pppppp/6/6/PPPPPP/RNQKNR w",
    );
    ["piece N& N\n", "piece R& W0\n", "piece K& WF\n"].iter().for_each(|text| assert_has(&replies, text));
}

#[test]
fn counts_ten_ranks_from_zero() {
    let replies = script("xboard\nvariant grand\nforce\nusermove e2e4\nusermove a9b9\nusermove e3e4");
    assert!(replies.matches("Illegal").count() == 1 && replies.ends_with(": e3e4\n"), "{replies}");
}

#[test]
fn moves_at_once_when_told_and_not_at_all_when_forced() {
    let mut engine = Dialogue::new("xboard");
    engine.ask("post\nst 10000\ngo", "3 ");
    engine.ask("?", "move ");
    engine.ask("go", "3 ");
    assert!(!engine.ask("force\nping 1", "pong 1").contains("move "));
}

#[test]
fn analyses_without_moving() {
    let mut engine = Dialogue::new("xboard");
    let replies = engine.ask("force\nsetboard 6k1/8/6K1/8/8/8/8/R7 w - - 0 1\nanalyze", "2 100001 ");
    assert!(replies.ends_with(" a1a8\n") && !engine.ask("exit\nping 1", "pong").contains("move "));
}

#[test]
fn plays_antichess_under_the_name_that_clients_use() {
    assert_has(&script("xboard\nprotover 2"), ",giveaway");
    let replies = script("xboard\nvariant giveaway\nforce\nusermove e2e4\nusermove d7d5\nsd 1\ngo");
    assert!(replies.ends_with("move e4d5\n"), "{replies}");
}
