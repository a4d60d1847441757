//! Games to step through with no script.
//!
//! Each move is a radio button, which gives the arrow keys for free. The one that is checked sets the number of the
//! step, and each element of the picture is drawn once, with the span of steps in which it shows. The app's security
//! policy allows no `style` attribute, so a number is written as a class for each of its digits.

use std::collections::{BTreeMap, BTreeSet};

use oddchess_picture::{Artist, Drawing, Layer, Sprites};
use oddchess_rules::Position;

use super::markup::{element, escaped, picture};
use super::steps::{self, Step};
use crate::report::{Exhibit, Sample};

/// Of a longer game, the middle is left out. It must have three digits.
const MOST_STEPS: usize = 400;
const BOARD_GAP: f32 = 40.0;

/// The letters for the hundreds, tens and ones of a step: the present one, the first of a span, and the one after it.
const NOW: [char; 3] = ['n', 'o', 'p'];
const FROM: [char; 3] = ['f', 'g', 'h'];
const UNTIL: [char; 3] = ['u', 'v', 'w'];
const PLACES: [usize; 3] = [100, 10, 1];

/// The rules that turn those classes into numbers, from which `game.css` works out what shows.
pub fn style() -> String {
    let mut style = String::new();
    for (place, worth) in PLACES.into_iter().enumerate() {
        let [now, from, until] = [NOW, FROM, UNTIL].map(|letters| letters[place]);
        for (digit, value) in (1..10).map(|digit| (digit, digit * worth)).filter(|it| it.1 <= MOST_STEPS) {
            style += &format!(
                ".stepper:has(.{now}{digit}:checked){{--{now}:{value}}}.{from}{digit}{{--{from}:{value}}}\
                 .{until}{digit}{{--{until}:{value}}}\n"
            );
        }
    }
    style
}

fn classes(letters: [char; 3], number: usize) -> Vec<String> {
    let digits = letters.into_iter().zip(PLACES.map(|worth| number / worth % 10));
    digits.filter(|it| it.1 > 0).map(|(letter, digit)| format!("{letter}{digit}")).collect()
}

/// Wraps what shows from one step until before another.
fn spanning(tag: &str, (from, until): (usize, usize), content: &str) -> String {
    format!("<{tag} class=\"{}\">{content}</{tag}>", [classes(FROM, from), classes(UNTIL, until)].concat().join(" "))
}

/// Each thing with the spans of the steps that have it.
fn spans<T: Ord>(steps: impl Iterator<Item = BTreeSet<T>>) -> BTreeMap<T, Vec<(usize, usize)>> {
    let mut spans = BTreeMap::<T, Vec<(usize, usize)>>::new();
    for (step, thing) in steps.enumerate().flat_map(|(step, things)| things.into_iter().map(move |it| (step, it))) {
        let own = spans.entry(thing).or_default();
        match own.last_mut() {
            Some((_, until)) if *until == step => *until += 1,
            _ => own.push((step, step + 1)),
        }
    }
    spans
}

/// `study` tells the radio buttons of several reports on one page apart.
pub fn cards(exhibit: &Exhibit, study: usize, artist: &Artist, sprites: &mut Sprites) -> String {
    let card = |(index, sample): (usize, &Sample)| {
        let mut steps = steps::of(&sample.pgn, exhibit.start.variant())?;
        let mut note =
            format!("{}, in {}. Round {} of the games for balance.", sample.result, sample.length(), sample.round);
        if steps.len() > MOST_STEPS {
            note += &format!(" The {} moves in its middle are left out.", steps.len() - MOST_STEPS);
            steps.drain(MOST_STEPS / 2..steps.len() - MOST_STEPS / 2);
            steps[MOST_STEPS / 2].text.insert_str(0, "… ");
        }
        Some(format!(
            "<section class=\"stepper\">\n{}{}{}<div class=\"controls\">\
             <div class=\"moves\" role=\"radiogroup\" aria-label=\"{}\">\n{}</div></div>\n{}</section>\n",
            element("h3", "title", &sample.title),
            picture(&boards(&steps, artist, sprites), "The position after the chosen move", 52.0),
            counters(&steps),
            escaped(&sample.title),
            moves(&steps, &format!("g{study}-{index}")),
            element("p", "note", &note),
        ))
    };
    exhibit.sample_games.iter().enumerate().filter_map(card).collect()
}

/// The last step is checked, since all games look alike at the first.
fn moves(steps: &[Step], name: &str) -> String {
    let label = |(index, step): (usize, &Step)| {
        let (classes, checked) =
            (classes(NOW, index).join(" "), if index + 1 == steps.len() { " checked" } else { "" });
        let number = step.number.as_ref().map(|number| format!("<i>{number}</i>")).unwrap_or_default();
        format!(
            "<label><input type=radio name={name} class=\"{classes}\"{checked}>{number}{}</label>",
            escaped(&step.text)
        )
    };
    steps.iter().enumerate().map(label).collect()
}

fn boards(steps: &[Step], artist: &Artist, sprites: &mut Sprites) -> Drawing {
    let (stage, count) = (artist.stage(), steps.first().map_or(0, |step| step.boards.len()));
    let offsets = Vec::from_iter((0..count).map(|board| [board as f32 * (stage.frame.size()[0] + BOARD_GAP), 0.0]));
    let board = |(board, [x, _]): (usize, &[f32; 2])| {
        let elements = |step: &Step| {
            let (position, last) = &step.boards[board];
            artist.elements(position, *last, sprites).into_iter().collect()
        };
        // What comes and goes together shares a group.
        let mut groups = BTreeMap::<(Layer, (usize, usize)), String>::new();
        for ((layer, markup), spans) in spans(steps.iter().map(elements)) {
            spans.into_iter().for_each(|span| *groups.entry((layer, span)).or_default() += &markup);
        }
        let groups: String = groups.into_iter().map(|((_, span), markup)| spanning("g", span, &markup)).collect();
        format!("<g transform=\"translate({x:.0} 0)\">{}<g class=\"spans\">{groups}</g></g>", stage.content)
    };
    Drawing { content: offsets.iter().enumerate().map(board).collect(), frame: stage.frame.over(&offsets) }
}

/// Such as checks and points, which the board does not show.
fn counters(steps: &[Step]) -> String {
    let in_words = |position: &Position| {
        let shown = position.counters().into_iter().filter(|count| count.kind.is_none() || count.value > 0);
        let words = shown.map(|count| {
            let army = count.army.map(|army| format!("{}: ", position.variant().army(army).shown_as));
            format!("{}{} {}", army.unwrap_or_default(), count.title, count.value)
        });
        Some(Vec::from_iter(words).join(" · ")).filter(|words| !words.is_empty())
    };
    let readings =
        spans(steps.iter().map(|step| step.boards.iter().take(1).filter_map(|it| in_words(&it.0)).collect()));
    let readings =
        readings.iter().flat_map(|(words, spans)| spans.iter().map(|&it| spanning("span", it, &escaped(words))));
    match readings.collect::<String>() {
        readings if readings.is_empty() => readings,
        readings => format!("<p class=\"spans counters\" aria-hidden=\"true\">{readings}</p>\n"),
    }
}
