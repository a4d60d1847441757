//! What a game decides about its model.
//!
//! Where the armies can change places, half of the units see the position as it is and half see it so changed, with the
//! same weights. The model then needs one head, and is exactly fair.

use oddchess_engine::unstable::{Input, Inputs};
use oddchess_rules::{Man, Variant, unstable};
use rand::Rng;
use rand::seq::IndexedRandom;

use super::model::Lesson;
use crate::samples::Sample;
use crate::symmetry::Symmetries;

pub struct Shape {
    pub symmetries: Symmetries,
    pub inputs: usize,
    /// In each view.
    pub units: usize,
    pub heads: usize,
    /// For each input, the families whose weights it shares. Few games teach little about a man on one cell, but much
    /// about him anywhere, on a rank, and on a file.
    pub families: Vec<Vec<usize>>,
    pub family_count: usize,
}

pub struct View {
    pub index: usize,
    /// What is good for the first side in the one view is as bad for it in the other.
    pub sign: f32,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Family {
    Anywhere(Man),
    OnRank(Man, u32),
    OnFile(Man, char),
    InHand(Man),
}

impl Shape {
    pub fn new(variant: &Variant, width: usize) -> Self {
        let (rules, geometry, symmetries) = (unstable::rules(variant), variant.geometry(), Symmetries::of(variant));
        let families_of = |input| match input {
            Input::Stands(man, cell) => vec![
                Family::Anywhere(man),
                Family::OnRank(man, geometry.rank(cell)),
                Family::OnFile(man, geometry.file(cell)),
            ],
            Input::Held(man, _) => vec![Family::InHand(man)],
            _ => Vec::new(),
        };
        let mut numbers = std::collections::HashMap::new();
        let mut number = |family| {
            let next = numbers.len();
            *numbers.entry(family).or_insert(next)
        };
        let meanings = Inputs::new(rules).meanings(rules).into_iter();
        let families: Vec<Vec<_>> = meanings.map(|it| families_of(it).into_iter().map(&mut number).collect()).collect();
        let (units, heads) = if symmetries.exchange.is_some() { (width / 2, 1) } else { (width, rules.armies.len()) };
        Self { symmetries, inputs: families.len(), units, heads, families, family_count: numbers.len() }
    }

    #[inline(always)]
    pub fn views(&self) -> impl Iterator<Item = View> + use<> {
        let count = 1 + usize::from(self.symmetries.exchange.is_some());
        (0..count).map(|index| View { index, sign: if index == 0 { 1.0 } else { -1.0 } })
    }

    #[inline(always)]
    pub fn width(&self) -> usize {
        self.units * self.views().count()
    }

    /// A sample in one of its mirror images. `views` are spent ones, to be filled again.
    #[inline(always)]
    pub fn lesson<'a>(
        &self,
        (sample, inputs): (&'a Sample, &[u16]),
        mut views: [Vec<u16>; 2],
        random: &mut impl Rng,
    ) -> Lesson<'a> {
        let Symmetries { mirrors, exchange } = &self.symmetries;
        let is_mirrored = !sample.may_castle && random.random_range(0..=mirrors.len()) > 0;
        let [plain, exchanged] = &mut views;
        plain.clear();
        match mirrors.choose(random).filter(|_| is_mirrored) {
            Some(mirror) => plain.extend(inputs.iter().map(|&input| mirror[usize::from(input)])),
            None => plain.extend_from_slice(inputs),
        }
        exchanged.clear();
        if let Some(exchange) = exchange {
            exchanged.extend(plain.iter().map(|&input| exchange[usize::from(input)]));
        }
        views.iter_mut().for_each(|view| view.push(self.inputs as u16));
        let (turn, sign) = (sample.turn.index(), if sample.terms.is_first_side_to_move { 1.0 } else { -1.0 });
        if turn < self.heads {
            return Lesson { sample, head: turn, sign, views };
        }
        views.reverse();
        Lesson { sample, head: 0, sign: -sign, views }
    }
}
