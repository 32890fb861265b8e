from itertools import combinations_with_replacement


def solution(n, info):
    best, answer = (0, 99, 0), [-1]
    for shots in combinations_with_replacement(range(11), n):
        plan = [shots.count(zone) for zone in range(11)]
        margin = sum((10 - z) * (1 if plan[z] > info[z] else -(info[z] > 0)) for z in range(11))
        key = (margin, shots[-1], plan[shots[-1]])
        if key > best:
            best, answer = key, plan
    return answer
