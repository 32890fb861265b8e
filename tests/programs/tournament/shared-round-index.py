from itertools import permutations

(n, k), *rows = [list(map(int, line.split())) for line in open(0)]


def play(order):
    mine, wins, a, b = list(order), [0] * 3, 0, 1
    for turn in range(20):
        if k in wins or (a == 0 and not mine):
            return wins[0] == k
        gesture = rows[n + a - 1][turn] if a else mine.pop()
        winner = a if rows[gesture - 1][rows[n + b - 1][turn] - 1] == 2 else b
        wins[winner] += 1
        a, b = sorted((winner, 3 - a - b))


print(int(any(map(play, permutations(range(1, n + 1))))))
