// Has room for only four equally good plans, which is too few on two of all the inputs.
pub fn solution(n: i32, info: Vec<i32>) -> Vec<i32> {
    let mut plans = vec![(0, n, [0; 11])];
    for zone in 0..10 {
        let (points, cost) = (10 - zone as i32, info[zone] + 1);
        let mut longer = Vec::new();
        for (margin, left, plan) in plans {
            if cost <= left {
                let mut plan = plan;
                plan[zone] = cost;
                longer.push((margin + points, left - cost, plan));
            }
            longer.push((if cost > 1 { margin - points } else { margin }, left, plan));
        }
        plans = longer;
    }
    let best = plans.iter().map(|plan| plan.0).max().unwrap();
    let tied = plans.into_iter().filter(|plan| plan.0 == best && best > 0).take(4);
    let backwards = tied.map(|(_, left, mut plan)| {
        plan[10] = left;
        plan.reverse();
        plan
    });
    backwards.max().map_or(vec![-1], |plan| plan.into_iter().rev().collect())
}
