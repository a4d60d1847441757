//! An evening as its clients are shown it.

use oddchess_club::evening::{Entrant, Pairing, Standing};

use super::Event;
use crate::advice;
use crate::web::Visitor;
use crate::wire::{self, Failure};

impl Event {
    /// What anybody may see. No secret passes through here.
    pub fn shown(&self, id: &str, revision: u32, visitor: &Visitor) -> wire::Evening {
        let (evening, stakes) = (&self.evening, self.evening.format().stakes.as_ref());
        let entrant = |it: &Entrant| wire::Entrant { name: it.name.clone(), rating: it.rating, has_left: it.has_left };
        wire::Evening {
            id: id.to_owned(),
            revision,
            title: self.title.clone(),
            variant: self.origin.clone(),
            game_title: self.game_title.clone(),
            seats: self.seats.to_vec(),
            clock: self.clock.clone(),
            stakes: stakes.map(|stakes| wire::EveningStakes {
                count: Some(stakes.start),
                counter: Some(stakes.name.clone()),
                draws_cost: Some(stakes.draws_cost),
            }),
            odds: evening.offers().iter().map(|offer| offer.name.clone()).collect(),
            figures: advice::source(self.has_figures),
            players: evening.players().iter().map(entrant).collect(),
            pairings: evening.pairings().iter().map(|pairing| self.pairing(pairing)).collect(),
            standings: evening.standings().iter().map(standing).collect(),
            url: visitor.link(&format!("/club/{id}")),
            is_local_only: visitor.is_local_only,
        }
    }

    fn pairing(&self, pairing: &Pairing) -> wire::Pairing {
        wire::Pairing {
            round: pairing.round,
            players: pairing.players.into(),
            odds: pairing.odds.as_ref().map(|odds| wire::Handicap { name: odds.name.clone(), giver: odds.giver }),
            expected_score: self.evening.expected_score(pairing),
            score: self.evening.score(pairing),
            is_typed: pairing.typed.is_some(),
            is_off: self.evening.is_off(pairing),
            game: pairing.game.clone(),
        }
    }

    pub fn access(&self, id: &str, secrets: &[String], visitor: &Visitor) -> Result<wire::Access, Failure> {
        let (rights, link) = (self.rights(secrets)?, |secret: &String| visitor.link(&format!("/club/{id}#{secret}")));
        let organisers = Some(&self.secret).filter(|_| rights.is_organiser);
        let players = rights.player.map(|player| &self.player_secrets[player]);
        Ok(wire::Access {
            secrets: organisers.into_iter().chain(players).cloned().collect(),
            player: rights.player,
            organiser_url: organisers.map(link),
            player_urls: self.player_secrets.iter().filter(|_| rights.is_organiser).map(link).collect(),
        })
    }
}

fn standing(line: &Standing) -> wire::Standing {
    let Standing { place, player, points, tie_break, wins, draws, losses, counters, .. } = *line;
    wire::Standing { place, player, points, tie_break, wins, draws, losses, counters }
}
