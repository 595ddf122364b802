import threading


def conta(messe):
    if len(messe) == 6:
        return 1
    sicure = [c for c in range(6) if all(abs(c - q) not in (0, len(messe) - r) for r, q in enumerate(messe))]
    return sum(conta(messe + [c]) for c in sicure)


lavoro = threading.Thread(target=lambda: print("Soluzioni:", conta([])))
lavoro.start()
lavoro.join()
