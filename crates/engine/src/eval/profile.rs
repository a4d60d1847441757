//! All that is worked out in advance for one kind in one army.

use oddchess_rules::unstable::{Bits, Rules};
use oddchess_rules::{Cell, Man, Seat};

use super::activity::{self, Freedom};
use super::goal::Course;
use super::layout::set_of;
use super::pawns::Pawns;
use super::placement::Placer;
use super::strongholds::Strongholds;
use super::survey::Survey;
use super::tapered::Tapered;

pub struct Profile<B: Bits> {
    pub owner: Seat,
    pub placement: B::PerCell<Tapered>,
    pub freedom: Freedom,
    pub is_colourbound: bool,
    /// The cells from which he rides along a pawn's whole road, as a rook does along a file.
    pub road_riding: B,
    /// Whether he is weak enough to need an open road for that.
    pub needs_open_roads: bool,
    /// If he can use portals, the cells on which his move may have a further part.
    pub portals: Option<B>,
    /// Where he helps to win by standing.
    pub goal: B,
    pub course: Option<Course<B>>,
}

impl<B: Bits> Profile<B> {
    pub fn new(placer @ &Placer { rules, worth, weights, survey, man, .. }: &Placer<B>, pawns: &Pawns<B>) -> Self {
        let (army, course) = (man.army(), Course::new(rules, survey, man));
        let rides_road = |&cell: &Cell| {
            let road = pawns.post(army, cell).filter(|post| post.is_narrow).map_or(B::EMPTY, |post| post.road);
            road.several() && (road & !survey.threats[cell.index()]).is_empty()
        };
        let [_, arrivals] = rules.mechanics.eventful_cells(rules, man);
        let can_capture = survey.threats.iter().any(|threats| threats.any());
        Self {
            owner: rules.army(army).owner,
            placement: placer.table(course.as_ref()),
            freedom: activity::freedom(survey, weights).map(|score| if can_capture { score } else { Tapered::ZERO }),
            is_colourbound: survey.is_colourbound,
            road_riding: set_of(rules.geometry.cells().filter(rides_road)),
            needs_open_roads: worth.nominal(man.kind()) < 800,
            portals: rules.traits.wanderers.has(man.kind()).then(|| B::narrow(arrivals)),
            goal: course.as_ref().map_or(B::EMPTY, Course::winning_cells),
            course,
        }
    }

    /// The cells from which one quiet move may promote him, use a stronghold or reach his goal.
    pub fn ripe_cells(&self, rules: &Rules, survey: &Survey<B>, strongholds: Option<&Strongholds<B>>, man: Man) -> B {
        let zone = rules.promotion(man.kind()).map_or(B::EMPTY, |promotion| promotion.zone.of(man.army())) | self.goal;
        let near: B = set_of(rules.geometry.cells().filter(|cell| (survey.steps[cell.index()] & zone).any()));
        near | strongholds.map_or(B::EMPTY, |strongholds| strongholds.thresholds(man))
    }
}
