package star

import (
	"context"

	"trolls/sim/num"
)

// rivals is the most centres whose stars can share a tower with one star, floods aside.
const rivals = 13

// A focus is the part of a board that a search looks at. The rest is dull ground.
type focus struct {
	inFocus []bool // by tile, or nil for the whole board
	centres []Tile // the same, in reading order
	// Dull is the most that a star outside the focus gains a move, in Units, or 0 if there is no such star.
	Dull int64
}

// Focus narrows all later scans to where the points are.
//
// It ranks each centre by its richest star, and goes down that list until it has met count stars
// that share no tower. The centres of those stay, and so does every centre that is richer than the
// last, so a crowded patch stays whole whatever its shape. A proof needs the next best too. They stay
// until the list ends or more than count are tied, as so many ties would only tangle a packing.
func (f *Field) Focus(ctx context.Context, budget int32, count int) {
	ranked := f.richestCentres(ctx, budget, rivals*count)
	apart := f.apart(ranked, count)
	f.Dull = mostRebuilt
	if len(apart) == count || len(ranked) == rivals*count {
		f.Dull = num.Max(f.Dull, -apart[len(apart)-1].Rank)
	}
	f.inFocus = make([]bool, len(f.Heights))
	for i, s := range ranked {
		tied := i+count < len(ranked) && ranked[i+count].Rank == s.Rank
		if tied && -s.Rank <= f.Dull {
			break
		}
		f.inFocus[s.Centre] = true
	}
	for _, s := range apart {
		f.inFocus[s.Centre] = true
	}
	for t, stays := range f.inFocus {
		if stays {
			f.centres = append(f.centres, Tile(t))
		}
	}
}

// Tiles counts the centres that a scan looks at.
func (f *Field) Tiles() int {
	if f.inFocus == nil {
		return f.Size() * f.Size()
	}
	return len(f.centres)
}

// eachInFocus is Each for the centres of the focus.
func (f *Field) eachInFocus(ctx context.Context, visit func(Tile)) bool {
	if f.inFocus == nil {
		return f.Each(ctx, visit)
	}
	for _, t := range f.centres {
		visit(t)
	}
	return ctx.Err() == nil
}

// ScanDull is Scan for the centres outside the focus.
func (f *Field) ScanDull(ctx context.Context, sieve *Sieve, visit func(Star)) bool {
	return f.inFocus == nil || f.Each(ctx, func(t Tile) {
		if !f.inFocus[t] {
			f.ScanAt(t, sieve, visit)
		}
	})
}

// Apart returns at most count rich stars that share no tower, best first.
func (f *Field) Apart(ctx context.Context, budget int32, count int) []Star {
	return Stars(f.apart(f.richestCentres(ctx, budget, rivals*count), count))
}

// richestCentres returns the richest star of each of count centres at most, best first. A rank is minus a rate.
// It passes over rebuilt stars, which can seldom be played at once.
func (f *Field) richestCentres(ctx context.Context, budget int32, count int) []Ranked {
	list := Shortlist{Size: count, Cutoff: -Unit}
	sieve := Sieve{Budget: budget}
	var best Star
	keep := func(s Star) {
		if !s.Rebuilt || s.Flood != 0 {
			best = s
			sieve.Price = (Unit*int64(s.Gain)-1)/int64(s.Cost) + 1 // rounded up, so that a tie does not pass
		}
	}
	f.eachInFocus(ctx, func(t Tile) {
		sieve.Price = -list.Cutoff
		f.ScanAt(t, &sieve, keep)
		list.Add(best, -sieve.Price)
	})
	return Sort(list.Trim())
}

// apart returns the first stars of a list that share no tower with an earlier one of them, up to count.
func (f *Field) apart(ranked []Ranked, count int) (stars []Ranked) {
	taken := make([]bool, len(f.Heights))
	var towers []Tile
	for _, s := range ranked {
		towers = f.Towers(towers[:0], s.Star)
		free := len(stars) < count
		for _, t := range towers {
			free = free && !taken[t]
		}
		if !free {
			continue
		}
		stars = append(stars, s)
		for _, t := range towers {
			taken[t] = true
		}
	}
	return stars
}
