//! A program written against release 0.1 of `oddchess-engine` and `oddchess-nets`. It uses all of their API, and later
//! releases must compile and pass it as it is.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

use oddchess_engine::{Analysis, Clock, Control, Engine, Limits, Line, Net, NetError, Options, Score};
use oddchess_nets::{FindError, Nets};
use oddchess_rules::{Game, Move, Seat, Variant};

type Outcome = Result<(), Box<dyn Error + Send + Sync>>;

fn mate_in_one() -> Result<(Game, Move), Box<dyn Error + Send + Sync>> {
    let position = Variant::built_in("chess")?.position("6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1")?;
    let mate = position.parse_move("Ra8")?;
    Ok((Game::new(position), mate))
}

#[test]
fn an_engine_is_set_up_and_asked() -> Outcome {
    let ((game, mate), minute) = (mate_in_one()?, Duration::from_secs(60));
    let mut engine = Engine::default();
    let options = Options::default().with_level(10).with_seed(1).with_net(None);
    engine.set_options(options.with_hash_megabytes(1).with_threads(1).with_lines(2));
    let Options { level, seed, hash_megabytes, threads, lines, reference, net, .. } = engine.options().clone();
    assert!(Options::LEVELS.contains(&level) && Options::HASH_MEGABYTES.contains(&hash_megabytes));
    assert!(Options::THREADS.contains(&threads) && Options::LINES.contains(&lines));
    assert_eq!((seed, reference, net), (1_u64, false, None));

    for mut limits in [Limits::nodes(5_000), Limits::depth(2), Limits::time(minute), Limits::clock(minute, minute)] {
        (limits.depth, limits.exhaustive, limits.draw_giver) = (Some(2), true, None::<Seat>);
        engine.clear();
        let Analysis { best, score, pv, lines, nodes, depth, elapsed, .. } = engine.search(&game, &limits);
        assert_eq!((best, score, pv, depth), (Some(mate), Score::Win { plies: 1 }, vec![mate], 2_u32));
        let (Line { score, moves, .. }, _): (_, Duration) = (&lines[1], elapsed);
        match score {
            Score::Centipawns(lead) => assert!(*lead > 0 && moves[0] != mate && nodes > 0_u64),
            Score::Win { .. } | Score::Loss { .. } => panic!("only one move {score}"),
        }
    }
    Ok(())
}

#[test]
fn a_search_runs_on_another_thread_and_is_steered() -> Outcome {
    let ((game, _), control, mut limits) = (mate_in_one()?, Control::default(), Limits::default());
    let (quiet, mut clock) = (game.position().parse_move("Kd1")?, Clock::new(Duration::ZERO, Duration::ZERO));
    clock.moves_to_go = Some(40);
    assert_eq!(clock.remaining, clock.increment);
    (limits.clock, limits.moves, limits.nodes, limits.time) = (Some(clock), vec![quiet], None, None);
    control.set_pondering(true);
    let (mut engine, copy) = (Engine::new(Options::default()), control.clone());
    let stop_at_three = move |so_far: &Analysis| {
        if so_far.depth == 3 {
            copy.stop();
        }
    };
    let search =
        thread::scope(|scope| scope.spawn(|| engine.search_with(&game, &limits, &control, stop_at_three)).join());
    assert!(search.is_ok_and(|analysis| (analysis.best, analysis.depth) == (Some(quiet), 3)));
    assert!(control.is_stopped() && control.is_pondering());
    Ok(())
}

#[test]
fn a_net_is_found_stored_and_checked() -> Outcome {
    let (chess, other) = (Variant::built_in("chess")?, Variant::built_in("torpedo")?);
    let net: Net = "shipped".parse::<Nets>()?.find(&chess)?.ok_or("no net")?;
    net.check(&chess)?;
    assert!(net.fingerprint() == chess.fingerprint() && net.knows_start_of(&chess) && !net.history().is_empty());
    assert_eq!(Net::from_bytes(&net.to_bytes())?, net);
    assert_eq!(net.to_string(), format!("net {:08x}", net.checksum()));
    assert_eq!([Some(&net), None].map(oddchess_nets::name), [net.to_string(), "rules".to_owned()]);
    assert!(oddchess_nets::describe(Some(&net)).contains(&net.to_string()));
    assert!(matches!(net.check(&other), Err(NetError::OtherRules { trained_on, .. }) if trained_on == "Chess"));

    let (given, bytes) = (Nets::from(Some(net.clone())), net.to_bytes());
    assert_eq!((&given, Nets::default(), Nets::None.find(&chess)?), (&Nets::Given(net), Nets::Auto, None));
    assert!(matches!(given.find(&other), Err(FindError::Unfit { title: _, cause: _, .. })));
    assert!(matches!(Net::from_bytes(&bytes[..100]), Err(NetError::Damaged(_))));
    assert_eq!(Net::from_bytes(b"oddchess net\xff\0\0\0"), Err(NetError::Format(255)));
    assert_eq!(Nets::Shipped, "shipped".parse()?);
    Ok(())
}

#[test]
fn nets_have_a_folder_and_files() -> Outcome {
    let path: Option<PathBuf> = oddchess_nets::usual_path(&Variant::built_in("chess")?);
    assert_eq!(path.as_deref().and_then(Path::parent), oddchess_nets::folder().as_deref());
    let manifest = Path::new(env!("CARGO_MANIFEST_DIR")).join("Cargo.toml");
    assert!(matches!(oddchess_nets::read(&manifest), Err(FindError::Unsound { path: _, cause: NetError::NoNet, .. })));
    assert!(matches!(oddchess_nets::read(Path::new("")), Err(FindError::Unreadable { path: _, cause: _, .. })));
    Ok(())
}
