//! The gallery's cards. Their order, their groups and the presets are data, in `catalogue.toml`.

use std::sync::LazyLock;

use oddchess_rules::Variant;
use oddchess_table::stakes::{Scheme, Stakes};
use oddchess_table::{NamedOdds, Odds};
use serde::Deserialize;

use crate::app::App;
use crate::present;
use crate::wire::{self, Card, Failure, RulesRef};

static FILE: LazyLock<File> = LazyLock::new(|| toml::from_str(include_str!("../catalogue.toml")).unwrap_or_default());

static CARDS: LazyLock<Vec<Card>> = LazyLock::new(|| {
    let mut ids: Vec<&str> = FILE.groups.iter().flat_map(|group| &group.cards).map(String::as_str).collect();
    let others: Vec<_> = Variant::listings().iter().map(|game| game.name).filter(|name| !ids.contains(name)).collect();
    ids.extend(others);
    ids.into_iter().filter_map(built_in_card).collect()
});

#[derive(Default, Deserialize)]
struct File {
    others: String,
    saved: String,
    groups: Vec<Group>,
    presets: Vec<Preset>,
}

#[derive(Deserialize)]
struct Group {
    title: String,
    cards: Vec<String>,
}

#[derive(Deserialize)]
struct Preset {
    id: String,
    variant: String,
    title: String,
    aliases: Vec<String>,
    inventor: String,
    description: String,
    terms: wire::Preset,
}

pub fn catalogue(is_local_only: bool) -> wire::Catalogue {
    let odds = |named: &NamedOdds| wire::NamedOdds {
        name: named.name.clone(),
        description: named.description.clone(),
        giver: named.usual_giver().index(),
        is_reversible: named.usual_giver().index() == 0,
    };
    let scheme = |scheme: Scheme| wire::StakeScheme {
        name: scheme.name().to_owned(),
        description: scheme.description().to_owned(),
        has_draw_option: Stakes::new(scheme, Default::default()).with_costly_draws().is_ok(),
    };
    wire::Catalogue {
        cards: CARDS.clone(),
        odds: NamedOdds::all().iter().map(odds).collect(),
        stakes: Scheme::all().map(scheme).collect(),
        is_local_only,
    }
}

/// The card of a preset, a built-in game or a saved variant.
pub fn find(app: &App, id: &str) -> Result<Card, Failure> {
    if let Some(card) = built_in_card(id) {
        return Ok(card);
    }
    Ok(card(&app.rules(&RulesRef::Variant(id.to_owned()))?.variant, id, &FILE.saved))
}

fn built_in_card(id: &str) -> Option<Card> {
    let group = |id: &str| {
        let listed = FILE.groups.iter().find(|group| group.cards.iter().any(|card| card == id));
        listed.map_or(&FILE.others, |group| &group.title)
    };
    let Some(preset) = FILE.presets.iter().find(|preset| preset.id == id) else {
        let variant = Variant::built_in(id).ok()?;
        return Some(card(&variant, &variant.about().name, group(&variant.about().name)));
    };
    Some(Card {
        id: preset.id.clone(),
        title: preset.title.clone(),
        aliases: preset.aliases.clone(),
        inventor: preset.inventor.clone(),
        description: preset.description.clone(),
        preset: Some(preset.terms.clone()),
        ..card(&Variant::built_in(&preset.variant).ok()?, &preset.variant, group(id))
    })
}

fn card(variant: &Variant, id: &str, group: &str) -> Card {
    // A shuffled game looks shuffled.
    let (about, start) = (variant.about(), variant.start_by_seed(0));
    let fits = |name: &String| Odds::parse(variant, name).is_ok_and(|odds| odds.apply(&start).is_ok());
    Card {
        id: id.to_owned(),
        variant: id.to_owned(),
        title: about.title.clone(),
        group: group.to_owned(),
        aliases: about.aliases.clone(),
        inventor: about.inventor.clone(),
        description: about.description.clone(),
        is_built_in: variant.is_built_in(),
        preset: None,
        board: present::board(variant),
        men: present::men(&start),
        first_seat: start.seat_to_move().unwrap_or_default().index(),
        odds: NamedOdds::all().iter().map(|odds| odds.name.clone()).filter(fits).collect(),
    }
}
