//! The ways in which a command ends badly, and their exit codes.

use std::io;
use std::process::ExitCode;

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    /// The user can mend what they gave.
    #[error("{0}")]
    BadInput(String),
    /// The input was fine, and the system refused.
    #[error("{0}")]
    System(String),
    #[error("cannot write the output: {0}")]
    Output(#[from] io::Error),
}

impl Failure {
    pub fn report(self) -> ExitCode {
        let code = match &self {
            // A reader such as `head` has had all that it wants.
            Failure::Output(error) if error.kind() == io::ErrorKind::BrokenPipe => {
                return ExitCode::SUCCESS;
            }
            Failure::BadInput(_) => 2,
            Failure::System(_) | Failure::Output(_) => 1,
        };
        eprintln!("thieves: {self}");
        ExitCode::from(code)
    }
}
