//! The pieces that the losing sets try to hold, the likeliest first.

use crate::archery::field::lanes::{CERTAIN, LANES, Lanes, fraction, out_of_line};
use crate::archery::field::scorer::WarScorer;
use crate::archery::field::search::bound::FreeZone;
use crate::archery::field::search::bound::separable::SeparableBound;

/// Pieces no likelier than this are not worth trying.
const UNLIKELY: f32 = 0.33;

/// A small zone takes little of a losing set's room, so it is tried as if it were likelier: by up to
/// so many times its chance.
const SMALL_FIRST: f32 = 0.9;

/// A key holds a piece in its lowest bits, then the place of its zone, of which a field has at most 64,
const PLACE_SHIFT: u32 = 5;
/// and then the first bits of the chance of missing it.
const MISS_BITS: i16 = 0x7800;

#[derive(Default)]
pub(super) struct LikelyPieces {
    keys: Vec<i16>,
    sorted: Vec<i16>,
}

impl LikelyPieces {
    #[inline(always)]
    pub fn list<L: Lanes>(
        &mut self,
        zones: &[FreeZone],
        separable: &SeparableBound,
        scorer: &WarScorer,
    ) {
        out_of_line!(L, {
            // A streak goes by where a zone is, and not by its points.
            let small_first = if scorer.has_streak() { 0.0 } else { SMALL_FIRST };
            let most_points = zones.iter().map(|free| free.points).fold(f32::EPSILON, f32::max);
            let per_point = small_first / (1.0 + small_first) / most_points;
            let unlikely = L::splat(fraction(UNLIKELY / (1.0 + small_first)));
            self.keys.resize((separable.zones.len() + 1) * LANES, 0);
            let mut count = 0;
            for (place, free) in (0..).zip(zones) {
                let favour = L::splat(fraction(1.0 - per_point * free.points));
                let chances = L::load(&separable.zones[free.zone].chances).times_fraction(favour);
                let misses = (L::splat(CERTAIN) - chances) & L::splat(MISS_BITS);
                let keys = misses | L::splat(place << PLACE_SHIFT) | L::indices();
                let is_likely = chances.with_first(0).above(unlikely);
                keys.packed(is_likely).write(&mut self.keys[count..]);
                count += is_likely.count() as usize;
            }
            L::splat(i16::MAX).write(&mut self.keys[count..]);

            // A key's place is the number of lower ones. Counting those takes no mistaken branch.
            let (blocks, _) = self.keys[..count.next_multiple_of(LANES)].as_chunks::<LANES>();
            self.sorted.resize(count, 0);
            for &key in &self.keys[..count] {
                let mut lower = 0;
                for block in blocks {
                    lower += L::splat(key).above(L::read(block)).count();
                }
                self.sorted[lower as usize] = key;
            }
        })
    }

    /// The place of each one's zone among the free ones, and its own in that zone.
    #[inline(always)]
    pub fn iter(&self) -> impl Iterator<Item = (usize, usize)> {
        let split = |&key: &i16| ((key & !MISS_BITS) as usize >> PLACE_SHIFT, key as usize % LANES);
        self.sorted.iter().map(split)
    }
}
