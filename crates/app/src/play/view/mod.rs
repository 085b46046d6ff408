//! What the page and its dialogs show, read off the state.

pub mod captions;
pub mod dialog;
pub mod dock;
mod prompts;
pub mod result;
pub mod status;
pub mod today;
