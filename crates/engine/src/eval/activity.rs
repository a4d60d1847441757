//! What the pieces reach in a position: their freedom, and their pressure on the royal men.

use oddchess_rules::unstable::{Bits, Board, Tables};
use oddchess_rules::{Army, Man};

use super::Evaluator;
use super::checks::checking_cells;
use super::pawns::Structure;
use super::survey::Survey;
use super::tapered::Tapered;
use super::terms::{Notes, Part};
use super::weights::Weights;
use crate::value::Value;

const MOST_COUNTED: usize = 47;

/// By the number of cells that a piece can safely go to. The first few matter most.
pub type Freedom = [Tapered; MOST_COUNTED + 1];

pub fn freedom<B>(survey: &Survey<B>, weights: &Weights) -> Freedom {
    let weight = |usual: Value, wide: Value| f64::from(usual) + f64::from(wide) * survey.mean_mobility.min(16.0) / 8.0;
    let early = weight(weights.freedom_early, weights.freedom_wide_early);
    let late = weight(weights.freedom_late, weights.freedom_wide_late);
    std::array::from_fn(|cells| {
        let share = ((cells as f64 + 0.5) / (survey.mean_mobility.max(2.0) + 0.5)).sqrt() - 0.85;
        Tapered::rounded(early * share, late * share)
    })
}

/// By army.
#[derive(Default)]
pub struct Activity<B> {
    pub royals: [B; Army::LIMIT],
    /// Where its pawns and pieces could capture, where two of them could, and where its minor pieces could.
    pub threats: [B; Army::LIMIT],
    pub double_threats: [B; Army::LIMIT],
    pub minor_threats: [B; Army::LIMIT],
    /// Its pieces that are not minor.
    pub majors: [B; Army::LIMIT],
    /// Where hostile pieces could go to check its royal man.
    pub checks: [B; Army::LIMIT],
    /// Its royal man's cell and those around it.
    pub courts: [B; Army::LIMIT],
    /// How many hostile pieces reach its court, and how heavily.
    pub besiegers: [Value; Army::LIMIT],
    pub pressure: [Value; Army::LIMIT],
    /// The value of its pieces: all men but pawns and royal ones.
    pub force: [Value; Army::LIMIT],
}

impl<B: Bits> Evaluator<B> {
    /// The worth of an army's men where they stand.
    #[inline(always)]
    pub(super) fn deploy(
        &self,
        tables: &Tables<B>,
        board: &Board<B>,
        army: Army,
        structure: &Structure<B>,
        activity: &mut Activity<B>,
        notes: &mut impl Notes,
    ) -> Tapered {
        let (rules, weights, own, occupied) = (&tables.rules, &self.weights, army.index(), board.occupied());
        let foes = board.state.foes(rules, army);
        let (unsafe_cells, courts) = foes.iter().fold((board.army(army), B::EMPTY), |(cells, courts), foe| {
            (cells | structure.threats[foe.index()], courts | activity.courts[foe.index()])
        });
        let (mut score, mut threats, mut twice) = (structure.scores[own], structure.threats[own], B::EMPTY);
        let mut freedom = Tapered::ZERO;
        for mover in tables.movers(army) {
            let (man, men) = (mover.man, board.men_like(mover.man));
            if men.is_empty() {
                continue;
            }
            let (profile, value) = (&self.profiles[man], self.worth.of(man.kind()));
            if self.worth.is_pawn(man) || rules.royal.has(man.kind()) {
                if !self.worth.is_pawn(man) {
                    score += men.cells().map(|cell| profile.placement[cell]).sum();
                }
                if mover.borrowed.is_some() {
                    threats |= men
                        .cells()
                        .fold(B::EMPTY, |all, cell| all | tables.captures_from(board, cell, occupied, B::EMPTY));
                }
                continue;
            }
            let mut reached = B::EMPTY;
            for cell in men.cells() {
                let reach = match mover.borrowed {
                    Some(_) => tables.captures_from(board, cell, occupied, B::EMPTY),
                    None => mover.usual.capture().from(cell, occupied),
                };
                twice |= threats & reach;
                (threats, reached) = (threats | reach, reached | reach);
                activity.force[own] += value;
                score += profile.placement[cell] + Tapered::both(value);
                freedom += profile.freedom[((reach & !unsafe_cells).count() as usize).min(MOST_COUNTED)];
                if profile.needs_open_roads
                    && profile.road_riding.has(cell)
                    && self.pawns.post(army, cell).is_some_and(|it| (it.road & structure.pawns[own]).is_empty())
                {
                    score += Tapered::new(weights.open_road_early, weights.open_road_late);
                }
                if (reach & courts).any() {
                    for foe in foes.iter().map(Army::index) {
                        let hits = (reach & activity.courts[foe]).count().min(3) as Value;
                        activity.besiegers[foe] += hits.min(1);
                        activity.pressure[foe] +=
                            hits + hits.min(1) * (1 + self.worth.nominal(man.kind()).min(1000) / 300);
                    }
                }
            }
            let open = reached & !board.army(army);
            for foe in foes.iter().map(Army::index) {
                if let Some(royal) = activity.royals[foe].cells().next() {
                    activity.checks[foe] |= checking_cells(tables, man, royal, open, occupied);
                }
            }
            if let Some(portals) = profile.portals {
                score += Tapered::both(weights.portal_in_reach * (open & portals).count() as Value);
            }
            if self.worth.is_minor(man.kind()) {
                let outposts = (men & structure.threats[own] & self.far_halves[own]).count() as Value;
                score += Tapered::new(weights.outpost_early, weights.outpost_late) * outposts;
                activity.minor_threats[own] |= reached;
            } else {
                activity.majors[own] |= men;
            }
            if profile.is_colourbound && men.several() {
                score += Tapered::new(weights.both_colours_early, weights.both_colours_late);
            }
        }
        (activity.threats[own], activity.double_threats[own]) = (threats, twice);
        notes.note(army, Part::Freedom, freedom);
        notes.note(army, Part::Pawns, structure.scores[own]);
        let space = (threats & self.far_halves[own]).count().min(24) as Value;
        score += Tapered::new(weights.space_early * space / 4, weights.space_late * space / 4);
        score + freedom + self.in_hand(tables, board, army)
    }

    /// A man in hand can go anywhere, which is worth most to the weakest.
    #[inline]
    fn in_hand(&self, tables: &Tables<B>, board: &Board<B>, army: Army) -> Tapered {
        if !tables.rules.traits.has_hands {
            return Tapered::ZERO;
        }
        let Weights { held_percent, held_bonus, held_first, .. } = self.weights;
        let held = |kind| {
            let count = Value::from(board.in_hand(Man::new(army, kind)));
            count * (self.worth.of(kind) * held_percent / 100 + held_bonus) + count.min(1) * held_first
        };
        Tapered::both(tables.rules.kind_ids().map(held).sum())
    }
}
