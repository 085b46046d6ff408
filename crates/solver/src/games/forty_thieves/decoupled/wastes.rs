//! What a set of one suit's leaves has left in the talon.

use hashbrown::HashMap;

use super::graph::Graph;
use super::leaf::indices;
use super::memory::{in_list, in_table};
use super::sets::{Bitmap, SetId, Sets};
use crate::games::forty_thieves::cards::{Code, bits, rank, suit};
use crate::games::forty_thieves::pruning::loosening::Loosening;

/// For each floor in the talon, how many of a suit's cards are the tops of piles if only the cards
/// below the floor are hidden.
pub type Tops = [u8; 128];

pub struct Wastes {
    talon: Vec<Code>,
    /// The indices in the talon of the suit's cards.
    places: Vec<usize>,
    /// Each choice of cards that some leaf has left, as a mask over the whole talon.
    choices: Vec<(u128, Tops)>,
    ids: HashMap<u32, u32>,
    /// For each leaf, its index in `choices`.
    of_leaf: Vec<u32>,
    /// Sets of those indices, and the least tops in each.
    sets: Sets,
    least_tops: Vec<Tops>,
    of_leaves: HashMap<SetId, SetId>,
    list: Vec<u32>,
    bitmap: Bitmap,
    /// Leaves read so far.
    pub visits: u64,
}

impl Wastes {
    pub fn new(talon: &[Code], of_suit: usize) -> Wastes {
        let (choices, ids, of_leaf, of_leaves, list, bitmap) = Default::default();
        Wastes {
            talon: talon.to_vec(),
            places: (0..talon.len()).filter(|&index| suit(talon[index]) == of_suit).collect(),
            choices,
            ids,
            of_leaf,
            sets: Sets::new(),
            least_tops: vec![[0; 128]],
            of_leaves,
            list,
            bitmap,
            visits: 0,
        }
    }

    pub fn bytes(&self) -> usize {
        in_list(&self.choices)
            + in_list(&self.of_leaf)
            + in_list(&self.least_tops)
            + in_table(self.ids.len() + self.of_leaves.len(), 8)
            + self.sets.bytes()
    }

    /// The choices that these leaves have made.
    pub fn of(&mut self, leaves: SetId, sets: &Sets, graph: &Graph) -> SetId {
        if let Some(&known) = self.of_leaves.get(&leaves) {
            return known;
        }
        self.learn_new_leaves(graph);
        self.list.clear();
        sets.list(leaves, &mut self.list);
        self.visits += self.list.len() as u64;
        self.list.iter().for_each(|&leaf| _ = self.bitmap.insert(self.of_leaf[leaf as usize]));
        let choices = self.sets.store(&mut self.bitmap);
        if choices as usize == self.least_tops.len() {
            self.list.clear();
            self.sets.list(choices, &mut self.list);
            let all = self.list.iter().map(|&choice| &self.choices[choice as usize].1);
            let least =
                |least: Tops, tops: &Tops| std::array::from_fn(|at| least[at].min(tops[at]));
            self.least_tops.push(all.fold([u8::MAX; 128], least));
        }
        self.of_leaves.insert(leaves, choices);
        choices
    }

    fn learn_new_leaves(&mut self, graph: &Graph) {
        for leaf in self.of_leaf.len()..graph.len() {
            let left = graph.node(leaf as u32).talon;
            self.of_leaf.push(*self.ids.entry(left).or_insert_with(|| {
                let mask = indices(left).fold(0, |mask, i| mask | 1 << self.places[usize::from(i)]);
                self.choices.push((mask, tops(mask, &self.talon)));
                self.choices.len() as u32 - 1
            }));
        }
    }

    pub fn least_tops(&self, choices: SetId) -> &Tops {
        &self.least_tops[choices as usize]
    }

    /// Replaces the list with the distinct masks that these choices have below a floor.
    pub fn below(&mut self, floor: usize, choices: SetId, masks: &mut Vec<u128>) {
        self.list.clear();
        self.sets.list(choices, &mut self.list);
        self.visits += self.list.len() as u64;
        masks.clear();
        for &choice in &self.list {
            let mask = self.choices[choice as usize].0 & ((1 << floor) - 1);
            if masks.is_empty() || !masks.contains(&mask) && !Loosening::OneWaste.is_on() {
                masks.push(mask);
            }
        }
    }
}

fn tops(mask: u128, talon: &[Code]) -> Tops {
    let (mut tops, mut hidden) = ([0; 128], [0u8; 14]);
    for index in bits(mask) {
        hidden[usize::from(rank(talon[index]))] += 1;
        let shortfalls = hidden.windows(2).map(|pair| pair[0].saturating_sub(pair[1]));
        tops[index + 1..].fill(shortfalls.sum());
    }
    tops
}
