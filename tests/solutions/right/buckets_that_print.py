def ladderLength(start, goal, words):
    words.append(start)
    buckets = collections.defaultdict(list)
    while words:
        word = words.pop()
        for at in xrange(len(word)):
            buckets[word[:at], word[at + 1:]].append(word)
    heap, done = [(1, start)], set()
    while heap:
        length, word = heapq.heappop(heap)
        print("visiting", word)
        if word == goal:
            return length
        if word not in done:
            done.add(word)
            for at in xrange(len(word)):
                for other in buckets.pop((word[:at], word[at + 1:]), []):
                    heappush(heap, (length + 1, other))
    return 0


print(ladderLength("hit", "hot", ["hot"]))
print(ladderLength(input(), input(), input().split()))
