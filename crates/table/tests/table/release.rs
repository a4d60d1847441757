//! Records and schemes as the first release wrote them keep opening. Add samples, but change none that is there.

use oddchess_table::stakes::{Scheme, SchemeError};
use oddchess_table::{Match, Member, Odds, Team, Turn};

use crate::*;

const SCHEME: &str = include_str!("samples/queens.toml");

fn seconds_left(table: &Table) -> Vec<Option<f64>> {
    table.variant().seat_ids().map(|seat| Some(table.clock(seat)?.left().as_secs_f64())).collect()
}

#[test]
fn a_match_with_odds_teams_clocks_stakes_and_touch_move_goes_on() {
    let mut series = Match::resume(&read(include_str!("samples/match.pgn"))).unwrap();
    assert_eq!((series.round(), series.points()), (Some(2), vec![0.0, 1.0]));
    let (table, setup) = (series.table(), series.table().setup());
    assert_eq!(setup.teams[0].members(), [Member::human("Ann"), Member::computer("Zoë")]);
    assert_eq!(setup.odds, Odds::parse(table.variant(), "black:pawn-and-two, black:draw, a1").unwrap());
    assert_eq!((setup.touch_move, setup.seed, setup.tags.get("Event")), (true, 7, Some("Club \"night\"")));
    assert_eq!(table.game().start().fen(), "rnbqkbnr/ppppp1pp/8/8/8/8/PPPPPPPP/1NBQKBNR w Kkq - 0 1 head=2");
    assert_eq!(table.game().position().fen(), "rnb1kbnr/ppp1p1pp/8/3q4/3P4/8/PPP2PPP/1NBQKBNR w Kkq - 0 3");
    // Every move took 2.5 seconds. White has made three at 5+3, and Black two at 1d2.
    assert_eq!(seconds_left(table), [Some(301.5), Some(59.0)]);
    // Each side has lost a pawn, White's after Ann's move, and they began this game at 7, 8 and 5.
    assert_eq!(table.counts(), [("Ann", 6), ("Zoë", 8), ("Bob", 4)]);
    assert_eq!((table.turn(), table.stakes().unwrap().counter()), (Some(Turn { seat: WHITE, member: 1 }), "chips"));

    // A draw is a loss for Black, which ties this match of two games.
    [WHITE, BLACK].into_iter().for_each(|seat| series.table_mut().offer_draw(seat).unwrap());
    assert_eq!(series.winners(), Some(vec![WHITE, BLACK]));
}

#[test]
fn a_record_brings_its_own_variant_and_scheme() {
    let table = Replayer::new().resume(&read(include_str!("samples/own-rules.pgn"))).unwrap();
    assert_eq!((table.variant().about().title.as_str(), table.variant().is_built_in()), ("100% Riders", false));
    assert_eq!(table.game().position().fen(), "rnb1kbnr/1ppp1ppp/p3p3/8/7P/5B2/PPPPPP1P/RNBQK1NR b KQkq - 1 4");
    assert_eq!(result(&table), Some((vec![1.0, 0.0], Reason::Resignation)));
    let stakes = table.stakes().unwrap();
    assert_eq!((stakes.scheme(), stakes.draws_cost()), (&Scheme::from_toml(SCHEME).unwrap(), true));
    // A pawn took Black's queen, for 3, and the winner let him gain 1.
    assert_eq!((table.counts(), table.is_settled()), (vec![("White", 10), ("Black", 8)], true));
}

#[test]
fn a_game_of_four_keeps_who_left_and_how() {
    let table = Replayer::new().resume(&read(include_str!("samples/four.pgn"))).unwrap();
    let names: Vec<_> = table.setup().teams.iter().map(Team::to_string).collect();
    assert_eq!((table.variant().about().name.as_str(), names.join(" ")), ("chess-wars", "Ann Bob Cy Di".to_owned()));
    let playing: Vec<_> = table.variant().seat_ids().map(|seat| table.game().position().is_playing(seat)).collect();
    assert_eq!(playing, [true, false, false, true]);
    assert_eq!(result(&table), Some((vec![0.5, 0.0, 0.0, 0.5], Reason::Agreement)));
    assert_eq!(seconds_left(&table)[0], Some(55.0));
}

#[test]
fn a_later_format_is_refused_as_such() {
    let later = include_str!("samples/four.pgn").replace("[OddchessFormat \"1\"]", "[OddchessFormat \"2\"]");
    let error = Replayer::new().resume(&read(&later)).unwrap_err();
    assert!(error.to_string().contains("only up to format 1"), "{error}");
    let later = SCHEME.replace("format = 1", "format = 2\nnovelty = true");
    assert_eq!(Scheme::from_toml(&later), Err(SchemeError::Format(2)));
}

#[test]
fn a_scheme_saved_by_windows_is_the_same_scheme() {
    let saved = format!("\u{feff}{}", SCHEME.replace("\r\n", "\n").replace('\n', "\r\n"));
    assert_eq!(Scheme::from_toml(&saved), Scheme::from_toml(SCHEME));
}
