//! Chess variants as data.
