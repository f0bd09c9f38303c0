// Package list has the plain work on slices that Go 1.20, the last Go for Windows 7, lacks.
package list

import (
	"sort"

	"trolls/sim/num"
)

// Clone returns a copy, or nil for an empty list.
func Clone[T any](list []T) []T { return append([]T(nil), list...) }

// Concat returns some lists one after another, in new memory.
func Concat[T any](lists ...[]T) (all []T) {
	for _, list := range lists {
		all = append(all, list...)
	}
	return all
}

// Map returns what each item becomes. It never returns nil, so that JSON has [] for an empty list.
func Map[T, U any](list []T, change func(T) U) []U {
	changed := make([]U, len(list))
	for i, item := range list {
		changed[i] = change(item)
	}
	return changed
}

// Filter returns the items that pass a test.
func Filter[T any](list []T, keep func(T) bool) (kept []T) {
	for _, item := range list {
		if keep(item) {
			kept = append(kept, item)
		}
	}
	return kept
}

// GroupBy gathers the items that have the same key, in the order in which the keys first come.
func GroupBy[T any, K comparable](list []T, key func(T) K) (groups [][]T) {
	index := make(map[K]int)
	for _, item := range list {
		k := key(item)
		i, known := index[k]
		if !known {
			i = len(groups)
			index[k] = i
			groups = append(groups, nil)
		}
		groups[i] = append(groups[i], item)
	}
	return groups
}

// Unique returns each item once, in the order in which they first come.
func Unique[T comparable](list []T) []T {
	return Map(GroupBy(list, func(item T) T { return item }), func(same []T) T { return same[0] })
}

// SortedBy returns a copy in rising order of a key. Equal items keep their order.
func SortedBy[T any, K ~int | ~int64 | ~float64 | ~string](list []T, key func(T) K) []T {
	sorted := append([]T{}, list...)
	sort.SliceStable(sorted, func(i, j int) bool { return key(sorted[i]) < key(sorted[j]) })
	return sorted
}

// First returns so many items, or all that there are.
func First[T any](list []T, most int) []T { return list[:num.Min(len(list), most)] }

// Index returns the place of the first item that passes a test, or -1.
func Index[T any](list []T, test func(T) bool) int {
	for i, item := range list {
		if test(item) {
			return i
		}
	}
	return -1
}

// Contains reports whether an item is in the list.
func Contains[T comparable](list []T, item T) bool {
	return Index(list, func(other T) bool { return other == item }) >= 0
}

// Sum adds up a number of each item.
func Sum[T any, N ~int | ~int64 | ~float64](list []T, number func(T) N) (sum N) {
	for _, item := range list {
		sum += number(item)
	}
	return sum
}
