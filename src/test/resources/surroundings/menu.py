def libera(pos, riga, col):
    return all(pos[r] != col and abs(pos[r] - col) != riga - r for r in range(riga))


def cerca(pos, riga, mostra):
    if riga == len(pos):
        if mostra:
            print(pos)
        return 1
    totale = 0
    for col in range(len(pos)):
        if libera(pos, riga, col):
            pos[riga] = col
            totale += cerca(pos, riga + 1, mostra)
            pos[riga] = -1
    return totale


while True:
    scelta = input("1 mostra, 2 o 5 conta, 4 esce. Scelta: ")
    if scelta == "4":
        break
    n = int(input("Quante regine? "))
    print("Soluzioni:", cerca([-1] * n, 0, scelta == "1"))
