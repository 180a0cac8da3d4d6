def patterns(word):
    return [word[:at] + "*" + word[at + 1:] for at in range(len(word))]


class Solver:
    def __init__(self, words):
        self.buckets = defaultdict(list)
        for word in words:
            for pattern in patterns(word):
                self.buckets[pattern].append(word)

    def length(self, begin, end):
        lengths = {begin: 1}
        queue = [begin]
        for word in queue:
            for pattern in patterns(word):
                for step in self.buckets.get(pattern, ()):
                    if step == end:
                        return lengths[word] + 1
                    if step not in lengths:
                        lengths[step] = lengths[word] + 1
                        queue.append(step)
        return 0
