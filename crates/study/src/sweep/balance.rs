//! The search for a small change that makes a game fair.
//!
//! A search of each changed start chooses some single changes, and games with few nodes tell what each is worth. The
//! likeliest then race at full strength. What was fair for the weaker player may not be now, so between heats the
//! leaders are given further changes that should make up what they still lack.

use oddchess_rules::Position;
use oddchess_table::unstable::words::listed;

use super::changes::Change;
use super::course::Course;
use super::forecast::{self, Guess};

use super::original::Version;
use super::race::Race;
use super::{FAIR, Stage, Step, SweepError};
use crate::strengths::tilt;

const MOST_CHANGES: usize = 3;
/// The single changes that get games with few nodes, and the versions that then race.
const SCREENED: usize = 32;
const FINALISTS: usize = 12;
/// The version that is the game as it is.
pub const UNCHANGED: usize = 0;

/// A change that has a version of its own, whose index is one more than this one's.
struct Single {
    change: Change,
    lead: f64,
    /// What it adds to a guess.
    effect: Guess,
}

#[derive(Default)]
struct Search {
    singles: Vec<Single>,
    /// For each version, its changes as indexes of singles, in order.
    recipes: Vec<Vec<usize>>,
}

/// Returns the winner. The budget is counted in games at the full nodes.
pub fn run(race: &mut Race<Course>, budget: u64) -> Result<Option<usize>, SweepError> {
    let nodes = race.track.sweep.settings.nodes;
    let tilt_of = |race: &Race<Course>| race.form(UNCHANGED).map(|form| tilt(&form.sides));
    let games = race.games_for(budget / 20, nodes, 1);
    race.heat(&[UNCHANGED], nodes, games, 0.05)?;
    if tilt_of(race).is_none_or(|tilt| tilt.low <= FAIR) {
        race.heat(&[UNCHANGED], nodes, 4 * games, 0.15)?;
    }
    let Some(form) = race.form(UNCHANGED).cloned() else { return Ok(None) };
    if race.track.proof(UNCHANGED).map_or(tilt(&form.sides).value <= FAIR, |proof| proof.win.is_none()) {
        return Ok(Some(UNCHANGED));
    }

    let mut search = Search { singles: Vec::new(), recipes: vec![Vec::new()] };
    let lead = search.choose_singles(&mut race.track, &forecast::measured(&form));
    let mut field: Vec<_> = (1..=search.singles.len()).collect();
    if field.is_empty() {
        return Ok(Some(UNCHANGED));
    }
    let few = race.few_nodes();
    race.heat(&field, few, race.games_for(budget / 8, few, field.len()), 0.2)?;
    let leads = [lead].into_iter().chain(search.singles.iter().map(|single| single.lead));
    let known: Vec<_> = leads.enumerate().map(|(version, lead)| (lead, race.form(version))).collect();
    let guesses = forecast::blended(&known, form.sides.len());
    for (single, guess) in search.singles.iter_mut().zip(&guesses[1..]) {
        single.effect = guess.iter().zip(&guesses[UNCHANGED]).map(|(with, without)| with - without).collect();
    }

    let promise = |version: usize| forecast::merit(&guesses[version], 0.0, 1);
    field.sort_by(|&a, &b| promise(b).total_cmp(&promise(a)));
    field.truncate(FINALISTS);
    let hopes: Vec<_> = field.iter().map(|&version| guesses[version].clone()).collect();
    search.renew(&mut race.track, &mut field, &hopes);
    let left = budget.saturating_sub(form.games + budget / 8);
    let winner = race.halve(field, left, |race, field| {
        let forms: Option<Vec<_>> = field.iter().map(|&version| race.form(version).map(forecast::measured)).collect();
        forms.into_iter().for_each(|hopes| search.renew(&mut race.track, field, &hopes));
    })?;
    Ok(winner.filter(|&winner| race.merit(winner) > race.merit(UNCHANGED)).or(Some(UNCHANGED)))
}

