class Solution:
    def ladderLength(self, beginWord, endWord, wordList):
        wordList.add(endWord)
        level, length = {beginWord}, 1
        while level and endWord not in level:
            wordList -= level
            level = wordList & {word[:at] + chr(code) + word[at + 1:] for word in level
                                for at in range(len(word)) for code in range(97, 123)}
            length += 1
        return length if level else 0
