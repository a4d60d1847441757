//! What the parts of the `oddchess` program share. **Anything here may change in any release.**

use std::env;
use std::ffi::OsString;
use std::path::PathBuf;

/// The help text of `--net`.
pub const HELP: &str = "The net that corrects the evaluation: a file, `none`, `shipped`, or `auto` for the newest that \
    you have trained on the game and else the shipped one";

pub(crate) fn setting(name: &str) -> Option<OsString> {
    env::var_os(name).filter(|path| !path.is_empty())
}

/// The folder `oddchess` in the user's folder for programs' data.
pub fn data_folder() -> Option<PathBuf> {
    let named = ["XDG_DATA_HOME", "LOCALAPPDATA"].into_iter().find_map(setting).map(PathBuf::from);
    Some(named.or_else(|| Some(env::home_dir()?.join(".local/share")))?.join("oddchess"))
}
