from itertools import combinations_with_replacement


def solution(n, info):
    wins = []
    for shots in combinations_with_replacement(range(11), n):
        plan = [shots.count(zone) for zone in range(11)]
        ryan = sum(10 - z for z in range(11) if plan[z] > info[z])
        apeach = sum(10 - z for z in range(11) if 0 < info[z] >= plan[z])
        if ryan > apeach:
            wins.append((ryan, plan[::-1]))
    return max(wins)[1][::-1] if wins else [-1]
