use oddchess_table::stakes::{Choice, Count, Scheme, Stakes, Tally};
use oddchess_table::{Match, Member, Refusal, Team, Turn};

use crate::*;

fn staked(mut setup: Setup, scheme: &str, start: u8) -> Setup {
    let counts = [0, 1].map(|side| vec![Count::new(start, start).unwrap(); setup.teams[side].members().len()]);
    setup.stakes = Some(Stakes::new(Scheme::named(scheme).or_else(|_| Scheme::from_toml(scheme)).unwrap(), counts));
    setup
}

fn counts(table: &Table) -> Vec<u8> {
    table.counts().into_iter().map(|(_, count)| count).collect()
}

const EXAMPLE: [(&str, [u8; 2]); 7] = [
    ("e4 e5 Nf3 Nc6 Bb5 a6 Bxc6", [10, 9]),
    ("dxc6", [8, 9]),
    ("O-O", [9, 9]),
    ("Bg4 d4 Bxf3", [8, 9]),
    ("Qxf3", [9, 8]),
    ("Qxd4", [9, 8]),
    ("Qxf7+ Kxf7", [7, 10]),
];

fn example(setup: Setup) -> Table {
    let mut table = played(setup, &EXAMPLE.map(|(moves, _)| moves).join(" "));
    table.resign(WHITE).unwrap();
    table
}

#[test]
fn the_worked_example() {
    let mut table = played(staked(setup("chess"), "strip", 10), "");
    for (moves, expected) in EXAMPLE {
        play(&mut table, moves);
        assert_eq!(counts(&table), expected, "after {moves}");
    }
    table.resign(WHITE).unwrap();
    assert_eq!(counts(&reloaded(&table)), [4, 10]);
    table.undo();
    assert_eq!(counts(&table), [9, 8]);
}

#[test]
fn the_other_schemes_and_a_users_own_count_the_same_game() {
    let own = "format = 1\nname = \"strip\"\n[[capture]]\nvictim = [\"bishop\"]\ncosts = 4\n";
    for (scheme, expected) in [("per-piece", [7, 8]), ("per-man", [6, 7]), ("per-game", [9, 10]), (own, [6, 6])] {
        assert_eq!(counts(&reloaded(&example(staked(setup("chess"), scheme, 10)))), expected, "{scheme}");
    }
}

#[test]
fn a_capturer_gains_only_what_the_owner_really_lost() {
    let mut setup = setup_at("chess", "4k3/8/8/8/8/8/P2q4/4K3 w");
    let standing = [vec![Count::new(0, 5).unwrap()], vec![Count::new(1, 5).unwrap()]];
    setup.stakes = Some(Stakes::new(Scheme::named("strip").unwrap(), standing));
    let mut series = Match::new(setup, None).unwrap();
    play(series.table_mut(), "Kxd2");
    assert_eq!((counts(series.table()), series.winners()), (vec![1, 0], None));
    series.table_mut().resign(WHITE).unwrap();
    assert_eq!(series.winners(), Some(vec![WHITE, BLACK]));
}

#[test]
fn men_cost_their_owner_however_they_leave() {
    // Black moves the white queen, and so takes his own rook.
    let reverse = staked(setup_at("reverse", "4k3/p7/8/8/7r/8/P7/4K2Q w"), "strip", 10);
    assert_eq!(counts(&played(reverse, "Qxh4")), [10, 9]);
    // The knight destroys himself, a pawn, the rook and the bishop.
    let atomic = staked(setup_at("atomic", "k4b1r/6p1/8/5N2/8/8/P7/K7 w"), "per-man", 10);
    assert_eq!(counts(&played(atomic, "Nxg7")), [9, 7]);
}

#[test]
fn the_winner_chooses_and_a_match_is_resumed_and_tallied() {
    let mut setup = staked(setup("chess"), "winners-choice", 2);
    setup.teams = vec![Member::human("Ann").into(), Member::computer("Bot: 2").into()];
    setup.stakes = setup.stakes.map(|stakes| stakes.with_counter("chips").with_costly_draws().unwrap());
    let mut series = Match::new(setup, None).unwrap();
    let mut tally = Tally::new(Scheme::named("winners-choice").unwrap());
    for (loser, expected) in [
        (Some((WHITE, Choice::Loses)), [("Ann", 1), ("Bot: 2", 2)]),
        (Some((BLACK, Choice::Gains)), [("Bot: 2", 2), ("Ann", 2)]),
        (None, [("Ann", 1), ("Bot: 2", 1)]),
        (Some((WHITE, Choice::Loses)), [("Bot: 2", 0), ("Ann", 1)]),
    ] {
        series.next_game().unwrap();
        assert_eq!(series.winners(), None);
        if let Some((seat, choice)) = loser {
            series.table_mut().resign(seat).unwrap();
            assert_eq!(series.next_game(), Ok(None));
            series.table_mut().choose(choice).unwrap();
        } else {
            [WHITE, BLACK].into_iter().for_each(|seat| series.table_mut().offer_draw(seat).unwrap());
        }
        let record = read(&series.record().to_string());
        series = Match::resume(&record).unwrap();
        assert_eq!(series.table().counts(), expected);
        assert_eq!(tally.add(&mut Replayer::new(), &record).unwrap().counts(), expected);
    }
    assert_eq!((series.winners(), series.round(), series.points()), (Some(vec![BLACK]), Some(4), vec![2.5, 1.5]));
    assert!(tally.is_over());
    assert!(tally.add(&mut Replayer::new(), &read("[White \"Cy\"] 1. e4 1-0")).is_err());
}

#[test]
fn a_team_moves_in_rotation_and_each_member_has_a_count() {
    let mut setup = setup("chess");
    setup.teams[0] = Team::new(vec![Member::human("Ann"), Member::computer("Bob"), Member::human("Cy")]).unwrap();
    let setup = staked(setup, "strip", 10);
    let mut table = reloaded(&played(setup.clone(), "e4 e5"));
    assert_eq!(table.turn(), Some(Turn { seat: WHITE, member: 1 }));
    assert_eq!(table.play_text("resign:black"), Err(Refusal::OutOfTurn("Bob".into())));
    assert!(table.member(table.turn().unwrap()).unwrap().is_computer);

    // Ann loses the bishop after move 4, Cy the knight after move 6, and Bob the queen after move 8. Ann wins 1 back.
    let table = reloaded(&example(setup));
    assert_eq!(counts(&table), [9 - 3, 8 - 3, 9 - 3, 10]);
    assert_eq!(table.record().main.plies[4].command("by"), Some("Cy"));
}

#[test]
fn a_match_from_a_dead_position_ends() {
    let series = Match::new(staked(setup_at("chess", "4k3/8/8/8/8/8/8/4K3 w"), "strip", 10), None).unwrap();
    assert_eq!(series.winners(), Some(vec![WHITE, BLACK]));
}
