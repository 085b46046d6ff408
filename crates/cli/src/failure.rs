//! The ways in which a command ends badly, and their exit codes.

use std::io;
use std::process::ExitCode;

use crate::stderr;

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    /// An argument or a file is wrong.
    #[error("{0}")]
    BadInput(String),
    /// The operating system refused, as with a taken port or a full disk.
    #[error("{0}")]
    System(String),
    #[error("cannot write the output: {0}")]
    Output(#[from] io::Error),
}

impl Failure {
    pub fn report(self) -> ExitCode {
        let code = match &self {
            // A reader such as `head` closed the pipe because it needs no more.
            Failure::Output(error) if error.kind() == io::ErrorKind::BrokenPipe => {
                return ExitCode::SUCCESS;
            }
            Failure::BadInput(_) => 2,
            Failure::System(_) | Failure::Output(_) => 1,
        };
        stderr::line(format!("thieves: {self}"));
        ExitCode::from(code)
    }
}
