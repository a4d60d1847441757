//! What the engine tells XBoard: its features, its thinking and the result.

use std::io;

use oddchess_engine::{Analysis, Options, Score};
use oddchess_rules::Position;

use super::{XBoard, notation, setup};
use crate::NAME;

/// XBoard reads this plus N as a mate in N moves.
const MATE: i64 = 100_000;

impl XBoard<'_> {
    pub(super) fn introduce(&mut self) -> io::Result<()> {
        self.console.say("feature done=0")?;
        let can_be_shown =
            |name: &&String| self.catalogue.find(name).is_ok_and(|variant| setup::obstacle(&variant).is_none());
        let names = self.catalogue.names();
        let mut names: Vec<_> =
            names.iter().filter(can_be_shown).map(|name| notation::known_name(name).unwrap_or(name)).collect();
        names.extend(notation::stand_ins().map(|(theirs, _)| theirs).filter(|name| self.catalogue.find(name).is_err()));
        let (usual, (easiest, hardest)) = (Options::default(), Options::LEVELS.into_inner());
        for features in [
            format!("myname=\"{NAME}\" setboard=1 usermove=1 ping=1 colors=0 sigint=0 sigterm=0 draw=0 memory=1 smp=1"),
            "debug=1".to_owned(),
            format!("variants=\"{}\"", names.join(",")),
            format!("option=\"Skill Level -spin {} {easiest} {hardest}\"", usual.level),
            format!("option=\"MultiPV -spin {} 1 {}\"", usual.lines, Options::LINES.end()),
            "option=\"EvalFile -file auto\"".to_owned(),
            "done=1".to_owned(),
        ] {
            self.console.say(format_args!("feature {features}"))?;
        }
        Ok(())
    }

    /// Takes up the game's net. A line that starts with `#` is a comment, which XBoard only logs.
    pub(super) fn find_net(&mut self) -> io::Result<()> {
        let Ok(game) = &self.game else { return Ok(()) };
        self.console.find_net(game.variant()).into_iter().try_for_each(|news| match news {
            Ok(_) if !self.may_comment => Ok(()),
            Ok(evaluation) => self.console.say(format_args!("# {evaluation}")),
            Err(error) => self.console.say(format_args!("tellusererror {error}")),
        })
    }

    pub(super) fn report(&mut self, analysis: &Analysis) -> io::Result<()> {
        let Ok(game) = &self.game else { return Ok(()) };
        let (depth, time, nodes) = (analysis.depth, analysis.elapsed.as_millis() / 10, analysis.nodes);
        for line in analysis.lines.iter().rev().filter(|_| self.is_posting || self.is_analysing) {
            let score = match line.score {
                Score::Centipawns(centipawns) => i64::from(centipawns),
                Score::Win { plies } => MATE + i64::from(plies.div_ceil(2)),
                Score::Loss { plies } => -MATE - i64::from(plies.div_ceil(2)),
            };
            let moves = game.position().line(&line.moves, |position: &Position, mv| notation::write(position, mv));
            self.console.say(format_args!("{depth} {score} {time} {nodes} {}", moves.join(" ")))?;
        }
        Ok(())
    }

    /// Announces the end of the game, if it has ended.
    pub(super) fn claim(&mut self) -> io::Result<()> {
        let Some((game, outcome)) = self.game.as_ref().ok().and_then(|game| Some((game, game.outcome()?))) else {
            return Ok(());
        };
        let result = match outcome.scores[0].total_cmp(&outcome.scores[1]) {
            std::cmp::Ordering::Greater => "1-0",
            std::cmp::Ordering::Less => "0-1",
            std::cmp::Ordering::Equal => "1/2-1/2",
        };
        self.console.say(format_args!("{result} {{{}}}", outcome.describe(game.variant())))
    }
}
