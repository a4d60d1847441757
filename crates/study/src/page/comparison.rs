//! The page of a comparison.

use oddchess_picture::{Artist, Sprites};

use super::markup::{closing, element, escaped};
use super::{KEY, chapter, folded, game, page, plots, summary, trend};
use crate::report::Change;
use crate::{Comparison, Report};

/// The variants whose rules, maps and games are on the page. Each has them in its own report too.
const MOST_SHOWN: usize = 6;

pub fn of_comparison(comparison: &Comparison) -> String {
    let (reports, mut sprites) = (comparison.reports(), Sprites::default());
    let key = format!("{KEY} The dashed line is the first variant's figure, and * marks a difference beyond noise.");
    let (mut versions, mut wholes) = (String::new(), String::new());
    for (study, report) in reports.iter().enumerate() {
        let artist = Artist::new(report.exhibit().start.variant(), &mut sprites);
        let board = game::start(report.exhibit(), &artist, &mut sprites);
        let changes = match &Vec::from_iter(comparison.changes_of(study))[..] {
            _ if study == 0 => element("p", "note", "The others are set against this one."),
            [] => element("p", "note", "Its start and its page of rules are the same."),
            changes => changes.iter().map(|it| change(it)).collect(),
        };
        let title = element("h3", "title", report.title());
        versions += &format!(
            "<section class=\"version\">\n{title}<div class=\"game\">{board}<div>{changes}</div></div></section>\n"
        );
        wholes += &whole(report, study, &artist, &mut sprites);
    }
    let body = [
        comparison.verdict().iter().map(|paragraph| element("p", "verdict", paragraph)).collect(),
        chapter("Which rules differ", "", &versions),
        element("h2", "chapter", "The figures side by side"),
        element("p", "key", &key),
        plots(&comparison.sections()),
        wholes,
        closing(&sprites),
    ];
    page("Variants compared", &body.concat())
}

fn change(change: &Change) -> String {
    let items = |tag: &str, statements: &[String]| -> String {
        statements.iter().map(|statement| format!("<li><{tag}>{}</{tag}></li>", escaped(statement))).collect()
    };
    let (added, removed) = (items("ins", &change.added), items("del", &change.removed));
    format!("{}<ul>{added}{removed}</ul>\n", element("h4", "topic", &change.heading))
}

fn whole(report: &Report, study: usize, artist: &Artist, sprites: &mut Sprites) -> String {
    let shown = (study < MOST_SHOWN).then(|| folded(report, study, artist, sprites));
    format!(
        "{}{}<details><summary>All figures</summary>\n{}</details>\n{}",
        element("h2", "variant", report.title()),
        summary(report),
        trend::plot(report) + &plots(&report.sections()),
        shown.unwrap_or_default()
    )
}
