calls = 0
words_given = 0


def counters():
    return {"calls": calls, " words \t given": words_given}


def ladderLength(begin, end, words):
    global calls, words_given
    calls += 1
    words_given += len(words)
    left, level, length = set(words) - {begin}, [begin], 1
    while level and end not in level:
        level = [word[:at] + letter + word[at + 1:] for word in level for at in range(len(word))
                 for letter in "abcdefghijklmnopqrstuvwxyz"]
        level = left.intersection(level)
        left -= level
        length += 1
    return length if level else 0
