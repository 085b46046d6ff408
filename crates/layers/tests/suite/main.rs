mod checker;
mod workspace;
