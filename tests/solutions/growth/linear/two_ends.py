def ladderLength(begin, end, words):
    unvisited = set(words) - {begin}
    if end not in unvisited:
        return 0
    unvisited.remove(end)
    near, far, length = {begin}, {end}, 1
    while near:
        length += 1
        reached = {word[:at] + letter + word[at + 1:]
                   for word in near for at in range(len(word)) for letter in string.ascii_lowercase}
        if reached & far:
            return length
        reached &= unvisited
        unvisited -= reached
        near, far = sorted((reached, far), key=len)
    return 0
