package star

import (
	"context"
	"sort"

	"trolls/sim/list"
	"trolls/solve/internal/pick"
)

// A Ranked is a star with a number to sort it by, lowest first.
type Ranked struct {
	Star
	Rank int64
}

// Sort sorts by rank, in a total order, so that every Go release agrees on it. It returns the same list.
func Sort(stars []Ranked) []Ranked {
	sort.Slice(stars, func(i, j int) bool {
		a, b := &stars[i], &stars[j]
		switch {
		case a.Rank != b.Rank:
			return a.Rank < b.Rank
		case a.Centre != b.Centre:
			return a.Centre < b.Centre
		case a.Leaves != b.Leaves:
			return a.Leaves < b.Leaves
		case a.Flood != b.Flood:
			return a.Flood < b.Flood
		case a.Spared != b.Spared:
			return a.Spared < b.Spared
		}
		return b.Rebuilt && !a.Rebuilt
	})
	return stars
}

// A Shortlist keeps the lowest ranks of a stream, the earliest among equals.
type Shortlist struct {
	Size   int
	Cutoff int64 // every star turned away ranks at least this

	stars []Ranked
}

// Add keeps a star if it ranks below the cutoff, which falls as the list fills.
func (l *Shortlist) Add(s Star, rank int64) {
	if rank >= l.Cutoff {
		return
	}
	l.stars = append(l.stars, Ranked{s, rank})
	if len(l.stars) >= 2*l.Size {
		l.Trim()
	}
}

// Trim cuts the list to its size, and returns it in the order of the stream.
func (l *Shortlist) Trim() []Ranked {
	if len(l.stars) > l.Size {
		l.stars, l.Cutoff = pick.Lowest(l.stars, l.Size, make([]int64, len(l.stars)), func(s *Ranked) int64 { return s.Rank })
	}
	return l.stars
}

// Richest returns at most count stars, those that gain most per move, best first.
func (f *Field) Richest(ctx context.Context, budget int32, count int) []Star {
	richest := Shortlist{Size: count, Cutoff: -Unit}
	sieve := Sieve{Budget: budget, Price: Unit}
	f.Scan(ctx, &sieve, func(s Star) {
		richest.Add(s, -Unit*int64(s.Gain)/int64(s.Cost))
		sieve.Price = -richest.Cutoff
	})
	return Stars(Sort(richest.Trim()))
}

// Stars returns some stars without their ranks.
func Stars(ranked []Ranked) []Star {
	return list.Map(ranked, func(s Ranked) Star { return s.Star })
}
