//! Trains the evaluation: `train SEED GAMES FILE`.

use std::error::Error;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    let [_, seed, games, file] = &env::args().collect::<Vec<_>>()[..] else {
        return Err("usage: train SEED GAMES FILE".into());
    };
    thieves_solver::training::train(seed.parse()?, games.parse()?, |played, won, weights| {
        println!("{played} games, {:.1}% won lately", 100.0 * won);
        fs::write(file, weights).expect("the file can be written");
    });
    Ok(())
}
