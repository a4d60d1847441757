//! Where a board's cells, labels and zones lie. The server sends the same to the app.

mod ground;
mod labels;
mod layout;
mod lines;
mod plan;
mod ring;
mod zones;

pub use labels::{Label, labels};
pub use layout::Frame;
pub use plan::{Plan, Point, home, lines, within_level};
pub use zones::{Region, Zone, regions, zones};

pub(crate) use ground::{LIGHT, STAR, ground};
pub(crate) use layout::{Layout, PITCH, plus};
