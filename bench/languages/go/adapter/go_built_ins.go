// What go.cpp makes min and max from, for a solution that has none of its own.
package main

type ladderOrdered interface {
	~int | ~int8 | ~int16 | ~int32 | ~int64 | ~uint | ~uint8 | ~uint16 | ~uint32 | ~uint64 | ~float64 | ~string
}

func ladderExtreme[T ladderOrdered](largest bool, all []T) T {
	best := all[0]
	for _, one := range all[1:] {
		if (one > best) == largest {
			best = one
		}
	}
	return best
}
