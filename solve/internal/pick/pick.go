// Package pick finds the lowest of a list without sorting it.
package pick

// Lowest keeps, in place and in order, the n items of lowest rank, the earliest among equals. There must be
// more than n. It also returns the lowest rank that it turned away. ranks is scratch, as long as the list.
func Lowest[T any](list []T, n int, ranks []int64, rank func(*T) int64) (kept []T, cutoff int64) {
	for i := range list {
		ranks[i] = rank(&list[i])
	}
	cutoff, ties := Nth(ranks, n), n
	for _, r := range ranks[:n] {
		if r < cutoff {
			ties--
		}
	}
	kept = list[:0]
	for i := range list {
		r := rank(&list[i])
		if r == cutoff {
			ties--
		}
		if r < cutoff || r == cutoff && ties >= 0 {
			kept = append(kept, list[i])
		}
	}
	return kept, cutoff
}

// Nth returns the value that would be list[n] if the list were sorted, and
// reorders the list so that nothing before n is higher.
func Nth(list []int64, n int) int64 {
	for low, high := 0, len(list)-1; low < high; {
		pivot, i, j := list[n], low, high
		for i <= j {
			for list[i] < pivot {
				i++
			}
			for list[j] > pivot {
				j--
			}
			if i <= j {
				list[i], list[j] = list[j], list[i]
				i, j = i+1, j-1
			}
		}
		if j < n {
			low = i
		}
		if n < i {
			high = j
		}
	}
	return list[n]
}
