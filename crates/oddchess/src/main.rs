//! The command line: it parses arguments, calls the other crates and prints.

mod columns;
mod commands;
mod draw;
mod load;
mod long_run;
mod place;
mod report;
mod stakes;

use std::process::ExitCode;

use clap::{Parser, Subcommand};
use oddchess_protocols::Protocol;

/// Referees, plays and explains any chess variant from a short data file.
#[derive(Parser)]
#[command(version, arg_required_else_help = true)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    #[cfg(feature = "server")]
    Serve(commands::serve::Arguments),
    Play(commands::play::Arguments),
    Variants(commands::variants::Arguments),
    Rules(commands::rules::Arguments),
    Schema(commands::schema::Arguments),
    New(commands::new::Arguments),
    Check(commands::check::Arguments),
    Import(commands::import::Arguments),
    Show(commands::show::Arguments),
    Perft(commands::perft::Arguments),
    Replay(commands::replay::Arguments),
    Analyse(commands::analyse::Arguments),
    Bench(commands::bench::Arguments),
    Match(Box<commands::contest::Arguments>),
    Lab(Box<commands::lab::Arguments>),
    Train(commands::train::Arguments),
    Rate(commands::rate::Arguments),
    Odds(commands::odds::Arguments),
    /// Be an engine that speaks UCI
    Uci(commands::protocols::Arguments),
    /// Be an engine that speaks XBoard's protocol
    Xboard(commands::protocols::Arguments),
}

fn main() -> ExitCode {
    if let Some(result) = commands::protocols::serve_if_piped() {
        return result.map_or_else(|error| report::failure(&error), |()| ExitCode::SUCCESS);
    }
    let result = match Arguments::parse().command {
        #[cfg(feature = "server")]
        Command::Serve(arguments) => arguments.run(),
        Command::Play(arguments) => arguments.run(),
        Command::Variants(arguments) => arguments.run(),
        Command::Rules(arguments) => arguments.run(),
        Command::Schema(arguments) => arguments.run(),
        Command::New(arguments) => arguments.run(),
        Command::Check(arguments) => arguments.run(),
        Command::Import(arguments) => arguments.run(),
        Command::Show(arguments) => arguments.run(),
        Command::Perft(arguments) => arguments.run(),
        Command::Replay(arguments) => arguments.run(),
        Command::Analyse(arguments) => arguments.run(),
        Command::Bench(arguments) => arguments.run(),
        Command::Match(arguments) => arguments.run(),
        Command::Lab(arguments) => arguments.run(),
        Command::Train(arguments) => arguments.run(),
        Command::Rate(arguments) => arguments.run(),
        Command::Odds(arguments) => arguments.run(),
        Command::Uci(arguments) => arguments.run(Protocol::Uci),
        Command::Xboard(arguments) => arguments.run(Protocol::XBoard),
    };
    result.map_or_else(|error| report::failure(&error), |()| ExitCode::SUCCESS)
}
