//! One game of an evening: its odds, and its result.

use serde::{Deserialize, Serialize};

use super::{ClubError, Evening};
use crate::ratings::{Figures, Offer};

/// Named odds, and who gives them.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub struct Handicap {
    /// That of one of the evening's offers.
    pub name: String,
    /// A player, not a seat.
    pub giver: usize,
}

/// Two players who are to meet.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Pairing {
    /// From 1.
    pub round: u32,
    /// By seat. Odds that only one seat can give overrule the schedule's colours.
    pub players: [usize; 2],
    /// `None` is a level game.
    pub odds: Option<Handicap>,
    /// Whether the odds were chosen, and so do not follow the ratings.
    pub are_odds_chosen: bool,
    /// The first seat's score as it was typed in. It overrules that of the game.
    pub typed: Option<f64>,
    /// The name of the game in which it is played, if that is not on a real board.
    pub game: Option<String>,
    /// The first seat's score in that game.
    played: Option<f64>,
    /// Who has the first seat by the schedule.
    due_first: usize,
    /// Whether it was added to the schedule, for a latecomer.
    #[serde(default)]
    pub(super) is_late: bool,
}

impl Pairing {
    pub(super) fn new(round: u32, players: [usize; 2]) -> Self {
        let (odds, typed, game, played) = Default::default();
        Self {
            round,
            players,
            odds,
            are_odds_chosen: false,
            typed,
            game,
            played,
            due_first: players[0],
            is_late: false,
        }
    }

    /// Whether this player is one of its two.
    pub fn has(&self, player: usize) -> bool {
        self.players.contains(&player)
    }

    /// The seat that gives its odds.
    pub fn giver_seat(&self) -> Option<usize> {
        Some(usize::from(self.odds.as_ref()?.giver == self.players[1]))
    }

    pub(super) fn is_begun(&self) -> bool {
        self.typed.is_some() || self.game.is_some()
    }

    /// If the players have to change seats, a result follows them.
    fn give(&mut self, odds: Option<(&Offer, usize)>) {
        let due_seat = |giver| usize::from(giver != self.due_first);
        let is_turned = odds.is_some_and(|(offer, giver)| !offer.givers.contains(&due_seat(giver)));
        if is_turned == (self.players[0] == self.due_first) {
            self.players.reverse();
            self.typed = self.typed.map(|score| 1.0 - score);
        }
        self.odds = odds.map(|(offer, giver)| Handicap { name: offer.name.clone(), giver });
    }
}

impl Evening {
    /// The first seat's score, as it counts with the odds.
    pub fn score(&self, pairing: &Pairing) -> Option<f64> {
        let score = pairing.typed.or(pairing.played)?;
        let draw_loses = pairing.odds.as_ref().and_then(|odds| offer(&self.offers, &odds.name));
        let loser = pairing.giver_seat().filter(|_| score == 0.5 && draw_loses.is_some_and(|it| it.draw_loses));
        Some(loser.map_or(score, |seat| seat as f64))
    }

    /// What the first seat can expect by the published figures, if both are rated and the odds have a figure.
    pub fn expected_score(&self, pairing: &Pairing) -> Option<f64> {
        let (lead, odds) = (self.lead(pairing)?, pairing.odds.as_ref().map(|odds| odds.name.as_str()));
        match pairing.giver_seat() {
            Some(1) => Some(1.0 - Figures::shared().expected_score(-lead, odds)?),
            _ => Figures::shared().expected_score(lead, odds),
        }
    }

    /// Whether it will not be played, because a player left before it began.
    pub fn is_off(&self, pairing: &Pairing) -> bool {
        !pairing.is_begun() && pairing.players.iter().any(|&player| self.players[player].has_left)
    }

    /// Overrules the suggestion with other odds, or with none.
    pub fn choose_odds(&mut self, index: usize, odds: Option<&Handicap>) -> Result<(), ClubError> {
        let pairing = without_game(&mut self.pairings, index)?;
        let possible = |odds: &Handicap| {
            offer(&self.offers, &odds.name).zip(pairing.has(odds.giver).then_some(odds.giver)).ok_or(ClubError::Odds)
        };
        let odds = odds.map(possible).transpose()?;
        pairing.give(odds);
        pairing.are_odds_chosen = true;
        Ok(())
    }

    /// Types in the first seat's score, corrects it, or takes it back.
    pub fn set_result(&mut self, index: usize, score: Option<f64>) -> Result<(), ClubError> {
        if score.is_some_and(|score| !(0.0..=1.0).contains(&score)) {
            return Err(ClubError::Score);
        }
        // A negative zero would be written with its sign.
        find(&mut self.pairings, index)?.typed = score.map(f64::abs);
        Ok(())
    }

    /// Notes the game in which a pairing is played, which fixes its odds and colours.
    pub fn open_game(&mut self, index: usize, game: String) -> Result<(), ClubError> {
        let is_off = self.pairings.get(index).is_some_and(|pairing| self.is_off(pairing));
        let pairing = without_game(&mut self.pairings, index)?;
        if is_off || pairing.is_begun() {
            return Err(ClubError::NotDue);
        }
        pairing.game = Some(game);
        Ok(())
    }

    /// Notes the first seat's score in a game. That of a discarded game is ignored.
    pub fn finish_game(&mut self, game: &str, score: f64) {
        let pairings = self.pairings.iter_mut().filter(|pairing| pairing.game.as_deref() == Some(game));
        pairings.for_each(|pairing| pairing.played = Some(score));
    }

    /// Forgets a pairing's game, so that it can be played again. A typed result stays.
    pub fn discard_game(&mut self, index: usize) -> Result<(), ClubError> {
        let pairing = find(&mut self.pairings, index)?;
        (pairing.game, pairing.played) = (None, None);
        Ok(())
    }

    /// Gives the most even odds to every pairing that has not begun, unless its odds were chosen.
    pub(super) fn suggest_all(&mut self) {
        for index in 0..self.pairings.len() {
            let pairing = &self.pairings[index];
            if self.format.suggests_odds && !pairing.is_begun() && !pairing.are_odds_chosen {
                let suggestion = self.lead(pairing).and_then(|lead| {
                    let best = Figures::shared().choices_among(lead, &self.offers).into_iter().next()?;
                    Some((offer(&self.offers, &best.odds?)?, pairing.players[usize::from(lead < 0.0)]))
                });
                self.pairings[index].give(suggestion);
            }
        }
    }

    /// By how many points the first seat is the stronger.
    fn lead(&self, pairing: &Pairing) -> Option<f64> {
        let [first, second] = pairing.players.map(|player| self.players[player].rating.map(f64::from));
        Some(first? - second?)
    }
}

fn offer<'a>(offers: &'a [Offer], name: &str) -> Option<&'a Offer> {
    offers.iter().find(|offer| offer.name == name)
}

fn find(pairings: &mut [Pairing], index: usize) -> Result<&mut Pairing, ClubError> {
    pairings.get_mut(index).ok_or(ClubError::Unknown("pairing"))
}

fn without_game(pairings: &mut [Pairing], index: usize) -> Result<&mut Pairing, ClubError> {
    Some(find(pairings, index)?).filter(|pairing| pairing.game.is_none()).ok_or(ClubError::HasGame)
}
