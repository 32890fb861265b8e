function solution(n, info) {
  let [best, answer] = [1, [-1]];
  (function search(plan, left, margin) {
    const zone = plan.length;
    if (zone === 10) {
      if (margin >= best) [best, answer] = [margin, [...plan, left]];
      return;
    }
    if (left > info[zone]) search([...plan, info[zone] + 1], left - info[zone] - 1, margin + 10 - zone);
    search([...plan, 0], left, info[zone] ? margin - 10 + zone : margin);
  })([], n, 0);
  return answer;
}
