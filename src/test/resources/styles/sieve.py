N = 4
piano = [[0] * N for _ in range(N)]


def valida():
    regine = [(r, c) for r in range(N) for c in range(N) if piano[r][c]]
    for r, c in regine:
        for i, j in regine:
            if i < r and (j == c or abs(j - c) == r - i):
                return False
    return True


def stampa():
    for riga in piano:
        print(*riga)


def riempi(r):
    if r == N:
        if valida():
            stampa()
            print()
        return
    for c in range(N):
        piano[r][c] = 1
        riempi(r + 1)
        piano[r][c] = 0


riempi(0)
