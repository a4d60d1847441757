//! All that tells a game's kinds apart. It follows the app's `portraits.ts`, and has the same tables.

use oddchess_rules::unstable::{self, Carving, Ruling};
use oddchess_rules::{KindInfo, Variant};

use crate::art::{Art, Script};

pub struct Portrait {
    /// Without one he shows his letter.
    pub figure: Option<String>,
    /// For each army. They take the figure's place.
    pub characters: Vec<&'static str>,
    /// He wears a crown, or on a wedge has red ink.
    pub is_marked: bool,
    pub is_small: bool,
}

pub struct Looks {
    pub ruling: Ruling,
    pub carving: Carving,
    pub has_river: bool,
    /// By kind.
    pub portraits: Vec<Portrait>,
}

const TILES: [(Carving, &str); 3] =
    [(Carving::Wedges, "wedges"), (Carving::Discs, "discs"), (Carving::Octagons, "octagons")];

impl Looks {
    pub fn of(variant: &Variant) -> Self {
        let (said, art) = (&unstable::rules(variant).looks, Art::get());
        let carving_of = |script: &Script| TILES.iter().find(|tile| tile.1 == script.carving).map(|tile| tile.0);
        let script = art.kinds.scripts.iter().find(|script| match said.carving {
            Some(_) => carving_of(script) == said.carving,
            None => is_known_by_names(script, variant),
        });
        let guessed = script.and_then(carving_of).filter(|_| said.carving.is_none());
        let carving = said.carving.or(guessed).unwrap_or(Carving::Figures);
        let ruling = said.ruling.unwrap_or(match guessed {
            None => Ruling::Chequered,
            Some(Carving::Wedges) => Ruling::Plain,
            Some(_) => Ruling::Points,
        });
        let written = script.filter(|script| covers(script, variant));
        let portrait = |(kind, figure): (&KindInfo, Option<String>)| {
            let text = written.and_then(|script| script.characters.get(&kind.name)).filter(|_| !kind.is_neutral);
            let needs_crown = carving != Carving::Wedges && text.is_none() && figure.as_deref() != Some("king");
            Portrait {
                figure: figure.filter(|_| text.is_none()),
                characters: text.iter().flat_map(|text| text.split('/')).collect(),
                is_marked: kind.is_promoted_form || kind.is_royal && needs_crown,
                is_small: script.is_some_and(|script| script.small.contains(&kind.name)),
            }
        };
        let has_middle = variant.geometry().rank_count().is_multiple_of(2);
        Self {
            ruling,
            carving,
            has_river: said.has_river || said.ruling.is_none() && ruling == Ruling::Points && has_middle,
            portraits: variant.kinds().iter().zip(figures(variant, art)).map(portrait).collect(),
        }
    }
}

fn covers(script: &Script, variant: &Variant) -> bool {
    variant.kinds().iter().all(|kind| kind.is_neutral || script.characters.contains_key(&kind.name))
}

/// Imported games, and those that were stored before files had `[looks]`, are known by the names of their kinds.
fn is_known_by_names(script: &Script, variant: &Variant) -> bool {
    let (geometry, has) = (variant.geometry(), |name: &String| variant.kinds().iter().any(|kind| kind.name == *name));
    let is_one_sheet = geometry.level_count() == 1 && unstable::rules(variant).traits.second_board.is_none();
    let is_plain = is_one_sheet && geometry.grid().sides() == 4 && !geometry.seams().any();
    is_plain
        && variant.armies().len() == 2
        && covers(script, variant)
        && script.needs.as_ref().is_some_and(|it| it.iter().all(has))
}

/// By kind, its moves as the file writes them. Compiled rules no longer have the notation.
pub fn betza(variant: &Variant) -> Vec<String> {
    let file: toml::Table = variant.to_toml().parse().unwrap_or_default();
    let moves = |name: &str| file.get("pieces")?.get(name)?.get("moves")?.as_str();
    let of_kind = |kind: &KindInfo| moves(&kind.name).or_else(|| moves(&kind.drawn_as)).unwrap_or_default().to_owned();
    variant.kinds().iter().map(of_kind).collect()
}

/// Each kind gets the first figure that is free: the one that it asks for, the king's, that of its moves, that of the
/// last word of its name, or a stone.
fn figures(variant: &Variant, art: &Art) -> Vec<Option<String>> {
    let (kinds, moves) = (variant.kinds(), betza(variant));
    let known = |name: &str| art.has_figure(name).then(|| name.to_owned());
    let by_name = |name: &str| known(name).or_else(|| art.kinds.names.get(name).cloned());
    let is_alone = kinds.iter().filter(|kind| !kind.is_neutral).count() == 1;
    let guesses = |(kind, moves): (&KindInfo, &String)| {
        let asked = match kind.is_promoted_form && kind.drawn_as == kind.name {
            true => art.kinds.promoted_names.get(&kind.name).cloned().or_else(|| known(&kind.name)),
            false => by_name(&kind.drawn_as),
        };
        let stone = (is_alone || moves.is_empty()).then_some("stone");
        let others = [
            known("king").filter(|_| kind.is_royal),
            art.kinds.moves.get(&moves.replace(' ', "")).cloned(),
            kind.name.rsplit('-').next().and_then(by_name),
            if kind.is_neutral { Some("wall") } else { stone }.and_then(known),
        ];
        [asked].into_iter().chain(others.map(|it| it.filter(|_| !kind.is_promoted_form))).collect::<Vec<_>>()
    };
    let guesses: Vec<_> = kinds.iter().zip(&moves).map(guesses).collect();
    let mut chosen: Vec<Option<String>> = vec![None; kinds.len()];
    for round in 0..guesses.first().map_or(0, Vec::len) {
        for (index, (kind, guesses)) in kinds.iter().zip(&guesses).enumerate() {
            let (None, Some(figure)) = (&chosen[index], &guesses[round]) else { continue };
            // Two kinds never share a figure, unless the file asks for that.
            let is_asked_for = round == 0 && (kind.drawn_as != kind.name || *figure == kind.name);
            let is_taken = chosen.iter().flatten().any(|other| other == figure);
            let is_reserved = kinds.iter().any(|other| other.drawn_as == *figure && !other.is_promoted_form);
            chosen[index] = (is_asked_for || !(is_taken || is_reserved)).then(|| figure.clone());
        }
    }
    // A promoted form with no figure of his own looks like the man that he was.
    let base = |kind: &KindInfo| kinds.iter().position(|other| format!("+{}", other.symbol()) == kind.symbol());
    kinds.iter().zip(&chosen).map(|(kind, own)| own.clone().or_else(|| chosen[base(kind)?].clone())).collect()
}
