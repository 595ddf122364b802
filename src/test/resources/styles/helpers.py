n = int(input("Quante regine? "))
regine = [-1] * n
colonne, somme, scarti = [0] * n, [0] * (2 * n), [0] * (2 * n)
trovate = 0


def libera(r, c):
    return not (colonne[c] or somme[r + c] or scarti[r - c + n])


def metti(r, c):
    regine[r] = c
    colonne[c] = 1
    somme[r + c] = 1
    scarti[r - c + n] = 1


def togli(r, c):
    regine[r] = -1
    colonne[c] = 0
    somme[r + c] = 0
    scarti[r - c + n] = 0


def cerca(r):
    global trovate
    if r == n:
        trovate += 1
        return
    for c in range(n):
        if libera(r, c):
            metti(r, c)
            cerca(r + 1)
            togli(r, c)


cerca(0)
if trovate:
    print("Soluzioni:", trovate)
