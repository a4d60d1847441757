//! Where on the board the play happens.

use oddchess_picture::{Artist, Heat};
use oddchess_stats::Estimate;
use oddchess_table::unstable::words::listed;

use super::markup::{element, picture};
use crate::Report;
use crate::report::{Unit, busiest};

pub fn cards(report: &Report, artist: &Artist) -> String {
    let (play, variant) = (report.play(), report.exhibit().start.variant());
    let has_two = variant.has_two_boards() || report.exhibit().start.second_board().is_some();
    let both = if has_two { ", on both boards together" } else { "" };
    let card = |(title, what, cells): (&str, &str, &[(String, Estimate)])| {
        let busiest = busiest(cells);
        let most = busiest.first()?.1.value;
        let heat = |(name, share): &(String, Estimate)| Heat {
            degree: share.value / most,
            text: if share.value == 0.0 { String::new() } else { format!("{:.1}", 100.0 * share.value) },
            hint: format!("{name}: {}", Unit::Share.in_full(*share)),
        };
        let note = format!(
            "Percentages of the {what} in {} games {}{both}. The highest are {}. Point at any other for its interval.",
            play.games_traced,
            report.equal_players(),
            listed(busiest.iter().map(|(name, share)| format!("{name} with {}", Unit::Share.in_full(*share))))
        );
        let map = picture(&artist.map(&Vec::from_iter(cells.iter().map(heat))), title, 52.0);
        Some(format!("<section>\n{}{map}{}</section>\n", element("h3", "title", title), element("p", "note", &note)))
    };
    let maps = [
        ("Where moves end", "moves", &play.cell_moves.0[..]),
        ("Where pieces are captured", "captures", &play.cell_captures.0[..]),
    ];
    maps.into_iter().filter_map(card).collect()
}
