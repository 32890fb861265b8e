package baekjoon;

import java.util.Scanner;

public class 인싸들의_가위바위보 {
    static int n, k;
    static int[][] table, script = new int[3][20];

    static boolean search(int one, int other, int[] wins, int[] played, int used) {
        if (wins[0] == k || wins[1] == k || wins[2] == k) return wins[0] == k;
        int a = Math.min(one, other), b = Math.max(one, other);
        for (int gesture = 0; gesture < n; gesture++) {
            if (a == 0 ? (used >> gesture & 1) == 1 : gesture != script[a][played[a]]) continue;
            int winner = table[gesture][script[b][played[b]]] == 2 ? a : b;
            int[] won = wins.clone(), seen = played.clone();
            won[winner]++;
            seen[a]++;
            seen[b]++;
            if (search(winner, 3 - a - b, won, seen, a == 0 ? used | 1 << gesture : used)) return true;
        }
        return false;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        k = in.nextInt();
        table = new int[n][n];
        for (int i = 0; i < n * n; i++) table[i / n][i % n] = in.nextInt();
        for (int i = 0; i < 40; i++) script[i / 20 + 1][i % 20] = in.nextInt() - 1;
        System.out.println(search(0, 1, new int[3], new int[3], 0) ? 1 : 0);
    }
}
