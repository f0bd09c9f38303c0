package sim

import (
	"reflect"
	"testing"
)

func TestACollapseCountsAllItsMoves(t *testing.T) {
	r := mustReplay(t, "6 2  9 5  1 3", "take 0 0\ntake 0 0\nput 1 0\ntake 0 0\ntake 0 0\ntake 1 1\n")
	want := []Collapse{
		{Towers: []Tile{{0, 0}, {0, 1}}, Height: 5, Moves: []int{1, 2, 4, 5}, Points: 14},
		{Towers: []Tile{{1, 1}, {1, 0}}, Height: 2, Moves: []int{3, 6}, Points: 4},
	}
	if got := r.Collapses(); !reflect.DeepEqual(got, want) {
		t.Fatalf("got %+v, want %+v", got, want)
	}
	if c, ok := r.CollapseOf(3); !ok || c.At() != 6 || c.Rate() != 2 || c.Place() != (Tile{1, 1}) {
		t.Errorf("move 3 serves %+v, %v", c, ok)
	}
	if got := Richest([]Collapse{want[1], want[0]}, 1); !reflect.DeepEqual(got, want[:1]) {
		t.Errorf("the richest is %+v", got)
	}
}

func TestABoardIsClearedOnlyIfItStaysEmpty(t *testing.T) {
	for moves, want := range map[string]int{
		"take 0 0\n": -1,
		"take 0 0\ntake 0 0\ntake 0 0\ntake 0 0\n": 2,
		"take 0 0\ntake 0 0\nput 0 0\n":            -1,
		"take 0 0\ntake 0 0\nput 0 0\ntake 0 0\n":  4,
	} {
		if got, ok := mustReplay(t, "4 1 2", moves).Cleared(); ok != (want >= 0) || ok && got != want {
			t.Errorf("%q: cleared at %d, %v; want %d", moves, got, ok, want)
		}
	}
}

func TestBounds(t *testing.T) {
	for _, c := range []struct {
		bounds          Bounds
		optimal, faulty bool
	}{
		{Bounds{7, 7, true}, true, false},
		{Bounds{6, 7, true}, false, false},
		{Bounds{8, 7, true}, false, true},
		{Bounds{0, 0, false}, false, false},
	} {
		if c.bounds.Optimal() != c.optimal || (c.bounds.Check() != nil) != c.faulty {
			t.Errorf("%+v: optimal %v, error %v", c.bounds, c.bounds.Optimal(), c.bounds.Check())
		}
	}
}
