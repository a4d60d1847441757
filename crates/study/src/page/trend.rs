//! Scores and draws as lines over the strengths. Places are percentages, so that the plot fits any width.

use oddchess_stats::Estimate;

use super::escaped;
use crate::Report;

/// Of the height, what lies above the line of 100% and below that of 0%.
const MARGINS: (f64, f64) = (4.0, 12.0);
/// Of the width, where the weakest and the strongest players stand.
const ENDS: (f64, f64) = (20.0, 90.0);
/// Lines are set apart by so much of the width, so that no interval hides another.
const NUDGE: f64 = 1.2;
/// Classes, since the workshop allows no `style` attribute.
const COLOURS: [&str; 4] = ["seat-0", "seat-1", "seat-2", "seat-3"];

fn height(share: f64) -> f64 {
    MARGINS.0 + (1.0 - share) * (100.0 - MARGINS.0 - MARGINS.1)
}

/// Nothing, unless there are games at several strengths.
pub fn plot(report: &Report) -> String {
    let (trend, rungs) = (&report.trend, &report.trend.by_strength);
    let [weakest, .., strongest] = &rungs[..] else { return String::new() };
    let rise = |nodes: u64| (nodes as f64 / weakest.nodes as f64).ln();
    let places: Vec<_> =
        rungs.iter().map(|it| ENDS.0 + (ENDS.1 - ENDS.0) * rise(it.nodes) / rise(strongest.nodes)).collect();
    let scores = trend.shown_seats(&report.seats).iter().zip(COLOURS.iter().cycle()).enumerate().map(
        |(seat, (name, colour))| {
            (format!("{name}'s score"), *colour, rungs.iter().map(|it| it.results.scores[seat]).collect::<Vec<_>>())
        },
    );
    let draws = ("Draws".to_owned(), "clear", rungs.iter().map(|it| it.results.draw_rate).collect());
    let (mut lines, mut legend) = (String::new(), String::new());
    for (index, (name, colour, estimates)) in scores.chain([draws]).enumerate() {
        let places = places.iter().map(|place| place + NUDGE * index as f64);
        lines += &format!("<g class=\"{colour}\">{}</g>", line(&places.zip(estimates).collect::<Vec<_>>()));
        legend += &format!("<span><b class=\"{colour}\">●</b> {}</span> ", escaped(&name));
    }
    let level = |class, share| {
        format!("<line class=\"{class}\" x1=\"40\" x2=\"100%\" y1=\"{0:.1}%\" y2=\"{0:.1}%\"/>", height(share))
    };
    let grid = [0.0, 0.25, 0.5, 0.75, 1.0].map(|share| {
        format!("{}<text x=\"16\" y=\"{:.1}%\" dy=\"4\">{}%</text>", level("grid", share), height(share), 100.0 * share)
    });
    let labels =
        rungs.iter().zip(&places).map(|(it, place)| format!("<text x=\"{place:.1}%\" y=\"98%\">{}</text>", it.nodes));
    format!(
        "<section class=\"trend\">\n<h3 class=\"title\">From weaker to stronger players</h3>\n\
         <svg aria-hidden=\"true\">{}{}{}{lines}</svg>\n<p class=\"note\">{legend}</p>\n\
         <p class=\"note\">By the positions that both players look at for a move. The dashed line is a fair score.</p>\n</section>\n",
        grid.concat(),
        level("level", trend.all_strengths.fair_score()),
        labels.collect::<String>()
    )
}

fn line(points: &[(f64, Estimate)]) -> String {
    let stroke = |(x1, from): (f64, f64), (x2, to): (f64, f64)| {
        let (y1, y2) = (height(from), height(to));
        format!("<line class=\"range\" x1=\"{x1:.1}%\" y1=\"{y1:.1}%\" x2=\"{x2:.1}%\" y2=\"{y2:.1}%\"/>")
    };
    let joins = points.windows(2).map(|pair| stroke((pair[0].0, pair[0].1.value), (pair[1].0, pair[1].1.value)));
    let dots = points.iter().map(|&(x, it)| {
        format!("{}<circle cx=\"{x:.1}%\" cy=\"{:.1}%\" r=\"5\"/>", stroke((x, it.low), (x, it.high)), height(it.value))
    });
    joins.chain(dots).collect()
}
