//! An empty folder in which to run the program.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_oddchess");

pub struct Folder(TempDir);

pub struct Run {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl Folder {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::write(self.path(name), contents).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// `line` is split at spaces, except within double quotes. The folder stands in for the user's own data and nets.
    pub fn command(&self, line: &str) -> Command {
        let parts = line.split('"').enumerate();
        let words = parts.flat_map(|(n, part)| if n % 2 == 0 { part.split_whitespace().collect() } else { vec![part] });
        let mut command = Command::new(PROGRAM);
        command.args(words).current_dir(&self.0).env_remove("NO_COLOR").env_remove("CLICOLOR_FORCE");
        command.env("XDG_DATA_HOME", self.0.path()).env("ODDCHESS_NETS", self.0.path());
        command
    }

    pub fn run(&self, line: &str) -> Run {
        self.feed(line, "")
    }

    pub fn feed(&self, line: &str, input: &str) -> Run {
        Run::of(self.command(line), input)
    }

    /// The result of a command that must succeed, given `--json`.
    #[track_caller]
    pub fn json(&self, line: &str) -> Value {
        serde_json::from_str(&self.run(&format!("{line} --json")).ok()).unwrap()
    }
}

impl Run {
    pub fn of(command: Command, input: &str) -> Self {
        let output = assert_cmd::Command::from_std(command).write_stdin(input).output().unwrap();
        let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Self { status: output.status.code().expect("no signal ended it"), out, err }
    }

    /// The results of a command that must succeed.
    #[track_caller]
    pub fn ok(self) -> String {
        assert_eq!(self.status, 0, "{}", self.err);
        self.out
    }
}

/// The commands that the help lists.
pub fn commands() -> Vec<String> {
    let help = Folder::new().run("--help").ok();
    let rows = help.lines().skip_while(|&line| line != "Commands:").skip(1).take_while(|line| !line.is_empty());
    rows.filter_map(|row| row.split_whitespace().next()).map(str::to_owned).collect()
}
