mod behaviour;
mod evaluation;
mod fairness;
mod positions;
mod soundness;
