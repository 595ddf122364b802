def tutte(n, pos=()):
    if len(pos) == n:
        yield list(pos)
    for c in range(n):
        if all(c != p and abs(c - p) != len(pos) - i for i, p in enumerate(pos)):
            yield from tutte(n, pos + (c,))
def stampa(n):
    for s in tutte(n):
        print(s)
