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
		ties -= oneIf(r < cutoff)
	}
	count := 0
	for i := range list {
		r := rank(&list[i])
		if r == cutoff && ties > 0 {
			r, ties = r-1, ties-1
		}
		list[count] = list[i]
		count += oneIf(r < cutoff)
	}
	return list[:n], cutoff
}

// Nth returns the value that would be list[n] if the list were sorted, and
// reorders the list so that nothing before n is higher. No value may be math.MinInt64.
func Nth(list []int64, n int) int64 {
	for {
		pivot := list[n]
		below := partition(list, pivot-1)
		if n < below {
			list = list[:below]
			continue
		}
		done := below + partition(list[below:], pivot)
		if n < done {
			return pivot
		}
		list, n = list[done:], n-done
	}
}

// partition moves the values up to a limit to the front, and counts them.
// It swaps every value, since a branch that the processor cannot predict costs more.
func partition(list []int64, limit int64) (count int) {
	for i, value := range list {
		list[i], list[count] = list[count], value
		count += oneIf(value <= limit)
	}
	return count
}

// oneIf compiles to no branch.
func oneIf(holds bool) int {
	if holds {
		return 1
	}
	return 0
}
