//! Trains the network that a game uses: `train GAME SEED DEALS FILE`.

use std::error::Error;
use std::{env, fs};

use thieves_rules::RuleSet;

fn main() -> Result<(), Box<dyn Error>> {
    let [_, game, seed, deals, file] = &env::args().collect::<Vec<_>>()[..] else {
        return Err("usage: train GAME SEED DEALS FILE".into());
    };
    let rules: RuleSet = game.parse()?;
    thieves_solver::training::train(
        &rules,
        seed.parse()?,
        deals.parse()?,
        |played, won, weights| {
            println!("{played} deals, {:.1}% won lately", 100.0 * won);
            fs::write(file, weights).expect("the file can be written");
        },
    );
    Ok(())
}
