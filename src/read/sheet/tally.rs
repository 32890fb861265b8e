//! Which value is the usual one.

/// The values that occur most often, from the least up, and how often each does.
pub fn most_common(values: impl Iterator<Item = u64>) -> (Vec<u64>, usize) {
    let mut values: Vec<_> = values.collect();
    values.sort_unstable();
    let groups = || values.chunk_by(u64::eq);
    let most = groups().map(<[u64]>::len).max().unwrap_or(0);
    (groups().filter(|group| group.len() == most).map(|group| group[0]).collect(), most)
}
