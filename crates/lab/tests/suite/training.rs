//! Self-play and learning, in each kind of game and both shapes.

use std::fs;
use std::path::PathBuf;

use rayon::ThreadPoolBuilder;
use tempfile::tempdir;
use thieves_lab::recipe::Recipe;
use thieves_lab::self_play::self_play;
use thieves_lab::training::Training;
use thieves_lab::version::{deal, read_weights};
use thieves_net::{DEEP_UNITS, EVERY_PART, Head, LOGIT, PARTS, Shape, Weights};
use thieves_solver::Setup;
use thieves_solver::greedy::{Greedy, Options, StateId};

use crate::shipped_file;

fn recipe(name: &str) -> Recipe {
    Recipe::read(&shipped_file(&format!("{name}.toml"))).unwrap()
}

fn trained(recipe: &Recipe) -> Weights {
    Training::open(recipe, tempdir().unwrap().path()).unwrap().finish().unwrap()
}

/// Each shipped network's file, its recipe and its weights.
fn shipped() -> Vec<(PathBuf, Recipe, Weights)> {
    let files = fs::read_dir(shipped_file("")).unwrap().map(|entry| entry.unwrap().path());
    let read = |path: PathBuf| {
        let recipe = Recipe::read(&path.with_extension("toml")).unwrap();
        let weights = read_weights(&path, &[recipe.architecture]).unwrap();
        (path, recipe, weights)
    };
    let networks: Vec<_> =
        files.filter(|path| path.extension().unwrap() == "net").map(read).collect();
    assert!(networks.len() >= 11);
    networks
}

#[test]
fn every_shipped_network_has_a_result_and_wins_by_its_recipe() {
    for (path, recipe, weights) in shipped() {
        assert!(path.with_extension("result.txt").exists(), "{path:?}");
        let played = self_play(&recipe, &weights, 100_000..100_030);
        assert!(played.wins > 0.0 && played.groups.len() > 100, "{path:?}: {}", played.wins);
    }
}

/// The logit of a state, summed afresh in floating point from the features that training is given.
fn logit(weights: &Weights, rows: &[f32], greedy: &mut dyn Greedy, state: StateId) -> f32 {
    let (shape, mut sums) = (weights.architecture().shape, [[0.0; DEEP_UNITS]; PARTS]);
    greedy.features(state, &mut |part, row| {
        let row = &rows[row * shape.units()..][..shape.units()];
        for suit in (0..PARTS).filter(|&suit| part == suit || part == EVERY_PART) {
            sums[suit].iter_mut().zip(row).for_each(|(sum, weight)| *sum += weight);
        }
    });
    let (active, head) = (sums.map(|part| part.map(|sum: f32| sum.max(0.0))), weights.head());
    match shape {
        Shape::Deep => Head::new(head.iter().copied()).forward(&active).logit,
        Shape::Shallow { .. } => active
            .iter()
            .flat_map(|part| part.iter().zip(head))
            .map(|(unit, weight)| unit * weight)
            .sum(),
    }
}

#[test]
fn training_is_given_the_features_that_the_search_went_by() {
    for (path, recipe, weights) in shipped() {
        let (rules, is_deep) = (recipe.games[0], recipe.architecture.shape == Shape::Deep);
        let options = Options { lookahead: 20, is_deep, sees_face_down: false };
        let mut greedy = Setup::shipped(&rules).greedy(&deal(&rules, 100_003), options);
        let (mut from, mut turns) = (StateId::START, Vec::new());
        while let Some(turn) = greedy.turn(from).filter(|turn| !turn.is_won) {
            from = greedy.reveal(turn.stop);
            turns.push(turn);
            // The next turn has a spare pile, where the game allows that.
            if turns.len() == 10 {
                from = greedy.with_spare_pile(from).unwrap_or(from);
            }
        }
        assert!(turns.len() > 3, "{path:?}");
        // After the game, as training does, when the cards that were hidden have been turned up.
        let rows = weights.real_rows();
        for turn in turns {
            let afresh = logit(&weights, &rows, &mut *greedy, turn.stop) * LOGIT as f32;
            assert!((afresh - turn.odds as f32).abs() < 2.0, "{path:?}: {afresh} {turn:?}");
        }
    }
}

#[test]
fn the_cards_that_might_have_shown_are_as_good_as_those_that_did() {
    for game in ["spider", "forty-thieves", "rank-and-file"] {
        let (rules, mut lucks) = (game.parse().unwrap(), Vec::new());
        let options = Options { lookahead: 20, is_deep: true, sees_face_down: false };
        for number in 100_000..100_050 {
            let (mut greedy, mut from) =
                (Setup::shipped(&rules).greedy(&deal(&rules, number), options), StateId::START);
            while let Some(turn) = greedy.turn(from).filter(|turn| !turn.is_won) {
                if let Some((real, others)) = greedy.glances(turn.stop, lucks.len() as u64) {
                    let chance =
                        |odds: i32| 1.0 / (1.0 + (-f64::from(odds) / f64::from(LOGIT)).exp());
                    lucks.push(
                        chance(real)
                            - others.iter().copied().map(chance).sum::<f64>() / others.len() as f64,
                    );
                }
                from = greedy.reveal(turn.stop);
            }
        }
        let spread = lucks.iter().map(|luck| luck * luck).sum::<f64>().sqrt();
        assert!(lucks.len() > 1000 && lucks.iter().sum::<f64>().abs() < 3.0 * spread, "{game}");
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
        recipe.play.rivals = 1.0;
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
