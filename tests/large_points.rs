//! The largest scores that the size limits allow, in every report of the command.

use crate::common::run;

const MOST_POINTS: u64 = 1_000_000_000_000;
const MOST_ZONES: usize = 1_000_000;
const MOST_ARROWS: u64 = 1_000_000_000_000_000;

fn case(arrows: u64, points: &[u64], opponent: &[u64]) -> String {
    format!(r#"{{"arrows":{arrows},"points":{points:?},"opponent":{opponent:?}}}"#)
}

#[test]
fn the_largest_score_keeps_its_last_half_point() {
    // One arrow is missing to take every zone, so the one that is worth a point less is split.
    let mut points = vec![MOST_POINTS; MOST_ZONES];
    points[7] -= 1;
    let each = MOST_ARROWS / MOST_ZONES as u64;
    let case = case(MOST_ARROWS - 1, &points, &vec![each - 1; MOST_ZONES]);
    let [mine, theirs, margin] = ["999999499999999999.5", "499999999999.5", "999999000000000000"];

    let folder = tempfile::tempdir().unwrap();
    let page = folder.path().join("page.html");
    let json = run(&format!("archery --ties split --json --html {}", page.display()), &case);
    let (_, figures) = json.stdout.split_once("],").expect(&json.stderr);
    assert_eq!(
        figures.trim_end(),
        format!(r#""score":{mine},"opponent_score":{theirs},"margin":{margin},"proved":true}}"#)
    );
    let headline = format!("Ryan wins {mine} to {theirs}, a margin of {margin}.");
    assert!(std::fs::read_to_string(page).unwrap().contains(&headline));
}

#[test]
fn the_worst_loss_is_exact() {
    let mut opponent = vec![MOST_ARROWS; MOST_ZONES];
    opponent[7] -= 1;
    let run =
        run("archery --explain", case(MOST_ARROWS, &vec![MOST_POINTS; MOST_ZONES], &opponent));
    let headline = "1000000000000 to 999999000000000000, 999998000000000000 behind.";
    assert!(run.code == 0 && run.stdout.contains(headline), "{run:?}");
}

#[test]
fn scaling_the_points_changes_no_allocation() {
    const SCALE: u64 = MOST_POINTS / 1100;
    let opponent: Vec<u64> = (1..=3000_u64).map(|zone| 1 + zone.pow(5) % 997).collect();
    let arrows = opponent.iter().sum::<u64>() / 2;
    for (ties, bonus) in [("opponent", 100), ("split", 3), ("me", 0), ("none", 41)] {
        let [small, large] = [1, SCALE].map(|scale| {
            let points: Vec<u64> = opponent.iter().map(|count| (count + bonus) * scale).collect();
            run(&format!("archery --json --ties {ties}"), case(arrows, &points, &opponent)).json()
        });
        assert_eq!((&large["proved"], &large["allocation"]), (&true.into(), &small["allocation"]));
        assert_eq!(large["margin"], small["margin"].as_i64().unwrap() * SCALE as i64);
    }
}

#[test]
fn each_command_names_its_own_limit() {
    let contest = "archery --arrows 2 --opponent 1,1";
    for (command, points, limit) in [
        (contest, MOST_POINTS + 1, "of a zone must be from 0 to 1000000000000,"),
        ("field", 1_000_000_001, "in a field must be from 0 to 1000000000,"),
        ("field", MOST_POINTS + 1, "in a field must be from 0 to 1000000000,"),
        ("equilibrium --arrows 2", 1_000_000_001, "equilibrium must be from 0 to 1000000000,"),
        ("equilibrium --arrows 2", MOST_POINTS + 1, "equilibrium must be from 0 to 1000000000,"),
    ] {
        let run = run(&format!("{command} --points 1,{points}"), "1,1\n0,2\n");
        assert!(run.code == 2 && run.stderr.contains(limit), "{command}: {run:?}");
    }
}
