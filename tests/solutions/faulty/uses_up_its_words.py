class Solver:
    def __init__(self, words):
        self.unvisited = set(words)

    def length(self, begin, end):
        queue = [(begin, 1)]
        for word, length in queue:
            if word == end:
                return length
            steps = {step for step in self.unvisited if sum(map(str.__ne__, step, word)) == 1}
            self.unvisited -= steps
            queue += [(step, length + 1) for step in sorted(steps)]
        return 0
