//! The library against real fields: each rule, weights, and the robust reply.
//!
//!     cargo bench --bench contests -- [rules] [weights] [robust] FILE...
//!
//! An entry is a line of a CSV file that starts with ten counts that sum to 100. The zones are worth 1 to 10.

use std::time::{Duration, Instant};
use std::{env, fs};

use outplay::archery::{Field, Goal, Rules, Ties};
use outplay::{Error, Limits};
use rand_pcg::Pcg64;
use rand_pcg::rand_core::Rng;

type Entry = Vec<u64>;
type Part = fn(&[Entry]) -> Result<(), Error>;

const ARROWS: u64 = 100;
const PARTS: [(&str, Part); 3] = [("rules", rules), ("weights", weights), ("robust", robust)];

fn main() -> Result<(), Error> {
    let arguments = env::args().skip(1).filter(|argument| argument != "--bench");
    let (asked, files): (Vec<_>, Vec<_>) =
        arguments.partition(|argument| PARTS.iter().any(|(name, _)| name == argument));
    for file in files {
        let text = fs::read_to_string(&file).expect("a readable file");
        let counts =
            |line: &str| line.split(',').map_while(|it| it.parse().ok()).take(10).collect();
        let is_entry = |counts: &Entry| counts.len() == 10 && counts.iter().sum::<u64>() == ARROWS;
        let entries: Vec<Entry> = text.lines().map(counts).filter(is_entry).collect();
        println!("\n## {file}: {} entries\n", entries.len());
        for (name, part) in PARTS {
            if asked.is_empty() || asked.iter().any(|asked| asked == name) {
                part(&entries)?;
            }
        }
    }
    Ok(())
}

fn standard(ties: Ties) -> Rules {
    Rules::new(1..=10, ties).expect("ten small zones")
}

fn rules(entries: &[Entry]) -> Result<(), Error> {
    let split = || standard(Ties::Split);
    let variants = [
        ("Standard", split(), Goal::Wins),
        ("`--ties none`", standard(Ties::Nobody), Goal::Wins),
        ("`--goal score`", split(), Goal::Score),
        ("`--draw-value 0`", split().with_draw_value(0.0)?, Goal::Wins),
        ("`--draw-value 0.9`", split().with_draw_value(0.9)?, Goal::Wins),
        ("`--cap 25`", split().with_caps([25])?, Goal::Wins),
        ("`--lead 2`", split().with_leads([2])?, Goal::Wins),
        ("`--lead 5`", split().with_leads([5])?, Goal::Wins),
        ("`--streak 3`", split().with_streak(3)?, Goal::Wins),
        ("`--streak 5`", split().with_streak(5)?, Goal::Wins),
        ("`--neighbour-bonus 1`", split().with_neighbour_bonus(1)?, Goal::Wins),
        ("`--neighbour-bonus 5`", split().with_neighbour_bonus(5)?, Goal::Wins),
        ("`--streak 3 --goal score`", split().with_streak(3)?, Goal::Score),
        ("`--neighbour-bonus 2 --goal margin`", split().with_neighbour_bonus(2)?, Goal::Margin),
    ];
    println!("| Rule | Value | Bound | Seconds | Over standard |\n| --- | --- | --- | --- | --- |");
    let (limits, mut first) = (Limits::default().with_time(Duration::from_secs(30)), None);
    for (name, rules, goal) in variants {
        let legal = entries.iter().filter(|entry| rules.zone_over_cap(entry).is_none());
        let field = Field::new(rules.clone(), ARROWS, legal)?;
        let (reply, seconds) = timed(|| field.solve_within(goal, &limits));
        let (value, bound) = (reply.value().to_f64(), reply.bound().to_f64());
        let unproved = if reply.is_proved() { "" } else { "unproved after " };
        let ratio = seconds / *first.get_or_insert(seconds);
        println!("| {name} | {value} | {bound} | {unproved}{seconds:.3} | {ratio:.1} |");
    }
    Ok(())
}

/// From the rows to the reply, as a caller with a mixed strategy would.
fn weights(entries: &[Entry]) -> Result<(), Error> {
    let (entries, mut random) = (&entries[..200], Pcg64::new(1, 1));
    let weights: Vec<f64> = entries.iter().map(|_| random.next_u32() as f64 / 4e11).collect();
    let reply = |weights: Option<&[f64]>| {
        let field = Field::new(standard(Ties::Split), ARROWS, entries)?;
        Ok(weights.into_iter().try_fold(field, Field::with_weights)?.solve(Goal::Margin))
    };
    let [weighted, plain] = [Some(&weights[..]), None].map(|weights| {
        let mut times: Vec<f64> =
            (0..201).map(|_| timed::<Result<_, Error>>(|| reply(weights)).1).collect();
        times.sort_by(f64::total_cmp);
        1e3 * times[100]
    });
    println!("\nMargin against 200 entries: {weighted:.3} ms weighted, {plain:.3} ms not.\n");
    Ok(())
}

/// Replies to a sample, each scored against the rest of the field.
fn robust(entries: &[Entry]) -> Result<(), Error> {
    const SAMPLES: u64 = 40;
    println!(
        "| Sample | Default wins | Robust wins | Gain | `expected` less truth | Mean size of that | Noise | Slowest |"
    );
    println!("| --- | --- | --- | --- | --- | --- | --- | --- |");
    for (size, samples) in [(30, SAMPLES), (entries.len() / 2, SAMPLES / 2)] {
        let (mut sums, mut slowest) = ([0.0; 5], 0.0_f64);
        for seed in 0..samples {
            let (mut shuffled, mut random) =
                (entries.to_vec(), Pcg64::new(seed.into(), size as u128));
            shuffled.sort_by_cached_key(|_| random.next_u64());
            let [sample, rest] = [&shuffled[..size], &shuffled[size..]]
                .map(|entries| Field::new(standard(Ties::Split), ARROWS, entries));
            let (sample, rest) = (sample?, rest?);
            let truth = |allocation: &[u64]| -> Result<f64, Error> {
                Ok(100.0 * rest.record(allocation)?.value(Goal::Wins).to_f64()
                    / rest.total_weight().to_f64())
            };
            let (robust, seconds) =
                timed(|| sample.robust_within(Goal::Wins, seed, &Limits::default()));
            let (default, wins) =
                (truth(sample.solve(Goal::Wins).allocation())?, truth(robust.allocation())?);
            let error = 100.0 * robust.expected().expect("the time was enough") - wins;
            for (sum, figure) in
                sums.iter_mut().zip([default, wins, error, error.abs(), robust.noise()])
            {
                *sum += figure / samples as f64;
            }
            slowest = slowest.max(seconds);
        }
        let [default, wins, error, size_of_error, noise] = sums;
        let gain = wins - default;
        println!(
            "| {samples} of {size} | {default:.1}% | {wins:.1}% | {gain:+.1} | {error:+.1} | {size_of_error:.1} | {noise:.2} | {slowest:.2} s |"
        );
    }
    Ok(())
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let started = Instant::now();
    (std::hint::black_box(work()), started.elapsed().as_secs_f64())
}
