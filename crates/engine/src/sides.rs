//! Who is for the engine and who against. All other teams count as one opponent ("paranoid" search).

use oddchess_rules::unstable::{Rules, SeatSet, State};
use oddchess_rules::{Army, Seat};

use crate::value::Value;

#[derive(Clone, Copy)]
pub struct Sides {
    /// The seat to move at the root.
    pub seat: Seat,
    team: SeatSet,
    /// How many other teams play at the root.
    pub rivals: Value,
    /// Mixed into hash keys, since among several teams a score holds only for the one that searches.
    pub salt: u64,
}

impl Sides {
    pub fn new(rules: &Rules, state: &State, seat: Seat) -> Self {
        let team: SeatSet = rules.seat_ids().filter(|&other| rules.team(other) == rules.team(seat)).collect();
        let rival_teams = state.playing().without(team).iter().fold(0_u32, |teams, seat| teams | 1 << rules.team(seat));
        let view = if rules.is_duel() { 0 } else { u64::from(rival_teams) << 8 | u64::from(rules.team(seat)) };
        Self {
            seat,
            team,
            rivals: rival_teams.count_ones().max(1) as Value,
            salt: view.wrapping_mul(0x9e37_79b9_7f4a_7c15),
        }
    }

    #[inline]
    pub fn includes(&self, seat: Option<Seat>) -> bool {
        seat.is_some_and(|seat| self.team.has(seat))
    }

    #[inline]
    pub fn commands(&self, state: &State, army: Army) -> bool {
        self.includes(state.commander(army))
    }

    /// 1 if the engine's team chooses the next move, and -1 otherwise.
    #[inline]
    pub fn sign(&self, state: &State) -> Value {
        if self.commands(state, state.turn) { 1 } else { -1 }
    }

    /// Whether the engine's team has been conquered.
    #[inline]
    pub fn is_out(&self, state: &State) -> bool {
        !state.playing().meets(self.team)
    }
}
