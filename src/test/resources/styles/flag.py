regine = [-1] * 6


def cerca(r):
    if r == 6:
        return True
    for c in range(6):
        sicura = True
        i = 0
        while i < r:
            if regine[i] == c or abs(regine[i] - c) == r - i:
                sicura = False
            i += 1
        if sicura:
            regine[r] = c
            if cerca(r + 1):
                return True
            regine[r] = -1
    return False


cerca(0)
print(regine)
