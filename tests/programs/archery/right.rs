#![allow(dead_code)]

fn solution(n: i32, info: Vec<i32>) -> Vec<i32> {
    let mut best = (0, vec![-1]);
    search(0, n, &info, &mut vec![0; 11], &mut best);
    best.1
}

fn search(zone: usize, left: i32, info: &[i32], plan: &mut Vec<i32>, best: &mut (i32, Vec<i32>)) {
    if zone < 10 {
        for arrows in [info[zone] + 1, 0].into_iter().filter(|&arrows| arrows <= left) {
            plan[zone] = arrows;
            search(zone + 1, left - arrows, info, plan, best);
        }
        return;
    }
    plan[10] = left;
    let ryan: usize = (0..10).filter(|&z| plan[z] > 0).map(|z| 10 - z).sum();
    let apeach: usize = (0..10).filter(|&z| plan[z] == 0 && info[z] > 0).map(|z| 10 - z).sum();
    let value = ryan as i32 - apeach as i32;
    if ryan > apeach && (value > best.0 || value == best.0 && prefers(plan, &best.1)) {
        *best = (value, plan.clone());
    }
}

fn prefers(new: &[i32], old: &[i32]) -> bool {
    new.iter().rev().gt(old.iter().rev())
}

fn main() {
    println!("{:?}", solution(1, vec![0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0]));
}
