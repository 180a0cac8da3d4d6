def logged(function):
    return lambda *arguments: print(arguments) or function(*arguments)


class Solution(object):
    @logged
    def ladderLength(self, beginWord, endWord, wordList):
        """
        :type wordList: List[str]
        """
        self.unvisited = set(wordList) - {beginWord}
        length = self.descend({beginWord}, endWord)
        return 0 if length == inf else length

    def descend(self, level, endWord):
        if not level or endWord in level:
            return 1 if level else float("inf")
        below = self.unvisited & {word[:at] + letter + word[at + 1:] for word in level
                                  for at in range(len(word)) for letter in ascii_lowercase}
        self.unvisited -= below
        return 1 + self.descend(below, endWord)
