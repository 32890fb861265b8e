from itertools import product


def solution(n, info):
    best, answer = (0, 999), [-1]
    for plan in product(*[(count + 1, 0) for count in info[:10]]):
        if sum(plan) <= n:
            plan = [*plan, n - sum(plan)]
            margin = sum((10 - z) * (1 if plan[z] else -(info[z] > 0)) for z in range(10))
            key = (margin, sum(zone * count for zone, count in enumerate(plan)))
            if key > best:
                best, answer = key, plan
    return answer
