marker = input()
turn = 0
while True:
    turn += 1
    if turn == 50000:
        open(marker, "ab", 0).write(b"1")
