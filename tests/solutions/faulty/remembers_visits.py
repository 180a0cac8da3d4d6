class Solution:
    visited = set()  # One set for the class, so every call shares it.

    def ladderLength(self, beginWord, endWord, wordList):
        queue = [(beginWord, 1)]
        for word, length in queue:
            if word == endWord:
                return length
            for other in wordList:
                if other not in self.visited and sum(map(str.__ne__, word, other)) == 1:
                    self.visited.add(other)
                    queue.append((other, length + 1))
        return 0
