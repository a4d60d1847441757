//! The options: how they are announced and set.

use std::io;
use std::ops::RangeInclusive;

use oddchess_engine::Options;

use super::Uci;
use crate::{NAME, default_game, shuffled_game};

const LEVELS: RangeInclusive<usize> = *Options::LEVELS.start() as usize..=*Options::LEVELS.end() as usize;
const SEEDS: RangeInclusive<usize> = 0..=i32::MAX as usize;

impl Uci<'_> {
    pub(super) fn introduce(&mut self) -> io::Result<()> {
        let usual = Options::default();
        self.console.say(format_args!("id name {NAME}"))?;
        self.console.say("id author the oddchess contributors")?;
        for (name, default, range) in [
            ("Hash", usual.hash_megabytes, Options::HASH_MEGABYTES),
            ("Threads", usual.threads, Options::THREADS),
            ("MultiPV", usual.lines, Options::LINES),
            ("Skill Level", usual.level.into(), LEVELS),
            ("Seed", 0, SEEDS),
        ] {
            let (min, max) = range.into_inner();
            self.console.say(format_args!("option name {name} type spin default {default} min {min} max {max}"))?;
        }
        self.console.say("option name Clear Hash type button")?;
        self.console.say("option name Ponder type check default false")?;
        self.console.say("option name UCI_Chess960 type check default false")?;
        self.console.say("option name VariantPath type string default <empty>")?;
        self.console.say("option name EvalFile type string default auto")?;
        self.list_variants()?;
        self.console.say("uciok")
    }

    fn list_variants(&mut self) -> io::Result<()> {
        let names = self.catalogue.names().join(" var ");
        self.console.say(format_args!("option name UCI_Variant type combo default {} var {names}", default_game()))
    }

    pub(super) fn set_option(&mut self, text: &str) -> io::Result<()> {
        let text = text.strip_prefix("name").unwrap_or(text);
        let (name, value) =
            text.split_once(" value").map_or((text.trim(), ""), |(name, value)| (name.trim(), value.trim()));
        match self.apply(&name.to_ascii_lowercase(), value) {
            Ok(()) if name.eq_ignore_ascii_case("VariantPath") => self.list_variants(),
            Ok(()) => Ok(()),
            Err(cause) => self.complain(format_args!("{name}: {cause}")),
        }
    }

    fn apply(&mut self, name: &str, value: &str) -> Result<(), String> {
        let number = |range: RangeInclusive<usize>| {
            let cause = || format!("`{value}` is not a number from {} to {}", range.start(), range.end());
            value.parse().ok().filter(|number| range.contains(number)).ok_or_else(cause)
        };
        let flag = || value.to_ascii_lowercase().parse::<bool>().map_err(|_| format!("`{value}` is not true or false"));
        let options = &mut self.console.options;
        match name {
            "hash" => options.hash_megabytes = number(Options::HASH_MEGABYTES)?,
            "threads" => options.threads = number(Options::THREADS)?,
            "multipv" => options.lines = number(Options::LINES)?,
            "skill level" => options.level = number(LEVELS)? as u8,
            "seed" => options.seed = number(SEEDS)? as u64,
            "clear hash" => self.console.clear(),
            "evalfile" => self.console.choose_nets(value).map_err(|error| error.to_string())?,
            "ponder" => drop(flag()?),
            "uci_chess960" => {
                self.is_shuffled = flag()?;
                return self.load_variant();
            }
            "uci_variant" => {
                value.clone_into(&mut self.variant_name);
                return self.load_variant();
            }
            "variantpath" if value.is_empty() || value == "<empty>" => {}
            "variantpath" => {
                return std::env::split_paths(value).try_for_each(|path| self.catalogue.add(&path.to_string_lossy()));
            }
            _ => return Err("there is no such option".into()),
        }
        Ok(())
    }

    /// A game that cannot be loaded leaves none, so that no other is played in its place.
    pub(super) fn load_variant(&mut self) -> Result<(), String> {
        let is_shuffled = self.is_shuffled && self.variant_name == default_game();
        self.variant = self.catalogue.find(if is_shuffled { shuffled_game() } else { &self.variant_name });
        self.game = self.variant.clone().map(|variant| oddchess_rules::Game::new(variant.start()));
        self.variant.as_ref().map(drop).map_err(String::clone)
    }
}
