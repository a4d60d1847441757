//! The front end's types are generated from the server's.

use std::path::Path;
use std::{env, fs};

#[test]
fn the_typescript_types_are_fresh() {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("web/src/api/types.ts");
    let expected = oddchess_server::typescript();
    if env::var_os("REFRESH_DOCS").is_some() {
        fs::write(&path, &expected).unwrap();
    }
    let found = fs::read_to_string(&path).unwrap().replace("\r\n", "\n");
    assert!(found == expected, "types.ts is stale: run `REFRESH_DOCS=1 cargo test --test types`");
}
