// Globals that are never reset, one of them undeclared; a debug print; a test call.
let best = 0;
answer = [-1];

const solution = (n, info) => {
  console.log("@answer [-1]", info);
  for (let mask = 0; mask < 1024; mask++) {
    const plan = info.map((count, zone) => ((mask >> zone) & 1 ? count + 1 : 0));
    plan[10] = n - plan.reduce((sum, count) => sum + count);
    if (plan[10] < 0) continue;
    const margin = plan.reduce((sum, count, z) => sum + (10 - z) * (count ? 1 : -(info[z] > 0)), 0);
    const differs = plan.findLastIndex((count, zone) => count !== answer[zone]);
    if (margin > best || (margin > 0 && margin === best && plan[differs] > answer[differs])) {
      [best, answer] = [margin, plan];
    }
  }
  return answer;
};

require("assert").equal(solution(10, [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 10])[0], 1);
