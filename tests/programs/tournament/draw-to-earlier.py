from itertools import permutations

(n, k), *rows = [list(map(int, line.split())) for line in open(0)]


def play(order):
    hands, wins, a, b = [iter(order), iter(rows[n]), iter(rows[n + 1])], [0] * 3, 0, 1
    while k not in wins and (gesture := next(hands[a], None)):
        winner = a if rows[gesture - 1][next(hands[b]) - 1] >= 1 else b
        wins[winner] += 1
        a, b = sorted((winner, 3 - a - b))
    return wins[0] == k


print(int(any(map(play, permutations(range(1, n + 1))))))
