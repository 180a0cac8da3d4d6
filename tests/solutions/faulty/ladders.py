"""Solutions that return ladders, each one slip away from right. --entry chooses one."""


def neighbours(word, words):
    return [step for at in range(len(word)) for letter in string.ascii_lowercase
            if (step := word[:at] + letter + word[at + 1:]) != word and step in words]


def search(begin, end, words, slip=None):
    """Returns all shortest ladders."""
    unvisited, level = set(words) - {begin}, [[begin]]
    if slip == "unlisted end":
        unvisited.add(end)
    while level and (slip != "depth 60" or len(level[0]) < 60):
        found = [ladder for ladder in level if ladder[-1] == end]
        longer = []
        for ladder in level:
            for step in neighbours(ladder[-1], unvisited):
                longer.append(ladder + [step])
                if slip == "marks at once":
                    unvisited.remove(step)
        if found:
            extra = [ladder for ladder in longer if ladder[-1] == end]
            return found + extra
        unvisited -= {ladder[-1] for ladder in longer} - {end if slip == "goes on" else None}
        level = longer
    return []


def first(begin, end, words, slip="marks at once"):
    return next(iter(search(begin, end, words, slip)), [])


def depth_first(begin, end, words):
    unvisited, stack = set(words) - {begin}, [[begin]]
    while stack and stack[-1][-1] != end:
        ladder = stack.pop()
        steps = neighbours(ladder[-1], unvisited)
        unvisited -= set(steps)
        stack += [ladder + [step] for step in steps]
    return stack[-1] if stack else []


def one_right(begin, end, words):
    return tuple(first(begin, end, words)) or None


def one_backwards(begin, end, words):
    return first(begin, end, words)[::-1]


def one_without_its_begin(begin, end, words):
    return first(begin, end, words)[1:]


def one_without_its_end(begin, end, words):
    return first(begin, end, words)[:-1]


def one_depth_first(begin, end, words):
    return depth_first(begin, end, words)


def one_to_an_unlisted_end(begin, end, words):
    return first(begin, end, words + [end])


def one_with_the_meeting_word_twice(begin, end, words):
    ladder = first(begin, end, words)
    return ladder[:4] + ladder[3:] if len(ladder) > 4 else ladder


def one_with_its_middle_sorted(begin, end, words):
    ladder = first(begin, end, words)
    return ladder[:1] + sorted(ladder[1:-1]) + ladder[1:][-1:]


def one_straight_through_unlisted_words(begin, end, words):
    ladder = first(begin, end, words)
    straight = list(dict.fromkeys(end[:at] + begin[at:] for at in range(len(end) + 1)))
    return straight if len(straight) == len(ladder) else ladder


def one_that_is_its_begin_for_none(begin, end, words):
    return first(begin, end, words) or [begin]


def one_of_at_most_60_words(begin, end, words):
    ladder = first(begin, end, words)
    return ladder if len(ladder) <= 60 else []


def distances(start, words):
    found, todo = {start: 0}, [start]
    for word in todo:
        for step in neighbours(word, words):
            if step not in found:
                found[step] = found[word] + 1
                todo.append(step)
    return found


def all_right(begin, end, words):
    from_begin, from_end = distances(begin, set(words)), distances(end, set(words))
    on_the_way = [word for word in words if word in from_begin and word in from_end
                  and from_begin[word] + from_end[word] == from_begin.get(end)]
    return search(begin, end, on_the_way)[::-1]


def all_with_one_parent(begin, end, words):
    return search(begin, end, words, "marks at once")


def all_but_the_last(begin, end, words):
    ladders = search(begin, end, words)
    return ladders[:-1] or ladders


def all_of_the_first_100(begin, end, words):
    return search(begin, end, words)[:100]


def all_twice_if_the_begin_is_listed(begin, end, words):
    return search(begin, end, words) * (1 + (begin in words[1:]))


def all_and_the_next_longer(begin, end, words):
    return search(begin, end, words, "goes on")


def all_backwards(begin, end, words):
    return [ladder[::-1] for ladder in search(begin, end, words)]


def all_to_an_unlisted_end(begin, end, words):
    return search(begin, end, words, "unlisted end")


def all_of_under_60_words(begin, end, words):
    return search(begin, end, words, "depth 60")


def all_one_empty_ladder_for_none(begin, end, words):
    return search(begin, end, words) or [[]]


def all_one_for_each_last_step(begin, end, words):
    return list({ladder[-2]: ladder for ladder in search(begin, end, words)}.values())
