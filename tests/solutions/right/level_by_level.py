class Solution:
    def ladderLength(self, beginWord: str, endWord: str, wordList: List[str]) -> int:
        unvisited = set(wordList)
        queue = deque([(beginWord, 1)])
        while queue:
            word, length = queue.popleft()
            if word == endWord:
                return length
            for at in range(len(word)):
                for letter in string.ascii_lowercase:
                    candidate = word[:at] + letter + word[at + 1:]
                    if candidate in unvisited:
                        unvisited.remove(candidate)
                        queue.append((candidate, length + 1))
        return 0
