//! Lists the nets in `shipped/`, so that adding one takes no code.

use std::path::PathBuf;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=shipped");
    let mut paths =
        fs::read_dir("shipped")?.map(|entry| entry?.path().canonicalize()).collect::<io::Result<Vec<_>>>()?;
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "net"));
    paths.sort();
    let rows: String = paths.iter().map(|path| format!("include_bytes!({path:?}),")).collect();
    let out = PathBuf::from(env::var_os("OUT_DIR").ok_or(io::ErrorKind::NotFound)?);
    fs::write(out.join("shipped.rs"), format!("&[{rows}]"))
}
