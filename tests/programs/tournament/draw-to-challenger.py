from itertools import permutations

(n, k), *rows = [list(map(int, line.split())) for line in open(0)]


def play(order):
    hands, wins, holder, comer = [list(order), rows[n][:], rows[n + 1][:]], [0] * 3, 0, 1
    while max(wins) < k and hands[holder] and hands[comer]:
        stays = rows[hands[holder].pop(0) - 1][hands[comer].pop(0) - 1] == 2
        holder, comer = holder if stays else comer, 3 - holder - comer
        wins[holder] += 1
    return wins[0] == k


print(int(any(map(play, permutations(range(1, n + 1))))))
