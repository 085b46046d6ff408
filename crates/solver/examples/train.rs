//! Trains a network: `train GAME SEED DEALS FILE` the small one that a game uses, and
//! `train deep SEED DEALS FILE` the deep one. Training goes on from the file if there is one, except
//! for the small networks of Forty Thieves and its relatives.

use std::error::Error;
use std::{env, fs};

use thieves_solver::training::{train, train_deep};

fn main() -> Result<(), Box<dyn Error>> {
    let [_, game, seed, deals, file] = &env::args().collect::<Vec<_>>()[..] else {
        return Err("usage: train GAME|deep SEED DEALS FILE".into());
    };
    let report = |played: u64, won: f64, weights: &[u8]| {
        println!("{played} deals, {:.1}% won lately", 100.0 * won);
        fs::write(file, weights).expect("the file can be written");
    };
    let (seed, deals) = (seed.parse()?, deals.parse()?);
    let start = fs::exists(file)?.then(|| fs::read(file)).transpose()?;
    if game == "deep" {
        train_deep(start.as_deref(), seed, deals, report);
    } else {
        train(&game.parse()?, start.as_deref(), seed, deals, report);
    }
    Ok(())
}
