//! Fits whose answers can be worked out by hand.

use oddchess_club::ratings::{Figures, FitError, Ratings, Results};
use oddchess_stats::Estimate;

fn fit(rows: &str, fixed: &[(&str, f64)]) -> Result<Ratings, FitError> {
    let mut results = Results::default();
    results.read(format!("white,black,result,odds,giver\n{rows}").as_bytes()).expect("the sheet is sound");
    Ratings::fit(&results, &fixed.iter().map(|&(name, rating)| (name.to_owned(), rating)).collect::<Vec<_>>())
}

fn rating(ratings: &Ratings, name: &str) -> Estimate {
    ratings.players.iter().find(|player| player.name == name).expect("he played").rating
}

fn warns(ratings: &Ratings, words: &str) -> bool {
    ratings.warnings.iter().any(|warning| warning.contains(words))
}

#[test]
fn kasparov_gave_chapman_582_points() {
    let rows = "Kasparov,Chapman,1-0,two-pawns,white\nChapman,Kasparov,1/2-1/2,two-pawns,black\n\
                Kasparov,Chapman,0-1,two-pawns,white\nChapman,Kasparov,0-1,two-pawns,black";
    let ratings = fit(rows, &[("Kasparov", 2827.0), ("chapman", 2156.0)]).unwrap();
    let worth = ratings.odds[0].worth;
    assert!((worth.value - 582.0).abs() < 2.0, "{worth:?}");
    // Four games cannot tell these odds from a knight (349), nor from half as much again.
    assert!(worth.is_bounded() && worth.low < 349.0 && worth.high > 850.0, "{worth:?}");
    assert!(ratings.warnings.len() == 1 && warns(&ratings, "too few games to rate the odds two-pawns"));
}

#[test]
fn three_points_in_four_are_191_and_the_mean_is_1500() {
    let ratings = fit("A,B,1-0\nB,A,0-1\nA,B,0-1\nA,B,1-0", &[]).unwrap();
    assert!((rating(&ratings, "A").value - 1595.4).abs() < 0.1 && (rating(&ratings, "B").value - 1404.6).abs() < 0.1);
}

#[test]
fn a_perfect_score_has_the_exact_binomial_bound() {
    // Five wins come once in twenty times at a score of 0.05^(1/5) = 0.5493, which is 34.4 points.
    let ratings = fit(&"A,B,1-0\n".repeat(5), &[("B", 2000.0)]).unwrap();
    let Estimate { value, low, high } = rating(&ratings, "A");
    assert!((low - 2034.4).abs() < 0.5 && value == f64::INFINITY && high == f64::INFINITY, "{low}");
    assert!(warns(&ratings, "one-sided"));
}

#[test]
fn a_perfect_score_spoils_no_other_rating_in_a_small_or_a_large_club() {
    for members in [3, 120] {
        let ring: String = (0..members).map(|one| format!("P{one},P{},1/2-1/2\n", (one + 1) % members)).collect();
        let ratings = fit(&(ring + &"Loser,P0,0-1\n".repeat(5)), &[]).unwrap();
        let (loser, other) = (rating(&ratings, "Loser"), rating(&ratings, "P1"));
        assert!(loser.value == f64::NEG_INFINITY && (1400.0..1700.0).contains(&loser.high), "{loser:?}");
        assert!(other.is_bounded() && (other.value - 1500.0).abs() < 0.1, "{other:?}");
    }
}

#[test]
fn two_who_only_beat_the_same_man_cannot_be_compared() {
    let ratings = fit("A,C,1-0\nB,C,1-0", &[("A", 1800.0)]).unwrap();
    assert!(rating(&ratings, "B").value.is_nan() && rating(&ratings, "C").value == f64::NEG_INFINITY);
    assert!(warns(&ratings, "not even a bound for B"));
}

#[test]
fn unconnected_players_are_put_in_groups() {
    let ratings = fit("A,B,1-0\nA,B,0-1\nC,D,1-0\nC,D,0-1", &[("D", 1200.0)]).unwrap();
    let found: Vec<_> = ratings.players.iter().map(|it| (it.group, it.rating.value.round())).collect();
    assert_eq!(found, [(1, 1200.0), (1, 1200.0), (2, 1500.0), (2, 1500.0)]);
    assert!(warns(&ratings, "unconnected") && warns(&ratings, "A and B"));
}

#[test]
fn odds_are_known_only_with_something_to_compare_them_with() {
    let at_odds = "A,B,1-0,rook\nA,B,0-1,rook\n";
    let ratings = fit(at_odds, &[]).unwrap();
    assert!(ratings.odds[0].worth.value.is_nan() && warns(&ratings, "cannot be told apart"));
    let ratings = fit(&format!("{at_odds}A,B,1-0\nA,B,1/2-1/2"), &[]).unwrap();
    assert!((ratings.odds[0].worth.value - 190.8).abs() < 0.1 && !warns(&ratings, "told apart"));
}

#[test]
fn spellings_that_look_alike_are_one_player() {
    let ratings = fit("Zoë B,Al,1-0\nZOE\u{308}  b.,ａｌ,0-1", &[]).unwrap();
    assert_eq!(ratings.players.iter().map(|player| player.games).collect::<Vec<_>>(), [2, 2]);
}

#[test]
fn a_fixed_rating_needs_a_player() {
    assert_eq!(fit("A,B,1-0", &[("Z", 1.0)]).unwrap_err(), FitError::UnknownPlayer("Z".into()));
    assert_eq!(fit("A,B,1-0", &[("A", 1.0), ("a", 2.0)]).unwrap_err(), FitError::BadRating("a".into()));
    assert_eq!(fit("", &[]).unwrap_err(), FitError::NoGames);
}

#[test]
fn the_most_even_odds_are_suggested() {
    let best = |difference| Figures::published().choices(difference).remove(0);
    let names = [0.0, 170.0, -350.0, 900.0].map(|difference| best(difference).odds.unwrap_or_default());
    assert_eq!(names, ["", "pawn-and-move", "knight", "rook"]);
    assert!((best(900.0).expected_score - 10.0 / 11.0).abs() < 1e-9);
}

#[test]
fn uncertain_figures_are_never_suggested() {
    let text = r#"{"odds": {"two-pawns": {"value": 582, "low": 230, "high": 900},
        "queen": {"value": null, "low": 500, "high": null}, "rook": {"value": 400, "low": 350, "high": 450}}}"#;
    let figures = Figures::from_json(text).unwrap();
    assert_eq!(figures.choices(582.0)[0].odds.as_deref(), Some("rook"));
    assert_eq!(figures.uncertain().collect::<Vec<_>>(), ["queen", "two-pawns"]);
}

#[test]
fn few_games_are_called_too_few() {
    let is_warned =
        |pairs| warns(&fit(&"A,B,1-0\nA,B,0-1\n".repeat(pairs), &[("B", 1500.0)]).unwrap(), "too few games");
    // An even score in n games is uncertain by about 680 / sqrt(n) points.
    assert_eq!([2, 25].map(is_warned), [true, false]);
}
