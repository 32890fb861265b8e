// Tries every order of Jiwoo's gestures.
#include <algorithm>
#include <iostream>
#include <numeric>
using namespace std;

int n, k, table[10][10], hands[3][20];

bool play() {
    int wins[3] = {}, played[3] = {}, a = 0, b = 1;
    while (a > 0 || played[0] < n) {
        int winner = table[hands[a][played[a]++]][hands[b][played[b]++]] == 2 ? a : b;
        if (++wins[winner] == k) return winner == 0;
        int waiting = 3 - a - b;
        a = min(winner, waiting), b = max(winner, waiting);
    }
    return false;
}

int main() {
#ifndef ONLINE_JUDGE
    freopen("my-own-sample.txt", "r", stdin);
#endif
    cin >> n >> k;
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= n; j++) cin >> table[i][j];
    for (int player : {1, 2})
        for (int &hand : hands[player]) cin >> hand;
    iota(hands[0], hands[0] + n, 1);
    bool won = play();
    while (!won && next_permutation(hands[0], hands[0] + n)) won = play();
    cout << won << '\n';
}
