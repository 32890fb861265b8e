//! Both games at the judges' size, beside the exhaustive searches that people usually submit.

mod support;

use std::error::Error;
use std::fs::{self, File};
use std::io::{BufRead, BufReader, BufWriter, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use outplay::tournament::Tournament;
use rand_pcg::Pcg64Mcg;
use rand_pcg::rand_core::Rng;
use support::fastest;

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

const BUDGET: Duration = Duration::from_secs(2);

fn outplay(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_outplay"));
    command.args(arguments);
    command
}

fn main() -> Outcome {
    let folder = tempfile::tempdir()?;
    let inputs = outplay(&["cases", "archery", "--all"]).output()?.stdout;
    println!("| Job | Exhaustive search | outplay | Ratio |\n| --- | --- | --- | --- |");
    archery(&inputs, folder.path())?;
    tournaments()?;
    memory(&inputs)
}

fn print_row(job: &str, theirs: Duration, ours: Duration) {
    println!("| {job} | {theirs:.2?} | {ours:.2?} | {:.0} |", theirs.div_duration_f64(ours));
}

fn archery(inputs: &[u8], folder: &Path) -> Outcome {
    let (input, expected) = (folder.join("input"), folder.join("expected"));
    fs::write(&input, inputs)?;
    let (theirs, outcome) = fastest(BUDGET, || answer_by_subsets(&input, &expected));
    outcome?;
    for (job, flags) in [("every core", &[][..]), ("one thread", &["--threads", "1"])] {
        // Each run writes a new file, as the search above did: emptying an old one takes time too.
        let (mut ours, actual) = (Duration::MAX, folder.join("actual"));
        for _ in 0..30 {
            let start = Instant::now();
            let status = outplay(&["archery"])
                .arg(&input)
                .args(flags)
                .stdout(File::create(&actual)?)
                .status()?;
            ours = ours.min(start.elapsed());
            assert!(
                status.success() && fs::read(&actual)? == fs::read(&expected)?,
                "answers differ"
            );
            fs::remove_file(&actual)?;
        }
        print_row(&format!("All archery inputs, file to file, {job}"), theirs, ours);
    }
    Ok(())
}

fn answer_by_subsets(input: &Path, output: &Path) -> Outcome {
    let mut out = BufWriter::new(File::create(output)?);
    for line in BufReader::new(File::open(input)?).lines() {
        let line = line?;
        let numbers = line.split([',', ' ', '[', ']']).filter(|part| !part.is_empty());
        let numbers = numbers.map(str::parse).collect::<Result<Vec<i32>, _>>()?;
        let answer = best_subset(numbers[0], &numbers[1..]);
        writeln!(out, "{}", format!("{answer:?}").replace(' ', ""))?;
    }
    Ok(out.flush()?)
}

/// Tries each of the 2^10 sets of zones to win.
fn best_subset(arrows: i32, info: &[i32]) -> Vec<i32> {
    let (mut best, mut best_margin) = (vec![-1], 0);
    for zones in 0..1 << 10 {
        let (mut plan, mut left, mut margin) = ([0; 11], arrows, 0);
        for zone in 0..10 {
            if zones >> zone & 1 == 1 {
                plan[zone] = info[zone] + 1;
                left -= plan[zone];
                margin += 10 - zone as i32;
            } else if info[zone] > 0 {
                margin -= 10 - zone as i32;
            }
        }
        plan[10] = left;
        let wins_tie = || margin > 0 && plan.iter().rev().gt(best.iter().rev());
        if left >= 0 && (margin > best_margin || (margin == best_margin && wins_tie())) {
            (best, best_margin) = (plan.to_vec(), margin);
        }
    }
    best
}

/// Gestures in a strict order with a few upsets, and scripts that favour the strong. Random tables
/// are nearly always won, or else lost at once.
fn close_tournament(random: &mut Pcg64Mcg) -> Outcome<Tournament> {
    let mut below = |bound: usize| random.next_u32() as usize % bound;
    let mut table = vec![vec![1; 9]; 9];
    for (strong, weak) in (0..9).flat_map(|weak| (0..weak).map(move |strong| (strong, weak))) {
        let entry = if below(10) == 0 { 0 } else { 2 };
        (table[strong][weak], table[weak][strong]) = (entry, 2 - entry);
    }
    let scripts = [(); 2].map(|()| (0..20).map(|_| 1 + below(9).min(below(9))).collect());
    Ok(Tournament::new(3 + below(4), table, scripts)?)
}

fn tournaments() -> Outcome {
    let (mut random, mut lost) = (Pcg64Mcg::new(16986), Vec::new());
    while lost.len() < 200 {
        let game = close_tournament(&mut random)?;
        lost.extend((game.solve().wins() == Some(false)).then_some(game));
    }
    let (theirs, wins) = fastest(BUDGET, || {
        lost.iter()
            .filter(|game| some_order_wins(game, &mut [1, 2, 3, 4, 5, 6, 7, 8, 9], 0))
            .count()
    });
    let (ours, _) =
        fastest(BUDGET, || lost.iter().filter(|game| game.solve().plan().is_some()).count());
    assert!(wins == 0, "answers differ");
    let count = lost.len() as u32;
    print_row(
        &format!("A tournament with N = 9 and answer 0, mean of {count}"),
        theirs / count,
        ours / count,
    );
    Ok(())
}

/// Tries every permutation of the gestures from `fixed` on.
fn some_order_wins(game: &Tournament, order: &mut [usize], fixed: usize) -> bool {
    if fixed == order.len() {
        return order_wins(game, order);
    }
    (fixed..order.len()).any(|other| {
        order.swap(fixed, other);
        let wins = some_order_wins(game, order, fixed + 1);
        order.swap(fixed, other);
        wins
    })
}

fn order_wins(game: &Tournament, order: &[usize]) -> bool {
    let scripts = [order, game.scripts()[0], game.scripts()[1]];
    let (mut wins, mut played, mut pair) = ([0; 3], [0; 3], [0, 1]);
    while played[pair[0]] < scripts[pair[0]].len() {
        let [earlier, later] = pair.map(|player| scripts[player][played[player]] - 1);
        pair.iter().for_each(|&player| played[player] += 1);
        let winner = if game.table()[earlier][later] == 2 { pair[0] } else { pair[1] };
        wins[winner] += 1;
        if wins[winner] == game.wins_needed() {
            return winner == 0;
        }
        let waiting = 3 - pair[0] - pair[1];
        pair = [winner.min(waiting), winner.max(waiting)];
    }
    false
}

fn memory(inputs: &[u8]) -> Outcome {
    let mut peaks = Vec::new();
    for copies in [1, 10] {
        let mut child =
            outplay(&["archery"]).stdin(Stdio::piped()).stdout(Stdio::null()).spawn()?;
        let mut input = child.stdin.take().ok_or("no pipe")?;
        (0..copies).try_for_each(|_| input.write_all(inputs))?;
        // It is still alive, waiting for more, with all but a pipe's worth of the input behind it.
        peaks.extend(support::peak_mebibytes(child.id()));
        drop(input);
        child.wait()?;
    }
    if let [once, ten_times] = peaks[..] {
        println!(
            "\nPeak memory: {once:.1} MiB on all archery inputs, {ten_times:.1} MiB on ten times as many."
        );
    }
    Ok(())
}
