//! Files give back what was put in them, and a wrong one is refused with the cause.

use thieves_net::{Accumulator, Architecture, FAMILY_ROWS, Feature, LOGIT, Shape, Weights};

const fn feature(name: &'static str, families: usize) -> Feature {
    Feature { name, families, is_ordered: true }
}

const TOY: Architecture = Architecture {
    name: "toy",
    shape: Shape::Shallow { scale: 256 },
    extends: None,
    own_features: &[feature("CARD", 2), feature("GAPS", 1)],
};
const DEEP: Architecture =
    Architecture { name: "deep-toy", shape: Shape::Deep, extends: Some(&TOY), own_features: &[] };

/// Spread over most of the range that a file holds.
fn real(count: usize) -> Vec<f32> {
    (0..count).map(|nth| (nth as f32 * 0.7).sin() * 0.4).collect()
}

fn weights(architecture: &'static Architecture) -> Weights {
    let shape = architecture.shape;
    Weights::rounded(
        architecture,
        &real(architecture.rows() * shape.units()),
        &real(shape.head_weights()),
    )
}

#[test]
fn weights_come_back_within_half_a_step() {
    for (architecture, step) in [(&TOY, 1.0), (&DEEP, 4.0)] {
        let written = weights(architecture);
        let read = Weights::read(&written.to_bytes(), &[&TOY, &DEEP]).unwrap();
        assert_eq!(read, written);
        let rows = read.real_rows();
        let error = rows.iter().zip(real(rows.len())).map(|(kept, given)| (kept - given).abs());
        assert!(error.fold(0.0, f32::max) <= step / 2.0 / 256.0, "{}", architecture.name);
    }
}

#[test]
fn the_odds_are_the_real_weights_sum() {
    let (weights, mut sums) = (weights(&TOY), Accumulator::<4, 32>::ZERO);
    let network = weights.shallow().unwrap();
    sums.add_row(0, &network.rows[3]);
    sums.add_row(2, &network.rows[20]);
    let rows = weights.real_rows();
    let unit = |row: usize, unit: usize| rows[32 * row + unit];
    let term = |nth: usize| {
        let parts = [unit(3, nth), 0.0, unit(20, nth), 0.0];
        weights.head()[nth] * parts.map(|own| (own + unit(30, nth)).max(0.0)).iter().sum::<f32>()
    };
    let expected = (0..32).map(term).sum::<f32>() * LOGIT as f32;
    assert!(expected.abs() > 100.0);
    assert_eq!(
        network.odds(&sums.units, &network.rows.iter().map(|row| row.0).collect::<Vec<_>>()[30]),
        expected as i32
    );
}

#[test]
fn a_feature_that_a_file_lacks_has_weights_of_zero() {
    const GROWN: Architecture = Architecture {
        own_features: &[feature("CARD", 2), feature("NEW", 1), feature("GAPS", 1)],
        ..TOY
    };
    let old = weights(&TOY).shallow().unwrap().rows.iter().map(|row| row.0).collect::<Vec<_>>();
    let new = Weights::read(&weights(&TOY).to_bytes(), &[&GROWN])
        .unwrap()
        .shallow()
        .unwrap()
        .rows
        .iter()
        .map(|row| row.0)
        .collect::<Vec<_>>();
    let (cards, gaps) = old.split_at(2 * FAMILY_ROWS);
    assert_eq!(new[..], [cards, &[[0; 32]; FAMILY_ROWS], gaps].concat());
}

#[test]
fn a_wrong_file_is_refused_with_the_cause() {
    let good = weights(&TOY).to_bytes();
    let edited = |old: &str, new: &str| {
        let at = good.windows(old.len()).position(|bytes| bytes == old.as_bytes()).unwrap();
        [&good[..at], new.as_bytes(), &good[at + old.len()..]].concat()
    };
    let not_finite = [&good[..good.len() - 4], &f32::NAN.to_le_bytes()].concat();
    for (bytes, cause) in [
        (Vec::new(), "it is no network"),
        (edited("network 1", "network 2"), "it is no network"),
        (weights(&DEEP).to_bytes(), "it is a network for deep-toy, and one for toy is needed"),
        (edited("shallow 32", "shallow 64"), "its shape is \"shallow 64, scale 256\""),
        (edited("scale 256", "scale 64"), "and \"shallow 32, scale 256\" is needed"),
        (edited("GAPS", "KINGS"), "it has a feature KINGS, which this build does not compute"),
        (edited("CARD*2", "CARD*3"), "CARD has 3 families of rows, and this build's has 2"),
        (edited("CARD*2", "CARD"), "no readable \"features\" line"),
        (edited("shape", "form"), "no readable \"shape\" line"),
        (
            good[..good.len() - 1].to_vec(),
            "it has 1471 bytes of weights, and its header calls for 1472",
        ),
        ([&good[..], &[0]].concat(), "it has 1473 bytes"),
        (not_finite, "not a finite number"),
    ] {
        let refusal = Weights::read(&bytes, &[&TOY]).unwrap_err().to_string();
        assert!(refusal.contains(cause), "{refusal}");
    }
    assert!((0..good.len()).all(|length| Weights::read(&good[..length], &[&TOY]).is_err()));
}
