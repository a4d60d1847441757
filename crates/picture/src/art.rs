//! The app's figures and characters. Its build takes most of them from npm packages, so they are not in this crate.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use serde::Deserialize;

type Loader = fn() -> Option<Vec<u8>>;

static LOADER: OnceLock<Loader> = OnceLock::new();

/// Says where to get the `art.json` that the app's build writes. It counts only before the first picture, which is when
/// the file is read. Without it each man is a disc with his letter.
pub fn provide_art(load: Loader) {
    LOADER.get_or_init(|| load);
}

/// The form of `art.json`.
#[derive(Default, Deserialize)]
pub struct Art {
    /// By their ids: `art-FIGURE-TONE`, `character-CODEPOINT` and what those refer to.
    pub parts: BTreeMap<String, Part>,
    pub credits: BTreeMap<String, Credit>,
    pub kinds: Kinds,
}

#[derive(Deserialize)]
pub struct Part {
    pub svg: String,
    /// Its key in the credits, unless it is our own.
    pub source: Option<String>,
}

/// Whose art a picture has. The licences ask that it be shown.
#[derive(Deserialize)]
pub struct Credit {
    /// Who made it.
    pub authors: String,
    /// Its address.
    pub source: String,
    /// The name of its licence.
    pub licence: String,
    /// The address of that.
    pub terms: String,
    /// How it was changed, in a sentence.
    pub changes: String,
}

/// The app's `kinds.json`: the figures that go with names and with moves.
#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Kinds {
    pub names: BTreeMap<String, String>,
    pub promoted_names: BTreeMap<String, String>,
    pub moves: BTreeMap<String, String>,
    pub scripts: Vec<Script>,
}

/// The characters that are traditional on one shape of tile. A slash parts those of the first and the second army.
#[derive(Deserialize)]
pub struct Script {
    pub carving: String,
    /// The kinds by which a game is known to have this tradition, if its file does not say.
    pub needs: Option<Vec<String>>,
    /// The kinds that have smaller tiles.
    #[serde(default)]
    pub small: Vec<String>,
    pub characters: BTreeMap<String, String>,
}

impl Art {
    pub fn get() -> &'static Self {
        static ART: OnceLock<Art> = OnceLock::new();
        ART.get_or_init(|| LOADER.get().and_then(|load| serde_json::from_slice(&load()?).ok()).unwrap_or_default())
    }

    pub fn has_figure(&self, name: &str) -> bool {
        self.parts.contains_key(&format!("art-{name}-light"))
    }
}
