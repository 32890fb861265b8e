//! The DP's back-pointers: the choices that led to each state, as a tree of shared prefixes.
//!
//! Dead branches are removed by mark and compact, so memory follows the states that are alive.
//! Invariant: a path points only to an earlier one.

use crate::archery::knapsack::Tuning;

/// A state's latest choices in the low half, and the place in the [`ChoiceTree`] of its earlier
/// ones in the high half. So a choice costs one addition, and the tree grows only when a half is
/// full.
pub type Path = u64;

/// The path with no choice in it.
pub const EMPTY_PATH: Path = 0;

const WORD_BITS: u32 = 32;

pub struct ChoiceTree {
    /// Full paths. The first stands for no path.
    paths: Vec<Path>,
    /// The bits of the low half that are in use.
    used: u32,
    /// For each decision so far, the lowest of its bits and their number.
    decisions: Vec<(u8, u8)>,
    most_used: u32,
    collect_at: usize,
}

impl ChoiceTree {
    pub fn new(tuning: Tuning) -> Self {
        let (most_used, collect_at) = (tuning.bits_per_path, tuning.collect_from_paths);
        Self { paths: vec![EMPTY_PATH], used: 0, decisions: Vec::new(), most_used, collect_at }
    }

    /// Makes room in every live path for one of so many `choices`. Returns what each choice after
    /// the first adds to a path.
    pub fn decide<S>(
        &mut self,
        choices: usize,
        live: &mut [S],
        path: fn(&mut S) -> &mut Path,
    ) -> Path {
        let bits = choices.next_power_of_two().ilog2();
        if self.used + bits > self.most_used {
            self.used = 0;
            for path in live.iter_mut().map(path) {
                self.paths.push(*path);
                *path = link(self.paths.len() - 1);
            }
            if self.paths.len() >= self.collect_at {
                let moved = self.collect(live.len());
                live.iter_mut().map(path).for_each(|path| *path = link(moved[earlier(*path)] as _));
            }
        }
        self.decisions.push((self.used as u8, bits as u8));
        self.used += bits;
        1 << (self.used - bits)
    }

    /// The choice that `path` made at each decision, the latest first.
    pub fn choices(&self, mut path: Path) -> impl Iterator<Item = usize> {
        self.decisions.iter().rev().map(move |&(lowest, bits)| {
            let choice = (path >> lowest) & ((1 << bits) - 1);
            if lowest == 0 {
                path = self.paths[earlier(path)];
            }
            choice as usize
        })
    }

    /// The memory needed with `more` paths, collection included.
    pub fn bytes_with(&self, more: usize) -> usize {
        let paths = self.paths.len() + more;
        let bytes = paths.saturating_mul(size_of::<Path>() + size_of::<u32>());
        if u32::try_from(paths).is_ok() { bytes } else { usize::MAX }
    }

    /// Drops the paths that the last `live` do not lead through. Returns each one's new place.
    fn collect(&mut self, live: usize) -> Vec<u32> {
        let mut moved = vec![0; self.paths.len()];
        moved[self.paths.len() - live..].fill(1);
        // Paths only point back, so one pass down finds the live ones and one pass up moves them.
        for (place, &path) in self.paths.iter().enumerate().rev() {
            moved[earlier(path)] |= moved[place];
        }
        moved[0] = 0;
        let mut kept = 1;
        for place in 1..self.paths.len() {
            let (path, is_live) = (self.paths[place], moved[place]);
            self.paths[kept as usize] = link(moved[earlier(path)] as _) | Path::from(path as u32);
            moved[place] = kept;
            kept += is_live;
        }
        self.paths.truncate(kept as usize);
        self.collect_at = self.collect_at.max(3 * kept as usize);
        moved
    }
}

fn link(place: usize) -> Path {
    (place as Path) << WORD_BITS
}

fn earlier(path: Path) -> usize {
    (path >> WORD_BITS) as usize
}
