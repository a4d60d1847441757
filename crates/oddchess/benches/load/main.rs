//! Many games at once on loopback: `cargo bench --bench load [-- GAMES [SECONDS [VARIANT]]]`.
//!
//! Each game has a socket for each seat, clocks, and one random move a second. A move's time runs from the moment when
//! it was due until its sender has the acknowledgement and every other player the new position. While the games go on
//! the server is killed; it is then restarted, and asked for every game.

#![allow(clippy::unwrap_used, reason = "a benchmark that cannot run stops")]

mod player;
#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../../tests/server/process.rs"]
mod process;

use std::process::ExitCode;
use std::time::{Duration, Instant};

use player::{Game, Schedule};
use process::Server;

const MOST_MILLISECONDS: f64 = 50.0;
const MOST_MEGABYTES: f64 = 300.0;

fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args().skip(1).filter(|argument| !argument.starts_with("--")).collect();
    let number = |index: usize, usual: u32| arguments.get(index).map_or(usual, |text| text.parse().expect("a number"));
    let (count, seconds, variant) = (number(0, 500), number(1, 60), arguments.get(2).map_or("chess", String::as_str));

    let mut server = Server::start();
    allow_many_sockets();
    let games: Vec<_> = (0..count).map(|seed| Game::start(&server, variant, seed)).collect();
    let began = Instant::now() + Duration::from_secs(1);
    let end = began + Duration::from_secs(seconds.into());
    let (pid, mut megabytes) = (server.child.id(), None);
    let played: Vec<_> = std::thread::scope(|scope| {
        let server = &server;
        let threads = games.into_iter().zip(0..).map(|(game, index)| {
            let schedule = Schedule { first: began + Duration::from_secs(1) * index / count, end };
            scope.spawn(move || game.play(server, &schedule))
        });
        let threads: Vec<_> = threads.collect();
        std::thread::sleep(end.saturating_duration_since(Instant::now()) + Duration::from_millis(500));
        megabytes = peak_megabytes(pid);
        let killed = std::process::Command::new("sh").arg("-c").arg(format!("kill -9 {pid}")).status();
        assert!(killed.unwrap().success());
        threads.into_iter().map(|thread| thread.join().unwrap()).collect()
    });

    server.restart();
    let records: Vec<_> = played.iter().flat_map(|played| &played.records).collect();
    let (acknowledged, lost) =
        records.iter().fold((0, 0), |(all, lost), r| (all + r.moves.len(), lost + r.lost(&server)));
    let mut times: Vec<_> = played.iter().flat_map(|played| played.times.iter().copied()).collect();
    times.sort();
    let millis = |share: f64| times[((times.len() - 1) as f64 * share).ceil() as usize].as_secs_f64() * 1000.0;
    let due = (count * seconds) as usize;
    println!("{count} games of {variant} for {seconds} s: {} of {due} moves timed", times.len());
    println!("median {:.1} ms, p99 {:.1} ms, slowest {:.1} ms", millis(0.5), millis(0.99), millis(1.0));
    println!("peak memory of the server: {}", megabytes.map_or("unknown".into(), |size| format!("{size:.0} MB")));
    println!("lost after kill -9 and a restart: {lost} of {acknowledged} acknowledged moves");
    let is_lean = megabytes.is_none_or(|size| size < MOST_MEGABYTES);
    let passes = lost == 0 && times.len() == due && millis(0.99) < MOST_MILLISECONDS && is_lean;
    println!(
        "{}: the aim is a p99 under {MOST_MILLISECONDS} ms, under {MOST_MEGABYTES} MB",
        if passes { "met" } else { "MISSED" }
    );
    ExitCode::from(u8::from(!passes))
}

fn allow_many_sockets() {
    #[cfg(target_os = "linux")]
    {
        use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
        let limit = getrlimit(Resource::Nofile);
        setrlimit(Resource::Nofile, Rlimit { current: limit.maximum, ..limit }).unwrap();
    }
}

/// Only Linux tells.
fn peak_megabytes(pid: u32) -> Option<f64> {
    let status = std::fs::read_to_string(format!("/proc/{pid}/status")).ok()?;
    let kibibytes = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?.split_whitespace().next()?;
    Some(kibibytes.parse::<f64>().ok()? * 1024.0 / 1e6)
}
