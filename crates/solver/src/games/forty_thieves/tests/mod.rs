mod behaviour;
mod decoupled;
mod evaluation;
mod fairness;
mod positions;
mod soundness;
mod unpruned;
