//! Any text as a variant file.
#![no_main]

use oddchess_rules::Variant;

libfuzzer_sys::fuzz_target!(|text: &str| {
    match Variant::from_toml("fuzz.toml", text) {
        Ok(variant) => oddchess_fuzz::examine_variant(&variant),
        Err(error) => assert!(!error.to_string().is_empty()),
    }
});
