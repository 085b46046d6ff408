//! Self-play and learning, in each kind of game and both shapes.

use std::fs;

use rayon::ThreadPoolBuilder;
use tempfile::tempdir;
use thieves_lab::recipe::Recipe;
use thieves_lab::self_play::self_play;
use thieves_lab::training::Training;
use thieves_lab::version::read_weights;
use thieves_net::Weights;

use crate::shipped_file;

fn recipe(name: &str) -> Recipe {
    Recipe::read(&shipped_file(&format!("{name}.toml"))).unwrap()
}

fn trained(recipe: &Recipe) -> Weights {
    Training::open(recipe, tempdir().unwrap().path()).unwrap().finish().unwrap()
}

#[test]
fn every_shipped_network_has_a_recipe_and_a_result_and_plays_by_that_recipe() {
    let files = fs::read_dir(shipped_file("")).unwrap().map(|entry| entry.unwrap().path());
    let networks: Vec<_> = files.filter(|path| path.extension().unwrap() == "net").collect();
    assert!(networks.len() >= 11);
    for path in networks {
        assert!(path.with_extension("result.txt").exists(), "{path:?}");
        let recipe = Recipe::read(&path.with_extension("toml")).unwrap();
        let weights = read_weights(&path, &[recipe.architecture]).unwrap();
        let played = self_play(&recipe, &weights, 100_000..100_030);
        assert!(played.wins > 0.0 && played.groups.len() > 100, "{path:?}: {}", played.wins);
    }
}

#[test]
fn training_from_nothing_learns_to_win() {
    let mut recipe = Recipe { deals: 64, ..recipe("castle") };
    let wins = |recipe: &Recipe| self_play(recipe, &trained(recipe), 100_000..100_300).wins;
    let before = wins(&recipe);
    (recipe.deals, recipe.learn.first_rate) = (3200, 0.005);
    let after = wins(&recipe);
    assert!(after > before + 40.0, "{before} {after}");
}

#[test]
fn rivals_get_targets_of_their_own_in_every_kind_of_game() {
    for name in ["in-suit-deep", "colour-groups", "spider-two", "castle"] {
        let mut recipe = recipe(name);
        recipe.play.rivals = true;
        let weights = read_weights(&shipped_file(&format!("{name}.net")), &[recipe.architecture]);
        let groups = self_play(&recipe, &weights.unwrap(), 100_000..100_012).groups;
        let rivals =
            groups.iter().flat_map(|group| group[1..].iter().map(|it| it.target - group[0].target));
        let gains: Vec<f32> = rivals.filter(|&gain| gain != 0.0).collect();
        assert!(
            gains.len() > 10 && gains.iter().all(|gain| gain.abs() <= 1.0),
            "{name}: {gains:?}"
        );
    }
}

#[test]
fn a_run_that_is_stopped_after_each_batch_on_one_thread_gives_the_same_network() {
    for name in ["crescent", "in-suit-deep"] {
        let (mut recipe, folder) = (Recipe { deals: 12, ..recipe(name) }, tempdir().unwrap());
        recipe.learn.batch = 3.try_into().unwrap();
        recipe.learn.replay_batches = recipe.learn.replay_batches.min(3.try_into().unwrap());
        let open = || Training::open(&recipe, folder.path()).unwrap();
        let resumed = ThreadPoolBuilder::new().num_threads(1).build().unwrap().install(|| {
            (0..3).for_each(|_| open().step().unwrap());
            open().finish().unwrap()
        });
        assert!(resumed == trained(&recipe), "{name}");
        assert!(resumed != trained(&Recipe { seed: 2, ..recipe }), "{name}");
    }
}
