//! Any text as a `variants.ini`, of which the last section is imported.
#![no_main]

use oddchess_ini::IniFile;
use oddchess_rules::Source;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let imported = IniFile::parse(&Source::new("fuzz.ini", text))
        .and_then(|file| file.import(file.names().last().expect("a file has a section")));
    match imported {
        Ok(game) => {
            assert!(game.warnings.iter().all(|warning| !warning.to_string().is_empty()));
            oddchess_fuzz::wander(game.variant.start(), 4);
        }
        Err(error) => assert!(!error.to_string().is_empty()),
    }
});
