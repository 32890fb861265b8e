from itertools import permutations

(n, k), *rows = [list(map(int, line.split())) for line in open(0)]


def play(order):
    rivals = [rows[n + turn % 2][turn // 2] for turn in range(k)]
    return k <= n and all(rows[mine - 1][theirs - 1] == 2 for mine, theirs in zip(order, rivals))


print(int(any(map(play, permutations(range(1, n + 1))))))
