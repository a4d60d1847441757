//! Reports as HTML. A page has no script and needs no other file, so it can be mailed or shown in a sandbox.

mod plot;
mod ranking;
mod trend;

pub use ranking::of_ranking;

use super::{Comparison, Report, Section};

const STYLE: &str = include_str!("style.css");
const KEY: &str = "A dot or bar is the estimate, and the line through it the 95% interval.";

pub fn of_report(report: &Report) -> String {
    let body = [summary(report), element("p", "key", KEY), trend::plot(report), plots(&report.sections(), "h2")];
    page(&format!("{}: a study", report.title()), &body.concat())
}

pub fn of_comparison(comparison: &Comparison) -> String {
    let verdict: String = comparison.verdict().iter().map(|paragraph| element("p", "verdict", paragraph)).collect();
    let key = format!("{KEY} The dashed line is the first variant's figure, and * marks a difference beyond noise.");
    let whole = |report: &Report| {
        let (title, plots) = (escaped(report.title()), plots(&report.sections(), "h3"));
        format!(
            "<h2 class=\"variant\">{title}</h2>\n{}<details><summary>All figures</summary>\n{plots}</details>\n",
            summary(report)
        )
    };
    let reports = comparison.reports().iter().map(whole).collect();
    page(
        "Variants compared",
        &[verdict, element("p", "key", &key), plots(&comparison.sections(), "h2"), reports].concat(),
    )
}

fn page(title: &str, body: &str) -> String {
    let title = escaped(title);
    format!(
        "<!doctype html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n<title>{title}</title>\n\
         <style>\n{STYLE}</style>\n</head>\n<body>\n<main>\n<h1>{title}</h1>\n{body}</main>\n</body>\n</html>\n"
    )
}

fn summary(report: &Report) -> String {
    let warnings = report.warnings().iter().map(|warning| element("p", "warning", &format!("Warning: {warning}")));
    let notes = report.not_measured().iter().map(|note| element("p", "note", note));
    [element("p", "verdict", report.verdict())].into_iter().chain(warnings).chain(notes).collect()
}

fn plots(sections: &[Section], heading: &str) -> String {
    let card = |section: &Section| {
        let note = if section.note.is_empty() { String::new() } else { element("p", "note", &section.note) };
        format!("<section>\n{}{}{note}</section>\n", element(heading, "title", &section.title), plot::table(section))
    };
    format!("<div class=\"plots\">\n{}</div>\n", sections.iter().map(card).collect::<String>())
}

fn element(tag: &str, class: &str, text: &str) -> String {
    format!("<{tag} class=\"{class}\">{}</{tag}>\n", escaped(text))
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}
