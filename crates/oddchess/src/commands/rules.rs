use std::io::{self, Write};

use anstyle::Style;
use anyhow::Result;
use oddchess_rules::{Section, Variant};

use crate::draw::{self, View};
use crate::load;

const LINE_WIDTH: usize = 80;
const INDENT: &str = "  ";

/// Explain a game in plain words, with a diagram for each piece
#[derive(clap::Args)]
pub struct Arguments {
    #[arg(help = load::HELP)]
    variant: String,
}

impl Arguments {
    pub fn run(self) -> Result<()> {
        let (variant, mut out) = (load::variant(&self.variant)?, anstream::stdout().lock());
        for (index, section) in variant.rules_page().sections.iter().enumerate() {
            if index > 0 {
                writeln!(out)?;
            }
            write_section(&mut out, &variant, section)?;
        }
        Ok(())
    }
}

fn write_section(out: &mut impl Write, variant: &Variant, section: &Section) -> io::Result<()> {
    let (view, bold) = (View::for_stdout(), Style::new().bold());
    writeln!(out, "{bold}{}{bold:#}", section.heading)?;
    let options = textwrap::Options::new(LINE_WIDTH).initial_indent("- ").subsequent_indent(INDENT);
    let options = options.word_splitter(textwrap::WordSplitter::NoHyphenation);
    for statement in &section.statements {
        writeln!(out, "{}", textwrap::fill(statement, &options))?;
    }
    let picture = match section.shows_start {
        true => draw::board(&variant.start(), &view),
        false => draw::diagrams(variant, &section.diagrams, view.colour, LINE_WIDTH - INDENT.len()),
    };
    if !picture.is_empty() {
        writeln!(out, "\n{}", textwrap::indent(picture.trim_end(), INDENT))?;
    }
    Ok(())
}
