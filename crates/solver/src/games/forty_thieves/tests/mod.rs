mod behaviour;
mod decoupled;
mod evaluation;
pub mod fairness;
pub mod positions;
mod soundness;
mod unpruned;
