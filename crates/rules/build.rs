//! Lists the files in `variants/`, so that adding a built-in game takes no code.

use std::path::PathBuf;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=variants");
    let mut names = Vec::new();
    for entry in fs::read_dir("variants")? {
        names.extend(entry?.file_name().to_string_lossy().strip_suffix(".toml").map(str::to_owned));
    }
    names.sort();
    let row =
        |name| format!(r#"("{name}", include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/variants/{name}.toml"))),"#);
    let rows: String = names.iter().map(row).collect();
    let out = PathBuf::from(env::var_os("OUT_DIR").ok_or(io::ErrorKind::NotFound)?);
    fs::write(out.join("built_in.rs"), format!("&[{rows}]"))
}
