//! A user's own nets.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::{env, ffi::OsString};

use oddchess_engine::Net;
use oddchess_rules::Variant;

use crate::FindError;

const EXTENSION: &str = "net";

fn setting(name: &str) -> Option<OsString> {
    env::var_os(name).filter(|path| !path.is_empty())
}

/// The folder `oddchess` in the user's folder for programs' data.
pub fn data_folder() -> Option<PathBuf> {
    let named = ["XDG_DATA_HOME", "LOCALAPPDATA"].into_iter().find_map(setting).map(PathBuf::from);
    Some(named.or_else(|| Some(env::home_dir()?.join(".local/share")))?.join("oddchess"))
}

/// Where a user's nets are kept: the folder that `ODDCHESS_NETS` names, or `nets` in the [`data_folder`].
pub fn folder() -> Option<PathBuf> {
    setting("ODDCHESS_NETS").map(PathBuf::from).or_else(|| Some(data_folder()?.join("nets")))
}

/// The file in that folder for a game's net. Its name differs with the rules.
pub fn usual_path(variant: &Variant) -> Option<PathBuf> {
    let name: String = variant.about().name.chars().take(40).collect();
    Some(folder()?.join(format!("{name}{}", ending(variant))))
}

fn ending(variant: &Variant) -> String {
    format!("-{:08x}.{EXTENSION}", variant.fingerprint() >> 32)
}

/// Reads a net's file.
pub fn read(path: &Path) -> Result<Net, FindError> {
    let bytes =
        first_bytes(path, Net::LARGEST_FILE).map_err(|cause| FindError::Unreadable { path: path.into(), cause })?;
    Net::from_bytes(&bytes).map_err(|cause| FindError::Unsound { path: path.into(), cause })
}

fn first_bytes(path: &Path, most: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(most as u64).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// A file is meant for the game if its header or its name says so. So one whose header is damaged is still reported.
pub(crate) fn newest(folder: &Path, variant: &Variant) -> Result<Option<Net>, FindError> {
    let (fingerprint, ending) = (Ok(variant.fingerprint()), ending(variant));
    let is_meant = |path: &PathBuf| {
        path.to_string_lossy().ends_with(&ending)
            || first_bytes(path, Net::HEADER).is_ok_and(|header| Net::fingerprint_in(&header) == fingerprint)
    };
    let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let nets =
        paths.filter(|path| path.extension().is_some_and(|it| it.eq_ignore_ascii_case(EXTENSION)) && path.is_file());
    let newest =
        nets.filter(is_meant).max_by_key(|path| (path.metadata().and_then(|it| it.modified()).ok(), path.clone()));
    newest.map(|path| read(&path)).transpose()
}
