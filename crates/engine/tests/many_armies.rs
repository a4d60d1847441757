//! The evaluation among more than two armies.

#![cfg(test)]

use std::sync::Arc;

use oddchess_engine::unstable::Appraiser;
use oddchess_engine::{Engine, Limits, Options, Score};
use oddchess_rules::unstable::{Bits, Board, Tables, Visitor, visit};
use oddchess_rules::{Game, Variant};

fn options(level: u8, setting: Option<(&str, &str)>) -> Options {
    let mut options = Options::default().with_hash_megabytes(1).with_level(level);
    if let Some((name, value)) = setting {
        Arc::make_mut(&mut options.tuning).set(name, value).unwrap();
    }
    options
}

fn score_at_start(name: &str, options: Options) -> Score {
    Engine::new(options).search(&Game::new(Variant::built_in(name).unwrap().start()), &Limits::depth(4)).score
}

#[test]
fn equal_armies_start_about_level() {
    for name in ["chess-wars", "chess-wars-2", "four-player", "four-player-ffa"] {
        let score = score_at_start(name, options(10, None));
        assert!(matches!(score, Score::Centipawns(-300..=300)), "{name}: {score:?}");
    }
}

#[test]
fn a_weight_holds_in_duels_or_among_more_armies_and_there_only_at_full_strength() {
    let matters = |name, level, weight| {
        score_at_start(name, options(level, Some((weight, "50")))) != score_at_start(name, options(level, None))
    };
    assert!(matters("chess", 10, "tempo") && !matters("chess", 10, "many.tempo"));
    assert!(matters("chess-wars", 10, "many.tempo") && !matters("chess-wars", 10, "tempo"));
    assert!(!matters("chess-wars", 9, "many.tempo") && !matters("chess-wars", 9, "tempo"));
}

struct Lead(Options);

impl Visitor for Lead {
    type Output = i32;

    fn visit<B: Bits>(self, tables: &Arc<Tables<B>>, board: &Board<B>) -> i32 {
        Appraiser::new(tables, &self.0).lead(tables, board)
    }
}

#[test]
fn forks_checks_and_portals_count_once_for_the_side_that_has_them() {
    let variant = Variant::built_in("chess-wars-2").unwrap();
    for (weight, value, ranks_5_to_2, gain) in [
        ("many.fork", "-100", "3gN1gN8/4yP9/14/14", 100),
        ("many.fork", "-100", "3gN1rN8/4yP9/14/14", 0),
        ("many.standing_check", "-100", "14/14/bR13/14", 100),
        ("many.standing_check", "-100", "14/14/1bR12/14", 0),
        ("many.portal_in_reach", "100", "14/14/14/2gN11", -100),
        ("many.portal_in_reach", "100", "14/14/14/1yB12", 0),
    ] {
        let fen = format!("6bK7/14/14/14/14/14/13rK/gK13/14/{ranks_5_to_2}/7yK6 g - - 0 1");
        let lead = |value| visit(&variant.position(&fen).unwrap(), Lead(options(10, Some((weight, value)))));
        let found = lead(value) - lead("0");
        // An army's score is rounded towards zero.
        assert!(found.abs_diff(gain) <= 1, "{weight} gains {found} in {fen}");
    }
}
