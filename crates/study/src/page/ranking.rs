//! The page of a sweep: its verdict, the leaders of the race, and the study of the winner.

use oddchess_picture::{Artist, Sprites};

use super::{KEY, closing, element, escaped, folded, page, plots, summary, trend};
use crate::Ranking;

pub fn of_ranking(ranking: &Ranking) -> String {
    let paragraph = |(index, text): (usize, &String)| element("p", if index == 0 { "verdict" } else { "note" }, text);
    let mut body: String = ranking.verdict().iter().enumerate().map(paragraph).collect();
    let refusals = ranking.refused().iter().map(|it| format!("{} does not load: {}", it.name, it.cause));
    body += &list("Versions that do not load", refusals.collect());
    if ranking.placings().len() > 1 {
        body += &[element("h2", "variant", "The race"), element("p", "key", KEY), plots(&ranking.sections())].concat();
        let placings = ranking.placings().iter().map(|it| {
            let (name, merit, round, games) = (&it.name, it.merit, it.round, it.form.games);
            format!("{name}: merit {merit:.2} in round {round}, from {games} games at {} nodes", it.nodes)
        });
        body += &list("All versions in order", placings.collect());
    }
    if let Some(report) = ranking.confirmation() {
        body += &element("h2", "variant", &format!("Fresh games of {}", report.title()));
        body += &[summary(report), trend::plot(report)].concat();
        body += &format!("<details><summary>All figures</summary>\n{}</details>\n", plots(&report.sections()));
        let mut sprites = Sprites::default();
        let artist = Artist::new(report.exhibit().start.variant(), &mut sprites);
        body += &[folded(report, 0, &artist, &mut sprites), closing(&sprites)].concat();
    }
    page(&format!("{}: versions ranked", ranking.title()), &body)
}

/// A short one is open.
fn list(title: &str, items: Vec<String>) -> String {
    if items.is_empty() {
        return String::new();
    }
    let open = if items.len() <= 4 { " open" } else { "" };
    let items: String = items.iter().map(|item| format!("<li>{}</li>\n", escaped(item))).collect();
    format!("<details{open}><summary>{title}</summary>\n<ol>\n{items}</ol></details>\n")
}
