package main

type Solver struct {
	buckets map[string][]string
}

func pattern(word string, at int) string { return word[:at] + "*" + word[at+1:] }

func NewSolver(words []string) *Solver {
	solver := &Solver{map[string][]string{}}
	for _, word := range words {
		for at := range word {
			solver.buckets[pattern(word, at)] = append(solver.buckets[pattern(word, at)], word)
		}
	}
	return solver
}

func (solver *Solver) Length(begin, end string) int {
	lengths := map[string]int{begin: 1}
	for queue := []string{begin}; len(queue) > 0; queue = queue[1:] {
		for at := range queue[0] {
			for _, step := range solver.buckets[pattern(queue[0], at)] {
				if step == end {
					return lengths[queue[0]] + 1
				}
				if lengths[step] == 0 {
					lengths[step] = lengths[queue[0]] + 1
					queue = append(queue, step)
				}
			}
		}
	}
	return 0
}

func main() {}
