//! All that is worked out in advance for one kind in one army.

use oddchess_rules::unstable::mechanics::end::DRAW;
use oddchess_rules::unstable::{Bits, Rules};
use oddchess_rules::{Cell, Man, Seat};

use super::activity::{self, Freedom};
use super::layout::{Layout, set_of};
use super::pawns::Pawns;
use super::placement;
use super::strongholds::Strongholds;
use super::survey::Survey;
use super::tapered::Tapered;
use super::worth::Worth;

pub struct Profile<B: Bits> {
    pub owner: Seat,
    pub placement: B::PerCell<Tapered>,
    pub freedom: Freedom,
    pub is_colourbound: bool,
    /// The cells from which he rides along a pawn's whole road, as a rook does along a file.
    pub road_riding: B,
    /// Where he helps to win by standing.
    pub goal: B,
}

impl<B: Bits> Profile<B> {
    pub fn new(rules: &Rules, layout: &Layout, worth: &Worth, pawns: &Pawns<B>, survey: &Survey<B>, man: Man) -> Self {
        let army = man.army();
        let rides_road = |&cell: &Cell| {
            let road = pawns.post(army, cell).filter(|post| post.is_narrow).map_or(B::EMPTY, |post| post.road);
            road.several() && (road & !survey.threats[cell.index()]).is_empty()
        };
        let needs_open_roads = worth.of(man.kind()) < 800;
        let goal =
            rules.mechanics.end.goal.as_ref().filter(|it| it.score > DRAW && it.kinds[army.index()].has(man.kind()));
        let can_capture = survey.threats.iter().any(|threats| threats.any());
        Self {
            owner: rules.army(army).owner,
            placement: placement::table(rules, layout, worth, survey, man),
            freedom: activity::freedom(survey).map(|score| if can_capture { score } else { Tapered::ZERO }),
            is_colourbound: survey.is_colourbound,
            road_riding: if needs_open_roads { set_of(rules.geometry.cells().filter(rides_road)) } else { B::EMPTY },
            goal: goal.map_or(B::EMPTY, |goal| goal.zone.of(army)),
        }
    }

    /// The cells from which one quiet move may promote him, use a stronghold or reach his goal.
    pub fn ripe_cells(&self, rules: &Rules, survey: &Survey<B>, strongholds: Option<&Strongholds<B>>, man: Man) -> B {
        let zone = rules.promotion(man.kind()).map_or(B::EMPTY, |promotion| promotion.zone.of(man.army())) | self.goal;
        let near: B = set_of(rules.geometry.cells().filter(|cell| (survey.steps[cell.index()] & zone).any()));
        near | strongholds.map_or(B::EMPTY, |strongholds| strongholds.thresholds(man))
    }
}
