package counting

var calls, wordsGiven int

func counters() map[string]int {
	return map[string]int{"calls": calls, " words \t given": wordsGiven}
}

func ladderLength(begin string, end string, words []string) int {
	calls++
	wordsGiven += len(words)
	left := map[string]bool{}
	for _, word := range words {
		left[word] = true
	}
	for level, length := []string{begin}, 1; len(level) > 0; length++ {
		var reached []string
		for _, word := range level {
			if word == end {
				return length
			}
			for at := range word {
				for letter := 'a'; letter <= 'z'; letter++ {
					if next := word[:at] + string(letter) + word[at+1:]; left[next] {
						delete(left, next)
						reached = append(reached, next)
					}
				}
			}
		}
		level = reached
	}
	return 0
}
