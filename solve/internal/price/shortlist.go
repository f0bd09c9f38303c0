package price

import (
	"context"
	"sort"

	"trolls/solve/internal/pick"
	"trolls/solve/internal/star"
)

// A Ranked is a star with a number to sort it by, lowest first.
type Ranked struct {
	star.Star
	Rank int64
}

// sortRanked sorts in a total order, so that every Go release agrees on it.
func sortRanked(list []Ranked) {
	sort.Slice(list, func(i, j int) bool {
		a, b := &list[i], &list[j]
		switch {
		case a.Rank != b.Rank:
			return a.Rank < b.Rank
		case a.Centre != b.Centre:
			return a.Centre < b.Centre
		case a.Leaves != b.Leaves:
			return a.Leaves < b.Leaves
		}
		return b.Rebuilt && !a.Rebuilt
	})
}

// A shortlist keeps the lowest ranks of a stream, the earliest among equals.
type shortlist struct {
	stars []Ranked
	size  int
	bar   int64 // every star turned away ranks at least this
}

func (l *shortlist) offer(s star.Star, rank int64) {
	if rank >= l.bar {
		return
	}
	if l.stars = append(l.stars, Ranked{s, rank}); len(l.stars) >= 2*l.size {
		l.trim()
	}
}

func (l *shortlist) trim() {
	if len(l.stars) <= l.size {
		return
	}
	ranks := make([]int64, len(l.stars))
	for i, s := range l.stars {
		ranks[i] = s.Rank
	}
	l.bar = pick.Nth(ranks, l.size)
	ties := l.size
	for _, rank := range ranks[:l.size] {
		if rank < l.bar {
			ties--
		}
	}
	kept := l.stars[:0]
	for _, s := range l.stars {
		if s.Rank == l.bar {
			ties--
		}
		if s.Rank < l.bar || s.Rank == l.bar && ties >= 0 {
			kept = append(kept, s)
		}
	}
	l.stars = kept
}

// Richest returns at most count stars, those that gain most per move, best first.
func Richest(ctx context.Context, f *star.Field, budget int32, count int) []star.Star {
	list := shortlist{size: count, bar: -star.Unit}
	sieve := star.Sieve{Budget: budget, Price: star.Unit}
	f.Scan(ctx, &sieve, func(s star.Star) {
		list.offer(s, -star.Unit*int64(s.Gain)/int64(s.Cost))
		sieve.Price = -list.bar
	})
	list.trim()
	sortRanked(list.stars)
	return plain(list.stars)
}

func plain(list []Ranked) []star.Star {
	stars := make([]star.Star, len(list))
	for i, s := range list {
		stars[i] = s.Star
	}
	return stars
}
