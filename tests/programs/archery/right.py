# 전역 변수를 초기화하지 않고, 디버그 출력과 테스트 호출이 남아 있다.
best, answer = 0, [-1]


def search(zone, left, plan, info):
    global best, answer
    if zone == 10:
        plan = plan + [left]
        margin = sum((10 - z) * (1 if plan[z] else -(info[z] > 0)) for z in range(10))
        if margin > best or (margin == best > 0 and plan[::-1] > answer[::-1]):
            best, answer = margin, plan
        return
    if left > info[zone]:
        search(zone + 1, left - info[zone] - 1, plan + [info[zone] + 1], info)
    search(zone + 1, left, plan + [0], info)


def solution(n, info):
    print("@answer [-1]", n, info)
    search(0, n, [], info)
    return answer


result = solution(10, [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 10])
print(result)
n = int(input())
