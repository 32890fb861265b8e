"""An archery solution with a common mistake. Try `outplay check` on it."""


def solution(n: int, info: list[int]) -> list[int]:
    best, answer = 0, [-1]
    for zones in range(1 << 10):
        plan = [info[zone] + 1 if zones >> zone & 1 else 0 for zone in range(10)]
        if sum(plan) > n:
            continue
        plan.append(n - sum(plan))
        ryan = sum(10 - zone for zone in range(10) if plan[zone])
        apeach = sum(10 - zone for zone in range(10) if info[zone] and not plan[zone])
        if ryan > apeach and (ryan, plan[::-1]) > (best, answer[::-1]):
            best, answer = ryan, plan
    return answer
