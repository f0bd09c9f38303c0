// Package pick finds the n-th lowest of a list without sorting it.
package pick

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
