from itertools import permutations

(n, k), *rows = [list(map(int, line.split())) for line in open(0)]


def play(order):
    scripts, won, rival = [iter(rows[n]), iter(rows[n + 1])], 0, 0
    for gesture in order:
        if rows[gesture - 1][next(scripts[rival]) - 1] == 2:
            won, rival = won + 1, 1 - rival
        else:
            rival = int(rows[next(scripts[0]) - 1][next(scripts[1]) - 1] != 2)
    return won >= k


print(int(any(map(play, permutations(range(1, n + 1))))))
