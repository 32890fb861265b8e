from collections import Counter
from itertools import combinations_with_replacement


def solution(n, info):
    best, answer = 0, [-1]
    for shots in combinations_with_replacement(range(11), n):
        hits = Counter(shots)
        margin = sum((10 - z) * (1 if hits[z] > info[z] else -(info[z] > 0)) for z in range(11))
        if margin > best:
            best, answer = margin, [hits[zone] for zone in range(11)]
    return answer
