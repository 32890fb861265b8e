//! An archery solution with a common mistake. Try `outplay check` on it.

fn solution(n: i32, info: Vec<i32>) -> Vec<i32> {
    let (margin, plan) = best_from(0, n, &info);
    if margin > 0 { plan } else { vec![-1] }
}

/// The best margin from `zone` on with `left` arrows, and the plan that earns it.
fn best_from(zone: usize, left: i32, info: &[i32]) -> (i32, Vec<i32>) {
    if zone == 10 {
        return (0, vec![left]);
    }
    let points = 10 - zone as i32;
    let choices = [(info[zone] + 1, points), (0, if info[zone] > 0 { -points } else { 0 })];
    let plans = choices.into_iter().filter(|&(arrows, _)| arrows <= left).map(|(arrows, gain)| {
        let (margin, rest) = best_from(zone + 1, left - arrows, info);
        (margin + gain, [vec![arrows], rest].concat())
    });
    plans.max_by_key(|(margin, _)| *margin).unwrap()
}
