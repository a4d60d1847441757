//! Results from spreadsheets and from PGN.

use std::io::{self, Read};

use oddchess_club::ratings::{Meeting, ReadError, Results};
use oddchess_rules::Variant;
use oddchess_table::{NamedOdds, Odds, Setup, Table};

fn read(bytes: impl AsRef<[u8]>) -> Result<Vec<Meeting>, String> {
    let mut results = Results::default();
    results.read(bytes.as_ref()).map_err(|error| error.to_string())?;
    Ok(results.games)
}

#[test]
fn a_sheet_is_read_however_it_was_saved() {
    let plain = read("white,black,result,odds,giver\nZoë,Bo,1/2-1/2,pawn-and-move,black\nBo,Zoë,0-1,,").unwrap();
    assert_eq!((plain.len(), plain[0].score, plain[0].black_gives, &plain[1].odds), (2, 0.5, true, &None));
    let saved =
        "Club night;;\r\n\r\nRound;BLACK;White;Result;Odds\r\n1;Bo;Zoë;½-½;Pawn and move\r\n;;;;\r\n2;Zoë; Bo ;0:1\r\n";
    let wide: Vec<_> =
        format!("\u{feff}{saved}").replace(';', "\t").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let latin: Vec<_> = saved.chars().map(|letter| letter as u8).collect();
    for bytes in [format!("\u{feff}{saved}").into_bytes(), wide, latin] {
        assert_eq!(read(bytes).unwrap(), plain);
    }
}

#[test]
fn a_faulty_row_is_named() {
    for (row, cause) in [
        ("A,B,Jan-00", "line 4: `Jan-00` is no result"),
        ("A,B,1-1", "line 4: `1-1` is no result"),
        ("A,a,1-0", "line 4: A is named as both players"),
        ("A,B,1-0,rook,green", "line 4: the giver is `green`"),
        ("\"A,B,1-0\nA,B,0-1", "line 4: a quotation mark"),
    ] {
        let error = read(format!("white,black,result,odds,giver\nA,B,1-0\n\n{row}")).unwrap_err();
        assert!(error.starts_with(cause), "{error}");
    }
}

#[test]
fn what_is_past_a_limit_is_refused() {
    let header = "white,black,result\n";
    for (rows, cause) in [
        (format!("{},B,1-0", "A".repeat(201)), "line 2: a name is longer than the limit of 200 characters"),
        (",".repeat(65_537), "line 2: it is longer than the limit of 65536 bytes"),
    ] {
        assert_eq!(read(header.to_owned() + &rows).unwrap_err(), cause);
    }
    let mut results = Results::default();
    let endless = header.as_bytes().chain(io::repeat(b'\n'));
    assert!(matches!(results.read(endless), Err(ReadError::TooLarge)));
    results.games = vec![Meeting::new("", "", 1.0); 999_999];
    assert!(matches!(results.read(format!("{header}A,B,1-0\nA,B,1-0").as_bytes()), Err(ReadError::TooManyGames)));
    assert_eq!(results.games.len(), 999_999);
}

#[test]
fn only_the_first_games_that_are_left_out_get_a_remark() {
    let remarks = Results::default().read(format!("white,black,result\n{}", "A,B,*\n".repeat(50)).as_bytes()).unwrap();
    assert_eq!((remarks.len(), remarks[20].as_str()), (21, "and 30 more are left out"));
}

#[test]
fn a_written_sheet_has_no_formula_and_is_read_back() {
    let mut results = Results::default();
    results.games = vec![Meeting::new("=1+1", "Doe, \"Jo\"", 0.5)];
    (results.games[0].odds, results.games[0].black_gives) = (Some("rook".into()), true);
    assert!(results.to_csv().contains("\n'=1+1,"));
    assert_eq!(read(results.to_csv()).unwrap(), results.games);
}

#[test]
fn odds_are_recognised_from_the_start_position() {
    for (black, white, expected) in [
        ("rnbqkbnr/pppppppp/8/8", "8/8/PPPPPPPP/RNBQKBNR", None),
        ("rnbqkbnr/pppp1ppp/8/4p3", "4P3/8/PPPP1PPP/RNBQKBNR", None),
        ("rnbqkb1r/pppppppp/8/8", "8/8/PPPPPPPP/RNBQKBNR", Some(("knight", true))),
        ("rnbqkbnr/pppppppp/8/8", "8/P7/1PPPPPPP/1NBQKBNR", Some(("rook", false))),
        ("rnbqkbnr/ppppp1pp/8/8", "8/8/PPPPPPPP/RNBQKBNR", Some(("pawn-and-move", true))),
        ("rnbqkbnr/ppppp1pp/8/8", "4P3/8/PPPP1PPP/RNBQKBNR", Some(("pawn-and-two", true))),
        ("rnbqkbnr/1ppppppp/8/8", "8/8/PPPPPPPP/RNBQKBNR", Some(("pawn", true))),
        ("rnbqkbnr/1pppppp1/8/8", "8/8/PPPPPPPP/RNBQKBNR", Some(("two-pawns", true))),
        ("rnbqkbnr/ppppp1pp/8/8", "8/8/PPPPPPPP/1NBQKBNR", Some(("rook-for-pawn", false))),
        ("r1bqkb1r/pppppppp/8/8", "8/8/PPPPPPPP/RNB1KBNR", Some(("queen-for-two-knights", false))),
    ] {
        let game =
            read(format!("[White \"A\"][Black \"B\"][FEN \"{black}/{white} w - - 0 1\"] 1-0")).unwrap().remove(0);
        assert_eq!(game.odds.as_deref().map(|name| (name, game.black_gives)), expected, "{black}/{white}");
    }
}

#[test]
fn all_named_odds_are_recognised_in_our_own_records() {
    for (variant, named) in
        ["chess", "chess960"].iter().flat_map(|it| NamedOdds::all().iter().map(move |odds| (it, odds)))
    {
        let mut setup = Setup::new(Variant::built_in(variant).unwrap());
        setup.odds = Odds::parse(&setup.variant, &named.name).unwrap();
        let mut record = Table::new(setup).unwrap().record();
        record.scores = Some(vec![1.0, 0.0]);
        assert_eq!(read(record.to_string()).unwrap()[0].odds.as_ref(), Some(&named.name), "{variant}");
    }
}