impl Search {
    /// Enters the best of each sort of change, then the second best, and so on. Returns the unchanged start's lead.
    fn choose_singles(&mut self, course: &mut Course, measured: &[f64]) -> f64 {
        let (sweep, control) = (course.sweep, course.control);
        let (start, net) = (sweep.original.variant.start(), sweep.net(&course.versions[UNCHANGED]));
        let search = |start: &Position| forecast::lead(start, sweep.settings.nodes, net.clone(), control);
        let (lead, changes, mut found) = (search(&start), Change::all(&start), Vec::new());
        for (index, &change) in changes.iter().enumerate().take_while(|_| !control.is_stopped()) {
            (course.tell)(Step { stage: Stage::Screening, played: index as u64, planned: changes.len() as u64 });
            let Some(own) = change.apply(&start).map(|changed| search(&changed)) else { continue };
            let miss = match measured {
                // Fairness may lie where the search is level, or as far from here as the games say, or between.
                [first, _] => (own - own.clamp((lead - first).min(0.0), (lead - first).max(0.0))).abs(),
                _ => -help(change, &start, measured),
            };
            found.push((miss, Single { change, lead: own, effect: Vec::new() }));
        }
        found.sort_by(|a, b| a.0.total_cmp(&b.0));
        let sorts: Vec<_> = found.iter().map(|(_, single)| single.change.sort()).collect();
        let mut found: Vec<_> = found.into_iter().map(|(_, single)| single).enumerate().collect();
        found.sort_by_cached_key(|&(place, _)| sorts[..place].iter().filter(|&&sort| sort == sorts[place]).count());
        for (_, single) in found {
            if self.singles.len() < SCREENED && !control.is_stopped() {
                self.singles.push(single);
                if self.enter(course, vec![self.singles.len() - 1]).is_none() {
                    self.singles.pop();
                }
            }
        }
        lead
    }

    /// Gives up to a third of a ranked field's places to its leaders with further changes, where those promise more
    /// than the versions that make way. `hopes` are the field's guesses.
    fn renew(&mut self, course: &mut Course, field: &mut [usize], hopes: &[Guess]) {
        let (parents, mut place) = (field.to_vec(), field.len());
        for (&parent, hope) in parents.iter().zip(hopes).take(parents.len() / 3) {
            let bar = forecast::merit(&hopes[place - 1], 0.0, self.recipes[parents[place - 1]].len());
            let mut children = self.children(parent, hope);
            children.retain(|(merit, _)| *merit > bar);
            children.sort_by(|a, b| b.0.total_cmp(&a.0));
            if let Some(child) = children.into_iter().take(SCREENED).find_map(|(_, recipe)| self.enter(course, recipe))
            {
                place -= 1;
                field[place] = child;
            }
        }
    }

    /// A version with one or two changes more, and what each promises.
    fn children(&self, parent: usize, hope: &[f64]) -> Vec<(f64, Vec<usize>)> {
        let (own, count) = (&self.recipes[parent], self.singles.len());
        let pairs = (0..count).flat_map(|one| (0..one).map(move |two| vec![one, two]));
        let more = (0..count).map(|one| vec![one]).chain(pairs).filter(|more| own.len() + more.len() <= MOST_CHANGES);
        let child = |more: Vec<usize>| {
            let with =
                |(side, lead): (usize, &f64)| lead + more.iter().map(|&it| self.singles[it].effect[side]).sum::<f64>();
            let (guess, mut recipe): (Guess, _) =
                (hope.iter().enumerate().map(with).collect(), [&own[..], &more].concat());
            recipe.sort_unstable();
            (forecast::merit(&guess, 0.0, recipe.len()), recipe)
        };
        let change = |single: usize| self.singles[single].change;
        let is_sound = |recipe: &[usize]| {
            (0..recipe.len()).all(|one| (0..one).all(|two| change(recipe[one]).goes_with(change(recipe[two]))))
        };
        more.map(child).filter(|(_, recipe)| is_sound(recipe) && !self.recipes.contains(recipe)).collect()
    }

    /// Makes a version, unless the rules refuse it.
    fn enter(&mut self, course: &mut Course, recipe: Vec<usize>) -> Option<usize> {
        let (sweep, original) = (course.sweep, &course.sweep.original);
        let changes = || recipe.iter().map(|&single| self.singles[single].change);
        let start = changes().try_fold(original.variant.start(), |start, change| change.apply(&start))?;
        let name = listed(changes().map(|change| change.in_words(&start)));
        let text = original.edited(&name, "balanced", vec![(vec!["start"], start.fen().into())]).ok()?;
        let variant = original.load(&text).ok().filter(|variant| variant.start().men() == start.men())?;
        let version = Version { size: recipe.len(), ..Version::new(name, text, &variant) };
        sweep.study_for_race(&version, 1).ok()?;
        course.versions.push(version);
        self.recipes.push(recipe);
        Some(course.versions.len() - 1)
    }
}

/// How far the side that a change should favour is behind.
fn help(change: Change, start: &Position, measured: &[f64]) -> f64 {
    let (Change::Less(man, _) | Change::More(man, _)) = change else { return f64::INFINITY };
    let (variant, mean) = (start.variant(), measured.iter().sum::<f64>() / measured.len() as f64);
    let side = variant.teams().iter().position(|team| team.contains(&variant.army(man.army()).owner));
    let ahead = side.map_or(0.0, |side| measured[side] - mean);
    if matches!(change, Change::Less(..)) { ahead } else { -ahead }
}
