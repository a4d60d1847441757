//! Another program, to which nothing can make us wait for ever.

use std::fmt::Display;
use std::io::{self, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use oddchess_engine::Control;

use super::Fault;
use crate::contestant::Program;

/// How long it gets to obey `quit`.
const FAREWELL: Duration = Duration::from_millis(200);
/// How often a wait looks whether the match has been stopped.
const GLANCE: Duration = Duration::from_millis(50);
/// The bytes in which it must list its options or features.
const LONGEST_INTRODUCTION: usize = 1 << 20;
/// So many of its lines are read ahead. Each has a limit of its own.
const QUEUE: usize = 16;

pub struct Process {
    child: Child,
    /// Written by a thread of its own, since a program that does not read would block the writer.
    commands: Sender<String>,
    replies: Receiver<String>,
    control: Control,
    pub patience: Duration,
}

impl Process {
    pub fn start(program: &Program, patience: Duration, control: &Control) -> Result<Self, Fault> {
        Self::spawn(program, patience, control.clone())
            .map_err(|error| Fault::NoStart(format!("{}: {error}", program.path)))
    }

    fn spawn(program: &Program, patience: Duration, control: Control) -> io::Result<Self> {
        let mut command = Command::new(&program.path);
        set_apart(&mut command);
        let child = command
            .args(&program.arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()?;
        let ((commands, to_write), (read, replies)) = (mpsc::channel::<String>(), mpsc::sync_channel(QUEUE));
        let mut process = Self { child, commands, replies, control, patience };
        let pipes = process.child.stdin.take().zip(process.child.stdout.take());
        let (mut input, output) = pipes.ok_or(io::ErrorKind::BrokenPipe)?;
        thread::Builder::new().spawn(move || to_write.iter().try_for_each(|line| input.write_all(line.as_bytes())))?;
        thread::Builder::new().spawn(move || oddchess_protocols::lines(output).try_for_each(|line| read.send(line)))?;
        Ok(process)
    }

    /// If the program has gone, the next wait says so.
    pub fn send(&self, line: impl Display) {
        drop(self.commands.send(format!("{line}\n")));
    }

    /// Reads lines until one gives an answer.
    pub fn wait<T>(&self, patience: Duration, mut answer: impl FnMut(&str) -> Option<T>) -> Result<T, Fault> {
        let started = Instant::now();
        while let Some(left) = patience.checked_sub(started.elapsed()).filter(|_| !self.control.is_stopped()) {
            match self.replies.recv_timeout(left.min(GLANCE)).map(|line| answer(&line)) {
                Ok(Some(answer)) => return Ok(answer),
                Ok(None) | Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return Err(Fault::Crashed),
            }
        }
        Err(Fault::Silent)
    }

    /// The same, for lines that are kept, and must therefore be few.
    pub fn introduction<T>(&self, patience: Duration, mut answer: impl FnMut(&str) -> Option<T>) -> Result<T, Fault> {
        let mut bytes = 0;
        self.wait(patience, |line| {
            bytes += line.len() + 1;
            if bytes > LONGEST_INTRODUCTION {
                Some(Err(Fault::Talkative(LONGEST_INTRODUCTION)))
            } else {
                answer(line).map(Ok)
            }
        })?
    }

    /// Sends a command, and waits for the line that shows it has been obeyed.
    pub fn confirm(&self, command: impl Display, reply: &str) -> Result<(), Fault> {
        self.send(command);
        self.wait(self.patience, |line| (line == reply).then_some(()))
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.send("quit");
        self.control = Control::default();
        drop(self.wait(FAREWELL, |_| None::<()>));
        kill_group(&self.child);
        // Either can fail only because the program has already gone.
        drop((self.child.kill(), self.child.wait()));
    }
}

/// Gives it a process group of its own. Otherwise the terminal's Ctrl-C would reach it too, and look like its crash.
fn set_apart(command: &mut Command) {
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(command, 0);
    #[cfg(windows)]
    {
        const CREATE_NEW_PROCESS_GROUP: u32 = 0x200;
        std::os::windows::process::CommandExt::creation_flags(command, CREATE_NEW_PROCESS_GROUP);
    }
}

/// An engine is often started by a script, and would outlive it. The child must not have been waited for, or its number
/// could be another's by now.
fn kill_group(child: &Child) {
    #[cfg(unix)]
    {
        use rustix::process::{Pid, Signal, kill_process_group};
        kill_process_group(Pid::from_child(child), Signal::KILL).ok();
    }
    #[cfg(not(unix))]
    let _ = child;
}
