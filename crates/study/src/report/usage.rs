//! How often the men and the special rules were used.

use serde::Serialize;

use super::Named;
use super::balance::Games;
use crate::Study;

/// Each lists the kinds or the rules by name.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Usage {
    /// The share of all moves.
    pub piece_moves: Named,
    /// In a game.
    pub piece_captures: Named,
    /// The share of games in which the kind moved.
    pub piece_games: Named,
    /// In a game.
    pub rule_uses: Named,
    /// The share of games in which the rule was used.
    pub rule_games: Named,
}

impl Usage {
    pub fn measure(study: &Study, games: &Games) -> Self {
        if games.0.is_empty() {
            return Self::default();
        }
        let kinds = || study.variant.kinds().iter().map(|kind| kind.name.clone()).enumerate();
        let rules = || study.header.special_rules.iter().cloned().enumerate();
        Self {
            piece_moves: kinds().map(|(kind, name)| (name, games.rate(|it| (it.moves[kind], it.plies)))).collect(),
            piece_captures: kinds().map(|(kind, name)| (name, games.rate(|it| (it.captures[kind], 1)))).collect(),
            piece_games: kinds().map(|(kind, name)| (name, games.share(|it| it.detail.moves[kind] > 0))).collect(),
            rule_uses: rules().map(|(rule, name)| (name, games.rate(|it| (it.uses[rule], 1)))).collect(),
            rule_games: rules().map(|(rule, name)| (name, games.share(|it| it.detail.uses[rule] > 0))).collect(),
        }
    }
}
