//! Another program, to which nothing can make us wait for ever.

use std::fmt::Display;
use std::io::{self, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use super::Fault;
use crate::contestant::Program;

/// How long it gets to obey `quit`.
const FAREWELL: Duration = Duration::from_millis(200);

pub struct Process {
    child: Child,
    /// Written by a thread of its own, since a program that does not read would block the writer.
    commands: Sender<String>,
    replies: Receiver<String>,
    pub patience: Duration,
}

impl Process {
    pub fn start(program: &Program, patience: Duration) -> Result<Self, Fault> {
        Self::spawn(program, patience).map_err(|error| Fault::NoStart(format!("{}: {error}", program.path)))
    }

    fn spawn(program: &Program, patience: Duration) -> io::Result<Self> {
        let mut command = Command::new(&program.path);
        let child = command
            .args(&program.arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()?;
        let ((commands, to_write), (read, replies)) = (mpsc::channel::<String>(), mpsc::sync_channel(1024));
        let mut process = Self { child, commands, replies, patience };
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
        loop {
            match self.replies.recv_timeout(patience.checked_sub(started.elapsed()).ok_or(Fault::Silent)?) {
                Ok(line) => match answer(&line) {
                    Some(answer) => return Ok(answer),
                    None => continue,
                },
                Err(RecvTimeoutError::Timeout) => return Err(Fault::Silent),
                Err(RecvTimeoutError::Disconnected) => return Err(Fault::Crashed),
            }
        }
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
        drop(self.wait(FAREWELL, |_| None::<()>));
        // Either can fail only because the program has already gone.
        drop((self.child.kill(), self.child.wait()));
    }
}
