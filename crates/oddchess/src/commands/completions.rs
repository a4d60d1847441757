use std::io::{self, Write};

use anyhow::Result;
use clap::builder::PossibleValuesParser;
use clap::{Arg, Command};
use clap_complete::Shell;
use oddchess_rules::Variant;

/// Print a script that lets a shell complete commands and options
#[derive(clap::Args)]
#[command(after_help = "For bash, add this line to ~/.bashrc: source <(oddchess completions bash)")]
pub struct Arguments {
    /// The shell that is to run the script
    shell: Shell,
}

impl Arguments {
    pub fn run(self, mut program: Command) -> Result<()> {
        // Only bash falls back on files when no game matches, as with `./`.
        if self.shell == Shell::Bash {
            program = program.mut_subcommands(|command| command.mut_args(offer_games));
        }
        // The generator panics when it cannot write, so it does not write to the pipe itself.
        let (name, mut script) = (program.get_name().to_owned(), Vec::new());
        clap_complete::generate(self.shell, &mut program, name, &mut script);
        Ok(io::stdout().write_all(&script)?)
    }
}

fn offer_games(argument: Arg) -> Arg {
    if !argument.is_positional() || !argument.get_id().as_str().starts_with("variant") {
        return argument;
    }
    argument.value_parser(PossibleValuesParser::new(Variant::listings().into_iter().map(|listing| listing.name)))
}
