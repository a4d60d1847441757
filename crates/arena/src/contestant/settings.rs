//! A contestant as it is written on the command line.

use std::str::FromStr;
use std::sync::Arc;
use std::time::Duration;

use oddchess_engine::Options;
use oddchess_protocols::Protocol;
use oddchess_table::TimeControl;

use super::{Brain, Contestant, Pace, Program};

/// Why a [`Contestant`]'s settings were refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("`{setting}`: {cause}")]
pub struct SettingError {
    setting: String,
    cause: String,
}

impl Contestant {
    /// The settings, for people.
    pub const HELP: &str = "\
A player is a list of settings with commas between them, such as level=5,nodes=2000:
  oddchess               The computer player (the default), which takes:
    level=1-10, threads=N, hash=MB, net=FILE|none|shipped|auto, reference,
    tune.NAME=N (one of the margins or weights that `oddchess tunables` lists)
  random                 Random moves
  uci=PATH, xboard=PATH  Another program, which takes:
    arg=TEXT, option.NAME=VALUE, variant=ITS_NAME_FOR_THE_GAME
  Any player takes:
    name=TEXT, nodes=N, depth=N, time=SECONDS (a move), clock=SECONDS+SECONDS (a game, and added a move)";

    /// Reads seconds, as in `0.1`.
    pub fn parse_time(text: &str) -> Result<Duration, &'static str> {
        let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
        time.filter(|time| !time.is_zero()).ok_or("expected a number of seconds above 0, such as 2 or 0.1")
    }

    /// Reads a clock in seconds, as in `10+0.1`.
    pub fn parse_clock(text: &str) -> Result<TimeControl, &'static str> {
        let clock = TimeControl::from_pgn(text).ok().filter(|clock| clock.delay.is_zero());
        clock.ok_or("expected seconds for the game and seconds added a move, such as 10+0.1")
    }

    fn apply(&mut self, key: &str, value: &str) -> Result<(), &'static str> {
        fn number<T: FromStr + PartialOrd>(text: &str, range: std::ops::RangeInclusive<T>) -> Result<T, &'static str> {
            text.parse()
                .ok()
                .filter(|number| range.contains(number))
                .ok_or("this is no whole number in the allowed range")
        }
        match (key, &mut self.brain) {
            ("oddchess" | "random" | "reference", _) if !value.is_empty() => return Err("this setting takes no value"),
            ("oddchess", Brain::Own { .. }) | ("random", Brain::Random) => {}
            ("uci" | "xboard", Brain::Outside(program)) if program.path == value && !value.is_empty() => {}
            ("name", _) if !value.is_empty() => value.clone_into(&mut self.name),
            ("nodes", Brain::Outside(Program { protocol: Protocol::XBoard, .. })) => {
                return Err("XBoard has no limit on nodes");
            }
            ("nodes", _) => self.pace.nodes = Some(number(value, Pace::NODES)?),
            ("depth", _) => self.pace.depth = Some(number(value, 1..=120)?),
            ("time", _) => self.pace.time = Some(Self::parse_time(value)?),
            ("clock", _) => self.pace.clock = Some(Self::parse_clock(value)?),
            ("level", Brain::Own { options, .. }) => options.level = number(value, Options::LEVELS)?,
            ("threads", Brain::Own { options, .. }) => options.threads = number(value, Options::THREADS)?,
            ("hash", Brain::Own { options, .. }) => options.hash_megabytes = number(value, Options::HASH_MEGABYTES)?,
            ("reference", Brain::Own { options, .. }) => options.reference = true,
            ("net", Brain::Own { net, .. }) if !value.is_empty() => *net = Some(value.to_owned()),
            ("arg", Brain::Outside(program)) => program.arguments.push(value.to_owned()),
            ("variant", Brain::Outside(program)) => program.variant = Some(value.to_owned()),
            (_, Brain::Outside(program)) if key.starts_with("option.") => {
                program.options.push((key["option.".len()..].to_owned(), value.to_owned()));
            }
            _ => return Err("this player has no such setting, or its value is missing (see --help)"),
        }
        Ok(())
    }
}

impl FromStr for Contestant {
    type Err = SettingError;

    fn from_str(text: &str) -> Result<Self, SettingError> {
        let settings =
            text.split(',').map(str::trim).map(|setting| (setting, setting.split_once('=').unwrap_or((setting, ""))));
        let outside = |protocol, path: &str| {
            let (arguments, options) = (Vec::new(), Vec::new());
            let name = std::path::Path::new(path).file_name().map_or(path.into(), |name| name.to_string_lossy());
            (
                name.into_owned(),
                Brain::Outside(Program { protocol, path: path.to_owned(), arguments, options, variant: None }),
            )
        };
        let other_brain = settings.clone().find_map(|(_, setting)| match setting {
            ("random", _) => Some((text.to_owned(), Brain::Random)),
            ("uci", path) => Some(outside(Protocol::Uci, path)),
            ("xboard", path) => Some(outside(Protocol::XBoard, path)),
            _ => None,
        });
        let own = || Brain::Own { options: Options::default(), net: Some("auto".to_owned()) };
        let (name, brain) = other_brain.unwrap_or_else(|| (text.to_owned(), own()));
        let mut contestant = Self { name, pace: Pace::default(), brain };
        for (setting, (key, value)) in settings {
            let applied = match (key.strip_prefix("tune."), &mut contestant.brain) {
                _ if setting.contains(char::is_control) => Err("it has a control character".to_owned()),
                (Some(name), Brain::Own { options, .. }) => {
                    Arc::make_mut(&mut options.tuning).set(name, value).map_err(|error| error.to_string())
                }
                _ => contestant.apply(key, value).map_err(str::to_owned),
            };
            applied.map_err(|cause| SettingError { setting: setting.escape_debug().to_string(), cause })?;
        }
        Ok(contestant)
    }
}
