class Solution {
    static int[] solution(int n, int[] info) {
        int best = 1;
        int[] answer = {-1};
        for (int mask = 0; mask < 1024; mask++) {
            int[] plan = new int[11];
            int used = 0, margin = 0;
            for (int zone = 0; zone < 10; zone++) {
                if ((mask >> zone & 1) == 1) used += plan[zone] = info[zone] + 1;
                margin += (10 - zone) * (plan[zone] > 0 ? 1 : -Integer.signum(info[zone]));
            }
            if (used <= n && margin >= best) {
                best = margin;
                answer = plan;
            }
        }
        return answer;
    }
}
