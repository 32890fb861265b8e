//! The target: a ring for each zone, with Apeach's arrows on the left and Ryan's on the right.

use std::cmp::Reverse;
use std::f64::consts::PI;

use super::drawing::{Drawing, Ink, Point, WIDTH};
use crate::archery::{Contest, Taker};
use crate::report::words::Lang;
use crate::sort::CompactSort;

const MOST_RINGS: usize = 12;
/// The points stand on their ring, which has room for three digits.
const MOST_POINTS: u64 = 999;

const CENTRE: Point = (WIDTH / 2.0, WIDTH / 2.0);
const RADIUS: f64 = WIDTH / 2.0 - 4.0;
const LEAST_BULLSEYE: f64 = 38.0;
const ARROW_RADIUS: f64 = 5.0;
/// The least and the usual distance between two arrows.
const SPACING: (f64, f64) = (11.0, 19.0);
/// Kept free on either side of the line of points.
const AISLE: f64 = 9.0;

/// Where arrows go in the right half of the bullseye, in the order in which they fill it.
const BULLSEYE_SPOTS: [Point; 10] = [
    (19.0, 0.0),
    (19.0, -12.0),
    (19.0, 12.0),
    (30.0, -6.0),
    (30.0, 6.0),
    (7.0, -17.0),
    (7.0, 17.0),
    (18.5, -24.0),
    (18.5, 24.0),
    (7.0, -29.0),
];

/// `None` if there are too many zones or arrows for a target.
pub fn draw(contest: &Contest, allocation: &[u64], lang: Lang) -> Option<Drawing> {
    let (rules, opponent) = (contest.rules(), contest.opponent());
    let points = rules.points();
    if points.len() > MOST_RINGS || points.iter().any(|&worth| worth > MOST_POINTS) {
        return None;
    }
    let mut zones: Vec<usize> = (0..points.len()).collect();
    zones.compact_sort_by_key(|&zone| Reverse(points[zone]));
    let rings: Vec<_> = zones.into_iter().zip(Ring::all(points.len())).collect();

    let mut drawing = Drawing::new((WIDTH, WIDTH), lang.target_description());
    for &(zone, ring) in rings.iter().rev() {
        let taker = rules.ties().taker(allocation[zone], opponent[zone]);
        if taker == Taker::Both {
            drawing.zone("ring area mine", CENTRE, ring.outer, zone);
            drawing.half_disc("ring area theirs", CENTRE, ring.outer);
        } else {
            drawing.zone(format!("ring area {}", Ink::from(taker)), CENTRE, ring.outer, zone);
        }
    }
    for &(zone, ring) in &rings {
        let (class, height) = if ring.is_bullseye() { ("bold", 0.0) } else { ("", ring.middle()) };
        drawing.text(format!("small halo {class}"), (CENTRE.0, CENTRE.1 - height), points[zone]);
        for (ink, side, counts) in [(Ink::Theirs, -1.0, opponent), (Ink::Mine, 1.0, allocation)] {
            for (x, y) in ring.spots(counts[zone])? {
                drawing.mark("arrow", ink, (CENTRE.0 + side * x, CENTRE.1 + y), ARROW_RADIUS);
            }
        }
    }
    drawing.text("start bold ink theirs", (2.0, 12.0), format!("◆ {}", lang.apeach()));
    drawing.text("end bold ink mine", (WIDTH - 2.0, 12.0), format!("● {}", lang.ryan()));
    Some(drawing)
}

#[derive(Clone, Copy)]
struct Ring {
    inner: f64,
    outer: f64,
}

impl Ring {
    /// From the bullseye outwards.
    fn all(count: usize) -> impl Iterator<Item = Self> {
        let bullseye = LEAST_BULLSEYE.max(RADIUS / count as f64);
        let width = (RADIUS - bullseye) / (count - 1).max(1) as f64;
        (0..count).map(move |index| {
            let outer = bullseye + width * index as f64;
            Self { inner: if index == 0 { 0.0 } else { outer - width }, outer }
        })
    }

    fn is_bullseye(self) -> bool {
        self.inner == 0.0
    }

    fn middle(self) -> f64 {
        (self.inner + self.outer) / 2.0
    }

    /// Places for `count` arrows in the right half, measured from the centre, if they fit.
    fn spots(self, count: u64) -> Option<Vec<Point>> {
        let count = usize::try_from(count).ok()?;
        if self.is_bullseye() {
            let scale = self.outer / LEAST_BULLSEYE;
            let spots = BULLSEYE_SPOTS.get(..count)?;
            return Some(spots.iter().map(|(x, y)| (x * scale, y * scale)).collect());
        }
        let radius = self.middle();
        let spacing = SPACING.1.min((PI * radius - 2.0 * AISLE) / count as f64);
        let spot = |index: usize| {
            let angle = (index as f64 - (count - 1) as f64 / 2.0) * spacing / radius;
            (radius * angle.cos(), radius * angle.sin())
        };
        (spacing >= SPACING.0).then(|| (0..count).map(spot).collect())
    }
}
