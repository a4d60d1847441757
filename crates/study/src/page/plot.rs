//! A section as a table in which each row has a small drawing. All rows share one scale, whose places are percentages,
//! so that the plot fits any width while its text keeps its size.

use super::escaped;
use crate::report::Unit;
use crate::{Figure, Section};
use oddchess_stats::Estimate;

struct Scale {
    step: f64,
    /// The ends, in steps.
    first: i32,
    last: i32,
}

impl Scale {
    fn of(section: &Section) -> Self {
        let numbers = section.figures.iter().flat_map(|it| [it.estimate.value, it.estimate.low, it.estimate.high]);
        let numbers = numbers.chain([section.level.unwrap_or(0.0)]).filter(|number| number.is_finite());
        let (least, most) = numbers.fold((f64::MAX, f64::MIN), |(least, most), it| (least.min(it), most.max(it)));
        let least_step = ((most - least) / 4.0).max(0.01);
        let power = 10_f64.powf(least_step.log10().floor());
        let step = power * [1.0, 2.0, 2.5, 5.0].into_iter().find(|times| times * power >= least_step).unwrap_or(10.0);
        let first = (least / step + 1e-9).floor() as i32;
        Self { step, first, last: ((most / step - 1e-9).ceil() as i32).max(first.saturating_add(1)) }
    }

    fn ticks(&self) -> impl Iterator<Item = f64> {
        (self.first..=self.last).map(|tick| f64::from(tick) * self.step)
    }

    /// An infinite number lies on the edge.
    fn place(&self, number: f64) -> f64 {
        (100.0 * (number / self.step - f64::from(self.first)) / f64::from(self.last - self.first)).clamp(0.0, 100.0)
    }

    fn upright(&self, class: &str, number: f64) -> String {
        format!("<line class=\"{class}\" x1=\"{0:.1}%\" x2=\"{0:.1}%\" y2=\"100%\"/>", self.place(number))
    }
}

pub fn table(section: &Section) -> String {
    let scale = Scale::of(section);
    let grid = scale.ticks().map(|tick| scale.upright("grid", tick));
    let grid: String =
        grid.chain(section.level.filter(|it| it.is_finite()).map(|it| scale.upright("level", it))).collect();
    let row = |figure: &Figure| {
        let (class, star) = if figure.stands_out { (" class=\"clear\"", "*") } else { ("", "") };
        let [label, value, interval] = [&figure.label, &figure.value, &figure.interval].map(|text| escaped(text));
        let marks = marks(&scale, figure.estimate, section.level.is_none());
        format!(
            "<tr{class}><th scope=\"row\">{label}</th><td class=\"plot\"><svg aria-hidden=\"true\">{grid}{marks}</svg></td>\
             <td class=\"number\"><b>{value}{star}</b> <small>{interval}</small></td></tr>\n"
        )
    };
    let label = |tick: f64| {
        let (number, sign) = if section.unit == Unit::Share { (100.0 * tick, "%") } else { (tick, "") };
        format!("<text x=\"{:.1}%\" y=\"14\">{}{sign}</text>", scale.place(tick), (number * 1e3).round() / 1e3)
    };
    let (rows, axis): (String, String) =
        (section.figures.iter().map(row).collect(), scale.ticks().map(label).collect());
    format!(
        "<table>\n{rows}<tr aria-hidden=\"true\"><td></td><td class=\"plot\"><svg>{axis}</svg></td><td></td></tr>\n</table>\n"
    )
}

fn marks(scale: &Scale, estimate: Estimate, as_bar: bool) -> String {
    let [value, low, high, zero] = [estimate.value, estimate.low, estimate.high, 0.0].map(|number| scale.place(number));
    let range = format!("<line class=\"range\" x1=\"{low:.1}%\" x2=\"{high:.1}%\" y1=\"50%\" y2=\"50%\"/>");
    match estimate.value {
        number if number.is_nan() => String::new(),
        number if number.is_infinite() => range,
        _ if as_bar => {
            let (left, width) = (value.min(zero), (value - zero).abs());
            format!("<rect x=\"{left:.1}%\" width=\"{width:.1}%\" y=\"22%\" height=\"56%\"/>{range}")
        }
        _ => format!("{range}<circle cx=\"{value:.1}%\" cy=\"50%\" r=\"5\"/>"),
    }
}
