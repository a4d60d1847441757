//! Lists the nets in `shipped/`, so that adding one takes no code.

use std::path::PathBuf;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=shipped");
    let mut names = fs::read_dir("shipped")?.map(|entry| Ok(entry?.file_name())).collect::<io::Result<Vec<_>>>()?;
    names.retain(|name| name.as_encoded_bytes().ends_with(b".net"));
    names.sort();
    // The list holds no absolute path, so it stays true when the checkout is moved.
    let row = |name| format!(r#"include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/shipped/", {name:?})),"#);
    let rows: String = names.iter().map(row).collect();
    let out = PathBuf::from(env::var_os("OUT_DIR").ok_or(io::ErrorKind::NotFound)?);
    fs::write(out.join("shipped.rs"), format!("&[{rows}]"))
}
