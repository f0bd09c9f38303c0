package judge

import (
	"regexp"
	"sort"
	"strings"
)

var digits = regexp.MustCompile(`\d+`)

// groupByNotes groups the plays whose notes differ only in their numbers. Faults come first, then the commonest.
func (ps plays) groupByNotes() (groups []plays) {
	index := make(map[string]int)
	for _, p := range ps {
		if len(p.notes) == 0 {
			continue
		}
		key := string(p.verdict) + digits.ReplaceAllString(strings.Join(p.notes, "\n"), "0")
		if _, ok := index[key]; !ok {
			index[key], groups = len(groups), append(groups, nil)
		}
		groups[index[key]] = append(groups[index[key]], p)
	}
	sort.SliceStable(groups, func(i, j int) bool {
		a, b := groups[i], groups[j]
		if (a[0].verdict == fine) != (b[0].verdict == fine) {
			return b[0].verdict == fine
		}
		return len(a) > len(b)
	})
	return groups
}
