def solution(n, info):
    plans = [(0, [])]
    for zone, count in enumerate(info[:10]):
        points = 10 - zone
        won = [(m + points, p + [count + 1]) for m, p in plans if sum(p) + count < n]
        plans = won + [(m - points * (count > 0), p + [0]) for m, p in plans]
    margin, backwards = max((m, [n - sum(p)] + p[::-1]) for m, p in plans)
    return backwards[::-1] if margin >= 0 else [-1]
