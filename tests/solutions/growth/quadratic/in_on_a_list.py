def ladderLength(begin, end, words):
    queue, visited = deque([(begin, 1)]), {begin}
    while queue:
        word, length = queue.popleft()
        if word == end:
            return length
        for at in range(len(word)):
            for letter in string.ascii_lowercase:
                candidate = word[:at] + letter + word[at + 1:]
                if candidate in words and candidate not in visited:
                    visited.add(candidate)
                    queue.append((candidate, length + 1))
    return 0
