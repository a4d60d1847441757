//! Doubts about how the game starts and ends.

use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;

use super::Review;
use crate::geometry::Bits;
use crate::mechanics::check::Giving;
use crate::mechanics::end::DRAW;
use crate::{Game, Variant};

const GAMES: u64 = 10;
const LONGEST_GAME: usize = 2000;

impl Review<'_> {
    pub(super) fn play(&mut self, variant: &Variant, seed: u64) {
        let start = variant.start();
        if let Some(outcome) = start.outcome() {
            self.warn(&["start"], format!("the game is over before it starts: {}", outcome.describe(variant)));
            return;
        }
        let ending_move = start.legal_moves().into_iter().find_map(|mv| {
            let mut after = start.clone();
            after.play_unchecked(mv);
            Some((start.san(mv), after.outcome()?.describe(variant)))
        });
        if let Some((san, result)) = ending_move {
            self.warn(&["start"], format!("the first move can end the game: after {san}, {result}"));
        }
        if self.document.get("castling").is_some_and(|node| node.span.file == 0) && self.rules.start.castlers.is_empty()
        {
            self.warn(&["castling"], "nobody can ever castle")
                .advise("the start needs the king and a partner on one line, and a FEN that has further fields needs their rights");
        }
        if !(0..GAMES).any(|game| random_game_ends(variant, seed.wrapping_add(game))) {
            self.warn(&["end"], format!("none of {GAMES} games of random moves ended within {LONGEST_GAME} plies"))
                .advise("give `[end]` a way to win that can come about, or a limit in `quiet_plies`");
        } else if !self.has_decisive_rule() {
            self.warn(&["end"], "every game must end in a draw, since no rule gives a win")
                .advise("make a piece `royal`, or give `[end]` an `extinction`, a `goal` or a `stalemate` that wins");
        }
    }

    fn has_decisive_rule(&self) -> bool {
        let (rules, end) = (self.rules, &self.rules.mechanics.end);
        let has_royals = rules.royal.iter().any(|kind| self.ranges.men(kind).next().is_some());
        let may_check = rules.mechanics.check.as_ref().is_none_or(|check| check.giving != Giving::Never);
        let has_check = may_check && (has_royals || end.last_royals().is_some());
        let scores = [
            has_check.then_some(end.checkmate),
            Some(end.stalemate),
            end.repetition.as_ref().map(|rule| rule.score),
            end.extinction.as_ref().map(|rule| rule.score),
            end.bare.as_ref().map(|rule| rule.score),
            end.line.as_ref().map(|rule| rule.score),
            end.goal.as_ref().map(|rule| rule.score),
            end.checks.as_ref().filter(|_| has_check).map(|rule| rule.score),
        ];
        scores.into_iter().flatten().any(|score| score != DRAW)
    }
}

fn random_game_ends(variant: &Variant, seed: u64) -> bool {
    let (mut game, mut random) = (Game::new(variant.start_by_seed(seed)), ChaCha8Rng::seed_from_u64(seed));
    (0..LONGEST_GAME).any(|_| match game.position().legal_moves().choose(&mut random) {
        Some(&mv) => game.play(mv).is_ok() && game.outcome().is_some(),
        None => true,
    })
}
