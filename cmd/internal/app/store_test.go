package app

import (
	"slices"
	"testing"
)

func newShelf(t *testing.T) (s shelf, contents func() []int) {
	r := start(t)
	s = shelf{r.store, "numbers"}
	return s, func() (all []int) {
		for _, e := range s.list() {
			var n int
			must(s.load(e.key, &n))
			all = append(all, n)
		}
		return all
	}
}

func TestTwoEditorsThatGoOnFromOneEntryKeepOneEach(t *testing.T) {
	s, contents := newShelf(t)
	shared := must(s.save("a", 1, ""))
	mine := must(s.save("b", 2, shared))
	must(s.save("c", 3, shared))
	must(s.save("d", 4, mine))
	expect(t, "the shelf", contents(), []int{4, 3})
}

func TestEntriesKeepTheirOrderEvenIfTheClockWasSetBack(t *testing.T) {
	s, contents := newShelf(t)
	expect(t, "the save", s.store.Save(s.name, "9000000000000000000-a", []byte("7")), nil)
	for i := range 4 {
		must(s.save("a", i, ""))
	}
	expect(t, "the shelf", contents(), []int{3, 2, 1, 0, 7})
}

func TestAKeyFromAPageReachesOnlyOurOwnEntries(t *testing.T) {
	s, _ := newShelf(t)
	expect(t, "the save", s.store.Save(s.name, "../other", []byte("7")), nil)
	must(s.save("a", 1, "../other"))
	s.discard("../other")
	_, err := s.load("../other", new(int))
	expect(t, "loaded, and still there", []bool{err == nil, slices.Contains(s.store.Keys(s.name), "../other")}, []bool{false, true})
}
