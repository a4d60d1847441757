//! How matches end.

use std::ops::ControlFlow;

use oddchess_arena::Contest;
use oddchess_engine::Control;
use oddchess_rules::{Reason, Variant};

const SHORT: &str = "extends = 'losalamos'";
/// Two kings, and no rule that calls it a draw.
const ENDLESS: &str = "extends = 'chess'\nstart = 'k7/8/8/8/8/8/8/7K'\ncastling = false\n\
                       end = { repetition = false, quiet_plies = false, insufficient_material = false }";

fn between_random_players(rules: &str, games: u64) -> Contest {
    let players = ["random"; 2].map(|text| text.parse().expect("a player"));
    let mut contest = Contest::new(Variant::from_toml("test.toml", rules).expect("the rules are sound"), players)
        .expect("they need no net");
    contest.games = games;
    contest
}

#[test]
fn a_stopped_match_still_reports_its_finished_games_in_order() {
    let (mut contest, control, mut numbers) =
        (between_random_players(SHORT, 10_000_000), Control::default(), Vec::new());
    contest.threads = 3;
    let tally = contest.run(&control, |game, _| {
        control.stop();
        assert!(game.forfeits.is_empty() && game.table.outcome().is_some_and(|it| it.reason != Reason::Adjudication));
        numbers.push(game.number);
        ControlFlow::Continue(())
    });
    assert!(numbers.starts_with(&[1, 2]) && numbers.is_sorted(), "{numbers:?}");
    assert_eq!(tally.unwrap().games(), numbers.len() as u64);
}

#[test]
fn a_game_that_cannot_end_is_called_off() {
    let tally = between_random_players(ENDLESS, 2).run(&Control::default(), |game, _| {
        assert_eq!(game.table.game().moves().len(), 4_000);
        ControlFlow::Continue(())
    });
    assert_eq!(tally.unwrap().draws, 2);
}
