//! The hand-written gradients, against differences of a plain network in double precision.

use fastrand::Rng;
use thieves_net::{Architecture, DEEP_UNITS, EVERY_PART, Feature, PARTS, Shape, UPPER_UNITS};

use super::Learner;
use super::gradient::CONTRAST;
use crate::samples::{Group, Sample};

const SHALLOW: Architecture = Architecture {
    name: "toy",
    shape: Shape::Shallow { scale: 64 },
    extends: None,
    own_features: &[
        Feature { name: "RANK", families: 1, is_ordered: true },
        Feature { name: "PAIR", families: 1, is_ordered: false },
    ],
};
const DEEP: Architecture = Architecture {
    name: "deep-toy",
    shape: Shape::Deep,
    extends: Some(&SHALLOW),
    own_features: &[Feature { name: "MORE", families: 1, is_ordered: true }],
};

fn random_sample(rows: usize, dice: &mut Rng) -> Sample {
    Sample::new(dice.f32(), |emit| {
        (0..24).for_each(|_| emit(dice.usize(..=EVERY_PART), dice.usize(..rows)))
    })
}

fn logit(learner: &Learner, parameters: &[f64], sample: &Sample) -> f64 {
    let (units, head) =
        (learner.architecture.shape.units(), &parameters[learner.basis.parameters()..]);
    let mut active = vec![vec![0.0; units]; PARTS];
    let parts = |part| (0..PARTS).filter(move |&it| part == it || part == EVERY_PART);
    for (part, row) in
        sample.features().flat_map(|(part, row)| parts(part).map(move |it| (it, row)))
    {
        for term in learner.basis.terms.iter().filter(|term| term.row == row) {
            for (unit, sum) in active[part].iter_mut().enumerate() {
                *sum += f64::from(term.height) * parameters[term.parameter * units + unit];
            }
        }
    }
    active.iter_mut().flatten().for_each(|sum| *sum = sum.max(0.0));
    let pooled: Vec<f64> =
        (0..units).map(|unit| active.iter().map(|part| part[unit]).sum()).collect();
    let (upper, direct) = head.split_at(head.len() - units);
    let mut logit = pooled.iter().zip(direct).map(|(unit, weight)| unit * weight).sum();
    let layer = DEEP_UNITS * UPPER_UNITS;
    for (part, to) in
        active.iter().flat_map(|part| (0..UPPER_UNITS.min(upper.len())).map(move |to| (part, to)))
    {
        let from = |unit: usize| {
            let at = unit * UPPER_UNITS + to;
            part[unit] * upper[at] + pooled[unit] * upper[layer + at]
        };
        let sum = upper[2 * layer + to] + (0..units).map(from).sum::<f64>();
        logit += sum.max(0.0) * upper[2 * layer + UPPER_UNITS + to];
    }
    logit
}

fn exact(learner: &Learner) -> Vec<f64> {
    learner.state.parameters.iter().copied().map(f64::from).collect()
}

fn chance(logit: f64) -> f64 {
    1.0 / (1.0 + (-logit).exp())
}

/// Compares the learner's gradient with the central differences of a loss, for every seventh
/// parameter.
fn assert_is_gradient_of(learner: &Learner, groups: &[Group], loss: impl Fn(&[f64]) -> f64) {
    let (mut parameters, mut large) = (exact(learner), 0);
    let gradient = learner.gradient(&groups.iter().collect::<Vec<_>>());
    assert_eq!(gradient.len(), parameters.len());
    for index in (0..parameters.len()).step_by(7) {
        let value = parameters[index];
        let [above, below, _] = [1e-7, -1e-7, 0.0].map(|step| {
            parameters[index] = value + step;
            loss(&parameters)
        });
        let (numerical, found) = ((above - below) / 2e-7, f64::from(gradient[index]));
        assert!(
            (found - numerical).abs() < 1e-4 * (1.0 + numerical.abs()),
            "{index}: {found} {numerical}"
        );
        large += usize::from(numerical.abs() > 0.003);
    }
    assert!(large > parameters.len() / 7 / 4, "{large} of {}", parameters.len());
}

fn random_learner(architecture: &'static Architecture, dice: &mut Rng) -> Learner {
    let mut learner = Learner::new(architecture, None, dice);
    learner.state.parameters.fill_with(|| 0.2 * (dice.f32() - 0.5));
    learner
}

#[test]
fn lone_samples_have_the_gradient_of_the_cross_entropy() {
    let dice = &mut Rng::with_seed(1);
    for architecture in [&SHALLOW, &DEEP] {
        let learner = random_learner(architecture, dice);
        let groups: Vec<Group> =
            (0..5).map(|_| vec![random_sample(architecture.rows(), dice)]).collect();
        assert_is_gradient_of(&learner, &groups, |parameters| {
            let loss = |sample: &Sample| {
                let (said, target) =
                    (chance(logit(&learner, parameters, sample)), f64::from(sample.target));
                -target * said.ln() - (1.0 - target) * (1.0 - said).ln()
            };
            groups.iter().flatten().map(loss).sum()
        });
    }
}

#[test]
fn rivals_are_pushed_apart_by_the_difference_of_their_errors() {
    let dice = &mut Rng::with_seed(2);
    for architecture in [&SHALLOW, &DEEP] {
        let learner = random_learner(architecture, dice);
        let pair = [(); 2].map(|()| random_sample(architecture.rows(), dice));
        let [one, other] = pair
            .each_ref()
            .map(|it| chance(logit(&learner, &exact(&learner), it)) - f64::from(it.target));
        assert_is_gradient_of(&learner, &[pair.to_vec()], |parameters| {
            let [first, second] = pair.each_ref().map(|it| logit(&learner, parameters, it));
            (one + other) * (first + second) / 4.0
                + f64::from(CONTRAST) * (one - other) * (first - second) / 2.0
        });
    }
}

#[test]
fn a_learner_that_starts_from_a_network_gives_nearly_its_values() {
    let dice = &mut Rng::with_seed(3);
    let mut first = random_learner(&SHALLOW, dice);
    first.state.parameters.iter_mut().for_each(|parameter| *parameter *= 8.0);
    first.state.average.clone_from(&first.state.parameters);
    for architecture in [&SHALLOW, &DEEP] {
        let second = Learner::new(architecture, Some(&first.weights()), dice);
        let (mut size, mut error) = (0.0, 0.0);
        for sample in (0..50).map(|_| random_sample(SHALLOW.rows(), dice)) {
            let [old, new] = [&first, &second].map(|it| logit(it, &exact(it), &sample));
            (size, error) = (size + old.abs(), error + (new - old).abs());
        }
        assert!(error < 0.05 * size, "{}: {error} of {size}", architecture.name);
    }
}
