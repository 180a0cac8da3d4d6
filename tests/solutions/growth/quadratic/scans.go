package main

func ladderLength(begin string, end string, words []string) int {
	visited := make([]bool, len(words))
	for level, length := []string{begin}, 1; len(level) > 0; length++ {
		var next []string
		for _, word := range level {
			if word == end {
				return length
			}
			for place, other := range words {
				differences := 0
				for at := range word {
					if word[at] != other[at] {
						differences++
					}
				}
				if differences == 1 && !visited[place] {
					visited[place] = true
					next = append(next, other)
				}
			}
		}
		level = next
	}
	return 0
}
