//! Changing an evening: who may, and what follows.

use std::sync::Arc;

use oddchess_club::evening::{ClubError, Handicap};

use super::{Event, entrant};
use crate::app::App;
use crate::game::{self, Play, Ruling};
use crate::shelf::Rules;
use crate::store::Addition;
use crate::web::{Usage, Visitor};
use crate::wire::{
    ChangeRequest, ErrorCode, EveningChange, Failure, NewGame, NewMember, NewSeat, PlayerType, RulesRef,
};
use crate::{live, pool, random};

/// Carries out a change, stores it, and only then tells those who watch, and the players of a game that it stops.
pub async fn change(app: Arc<App>, visitor: Visitor, id: String, request: ChangeRequest) -> Result<(), Failure> {
    let client = visitor.client;
    let task = async move {
        let (turn, name) = (app.evenings.turn_to_change(&id).await, id.clone());
        let (event, opened, overruled) = app
            .work(move |app| {
                let (mut event, _) = app.store.evening(&name)?;
                event.require_right(&request)?;
                let overruled = event.game_overruled_by(&request.change);
                let opened = event.change(app, &visitor, &name, request.change)?;
                Ok((event, opened.as_ref().map(Addition::start).transpose()?, overruled))
            })
            .await?;
        app.store.change_evening(id.clone(), &event, opened).await?;
        drop(turn);
        app.evenings.announce(&id);
        if let Some(game) = overruled {
            live::tell_of_ruling(&app, &game).await;
        }
        Ok(())
    };
    // In a task of its own, so that a client who hangs up does not end its turn before the write is done.
    tokio::spawn(pool::CLIENT.scope(client, task)).await.map_err(Failure::internal)?
}

impl Event {
    /// Why a game that was opened for this evening is not to be played on.
    pub fn ruling_on(&self, game: &str) -> Option<Ruling> {
        let pairing = self.evening.pairings().iter().find(|pairing| pairing.game.as_deref() == Some(game));
        pairing.map_or(Some(Ruling::Discarded), |pairing| pairing.typed.map(Ruling::Result))
    }

    fn game_overruled_by(&self, change: &EveningChange) -> Option<String> {
        let (EveningChange::Result { pairing, .. } | EveningChange::Discard { pairing }) = *change else { return None };
        self.evening.pairings().get(pairing)?.game.clone()
    }

    fn require_right(&self, request: &ChangeRequest) -> Result<(), Failure> {
        let rights = self.rights(&request.secrets)?;
        let is_own_game = match request.change {
            EveningChange::Open { pairing, at_one_screen: None | Some(false) } => {
                self.evening.pairings().get(pairing).zip(rights.player).is_some_and(|(it, player)| it.has(player))
            }
            _ => false,
        };
        let refusal = || ErrorCode::Forbidden.because("only the organiser may do that");
        (rights.is_organiser || is_own_game).then_some(()).ok_or_else(refusal)
    }

    /// Gives the game that it opens, if any. It may block.
    fn change(
        &mut self,
        app: &App,
        visitor: &Visitor,
        id: &str,
        change: EveningChange,
    ) -> Result<Option<Play>, Failure> {
        let evening = &mut self.evening;
        match change {
            EveningChange::Enter { entrant: player } => {
                evening.enter(entrant(&player)?)?;
                self.player_secrets.push(random::secret()?);
            }
            EveningChange::Amend { player, entrant: amended, has_left } => {
                let mut amended = entrant(&amended)?;
                amended.has_left = has_left;
                evening.amend(player, amended)?;
            }
            EveningChange::PairAfresh => evening.pair_afresh()?,
            EveningChange::Odds { pairing, odds } => {
                evening.choose_odds(pairing, odds.map(|it| Handicap { name: it.name, giver: it.giver }).as_ref())?;
            }
            EveningChange::Result { pairing, score } => evening.set_result(pairing, score)?,
            EveningChange::Discard { pairing } => evening.discard_game(pairing)?,
            // Both players may ask at once.
            EveningChange::Open { pairing, .. }
                if evening.pairings().get(pairing).is_some_and(|it| it.game.is_some()) => {}
            EveningChange::Open { pairing, at_one_screen } => {
                let game = random::id()?;
                evening.open_game(pairing, game.clone())?;
                app.gate.rates.allow(visitor, Usage::Creation)?;
                app.rooms.require_space()?;
                let r#type = if at_one_screen == Some(true) { PlayerType::Here } else { PlayerType::Friend };
                return self.game(app, id, game, pairing, r#type).map(Some);
            }
        }
        Ok(None)
    }

    fn game(&self, app: &App, id: &str, game: String, pairing: usize, r#type: PlayerType) -> Result<Play, Failure> {
        let pairing = self.evening.pairings().get(pairing).ok_or(ClubError::Unknown("pairing"))?;
        let text = app.store.evening_rules(id)?;
        let rules = Rules { variant: app.shelf.stored(self.origin.as_deref(), &text)?, origin: self.origin.clone() };
        let seat = |player: usize| {
            let name = Some(self.evening.players()[player].name.clone());
            NewSeat { members: vec![NewMember { r#type, name, level: None, count: None }], clock: self.clock.clone() }
        };
        let odds = pairing.giver_seat().zip(pairing.odds.as_ref());
        let request = NewGame {
            rules: RulesRef::Text(text),
            seats: pairing.players.map(seat).into(),
            odds: odds.map(|(seat, odds)| format!("{}:{}", self.seats[seat], odds.name)),
            fen: None,
            lineups: None,
            shuffle: None,
            seed: None,
            touch_move: None,
            stakes: None,
            games: None,
        };
        let mut terms = game::arrange(&request, &rules)?;
        (terms.secret, terms.evening) = (self.secret.clone(), Some(id.to_owned()));
        for (seated, player) in terms.players.iter_mut().zip(pairing.players) {
            seated.secret = self.player_secrets.get(player).filter(|_| r#type == PlayerType::Friend).cloned();
        }
        Play::new(game, terms, rules.variant)
    }
}
