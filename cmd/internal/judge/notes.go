package judge

import (
	"regexp"
	"sort"
	"strings"
)

// A remark is the notes of one run, and the boards on which a program earned the same.
type remark struct {
	result // the first
	boards []string
}

var digits = regexp.MustCompile(`\d+`)

// remarks groups a program's notes that differ only in their numbers. Faults come first, then the commonest.
func (p standing) remarks() []remark {
	var remarks []remark
	index := make(map[string]int)
	for _, result := range p.Results {
		if len(result.Notes) == 0 {
			continue
		}
		key := string(result.Verdict) + digits.ReplaceAllString(strings.Join(result.Notes, "\n"), "0")
		if _, ok := index[key]; !ok {
			index[key], remarks = len(remarks), append(remarks, remark{result: result})
		}
		remarks[index[key]].boards = append(remarks[index[key]].boards, result.Board)
	}
	sort.SliceStable(remarks, func(i, j int) bool {
		a, b := remarks[i], remarks[j]
		if (a.Verdict == fine) != (b.Verdict == fine) {
			return b.Verdict == fine
		}
		return len(a.boards) > len(b.boards)
	})
	return remarks
}

// where names the board whose notes are shown, and counts the others.
func (m remark) where() string {
	if len(m.boards) == 1 {
		return m.Board
	}
	return m.Board + ", and likewise on " + count(len(m.boards)-1, "more board", "more boards")
}
