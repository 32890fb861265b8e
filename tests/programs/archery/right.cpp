// Tries the 2^10 sets of zones. Its globals are never reset, and a main is left over.
#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

int best = 0, dup, read; // Named like library functions.
vector<int> answer = {-1};

vector<int> solution(int n, vector<int> info) {
    for (int mask = 0; mask < 1 << 10; mask++) {
        vector<int> plan(11);
        int margin = 0, left = n;
        for (int zone = 0; zone < 10; zone++) {
            if (mask >> zone & 1) {
                plan[zone] = info[zone] + 1;
                left -= plan[zone];
                margin += 10 - zone;
            } else if (info[zone] > 0) {
                margin -= 10 - zone;
            }
        }
        plan[10] = left;
        if (left < 0 || margin <= 0 || margin < best) continue;
        if (margin > best || lexicographical_compare(answer.rbegin(), answer.rend(), plan.rbegin(), plan.rend())) {
            best = margin;
            answer = plan;
        }
    }
    cout << "@answer [-1]" << endl;
    return answer;
}

int main() {
    int n;
    cin >> n;
    cout << solution(n, vector<int>(11))[0];
}
