/* A static array, a global that is never reset, a leak, a debug print and a leftover main. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int best;

int *solution(int n, int info[], size_t info_len) {
    static int answer[11] = {-1};
    int *plan = malloc(info_len * sizeof *plan);
    printf("@answer [-1] %d\n", n);
    for (int mask = 0; mask < 1024; mask++) {
        int margin = 0, zone = 10;
        plan[10] = n;
        for (int z = 0; z < 10; z++) {
            plan[z] = mask >> z & 1 ? info[z] + 1 : 0;
            plan[10] -= plan[z];
            margin += (10 - z) * (plan[z] ? 1 : -(info[z] > 0));
        }
        if (plan[10] < 0 || margin <= 0 || margin < best) continue;
        while (zone > 0 && plan[zone] == answer[zone]) zone--;
        if (margin > best || plan[zone] > answer[zone]) {
            best = margin;
            memcpy(answer, plan, sizeof answer);
        }
    }
    return answer;
}

int main(void) {
    int info[11] = {0, 1};
    printf("%d\n", solution(1, info, 11)[0]);
}
