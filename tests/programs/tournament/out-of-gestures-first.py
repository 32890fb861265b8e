from itertools import permutations

(n, k), *rows = [list(map(int, line.split())) for line in open(0)]


def play(order):
    hands, wins, pair = [list(order), rows[n][:], rows[n + 1][:]], [0] * 3, (0, 1)
    while hands[0]:
        if k in wins:
            return wins[0] == k
        first, second = (hands[player].pop(0) - 1 for player in pair)
        winner = pair[rows[first][second] != 2]
        wins[winner] += 1
        pair = sorted((winner, 3 - sum(pair)))
    return False


print(int(any(map(play, permutations(range(1, n + 1))))))
