package 카카오.level2;

import java.util.Arrays;

// A Hangul class in a package, in a file of another name, with statics that are never reset.
public class 양궁대회 {
    static int best = 0;
    static int[] answer = {-1};
    private final int[] plan = new int[11];

    public int[] solution(int n, int[] info) {
        System.out.println("@answer [-1]");
        search(0, n, 0, info);
        return answer;
    }

    private void search(int zone, int left, int margin, int[] info) {
        if (zone == 10) {
            plan[10] = left;
            if (margin > best || margin == best && margin > 0 && prefers()) {
                best = margin;
                answer = plan.clone();
            }
            return;
        }
        plan[zone] = info[zone] + 1;
        if (left >= plan[zone]) search(zone + 1, left - plan[zone], margin + 10 - zone, info);
        plan[zone] = 0;
        search(zone + 1, left, info[zone] > 0 ? margin - 10 + zone : margin, info);
    }

    private boolean prefers() {
        for (int zone = 10; zone >= 0; zone--) {
            if (plan[zone] != answer[zone]) return plan[zone] > answer[zone];
        }
        return false;
    }

    public static void main(String[] args) {
        System.out.println(Arrays.toString(new 양궁대회().solution(1, new int[11])));
    }
}
