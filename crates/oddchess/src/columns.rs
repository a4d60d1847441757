//! Tables and paragraphs for a terminal.

use std::io::{self, Write};

use textwrap::core::display_width;

use crate::report::printable;

const WIDTH: usize = 100;

pub fn wrapped(paragraph: &str) -> String {
    textwrap::fill(&printable(paragraph), WIDTH)
}

/// The first column is flush left, and the others flush right. An empty row is an empty line.
pub fn write(out: &mut impl Write, rows: &[Vec<String>]) -> io::Result<()> {
    let plain = |cell: &String| printable(cell).replace('\n', " ");
    let rows: Vec<Vec<_>> = rows.iter().map(|row| row.iter().map(plain).collect()).collect();
    let width = |column| rows.iter().filter_map(|row| row.get(column)).map(|cell: &String| display_width(cell)).max();
    let widths: Vec<_> = (0..).map_while(width).collect();
    for row in &rows {
        let padded = |(column, cell): (usize, &String)| {
            let padding = " ".repeat(widths[column] - display_width(cell));
            if column == 0 { format!("{cell}{padding}") } else { format!("   {padding}{cell}") }
        };
        writeln!(out, "{}", row.iter().enumerate().map(padded).collect::<String>().trim_end())?;
    }
    Ok(())
}
