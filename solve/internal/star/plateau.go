package star

import "trolls/sim/num"

// MaxPlateau is the most towers in a plateau whose floods a scan lists. Beyond
// it, looking them up would take longer than the rest of the search.
const MaxPlateau = 64

// plateaus numbers the plateaus of a board: joined towers that start level.
// A contest board has none, and then all of these are empty.
type plateaus struct {
	number  []int32 // by tile; 0 for a tower on its own
	first   []int32 // members[first[n]:first[n+1]] are plateau n
	members []Tile
	cubes   []int32 // of each plateau, as far as MaxPlateau towers
	// LargestPlateau is the most towers in any plateau, or 0 if there is none.
	LargestPlateau int
}

func (f *Field) findPlateaus() {
	for i, h := range f.Heights {
		t := Tile(i)
		// The first tower of a plateau has a level neighbour to its right or below.
		if h == 0 || h != f.Heights[t+1] && h != f.Heights[t+f.steps[3]] {
			continue
		}
		if f.number == nil {
			f.number, f.first, f.cubes = make([]int32, len(f.Heights)), []int32{0, 0}, []int32{0}
		}
		if f.number[t] == 0 {
			f.addPlateau(t)
		}
	}
}

func (f *Field) addPlateau(t Tile) {
	n, start := int32(len(f.first)-1), len(f.members)
	f.members = f.Joined(f.Heights, t, f.members)
	for _, u := range f.members[start:] {
		f.number[u] = n
	}
	f.first = append(f.first, int32(len(f.members)))
	size := len(f.members) - start
	f.cubes = append(f.cubes, f.Heights[t]*num.Min(int32(size), MaxPlateau))
	f.LargestPlateau = num.Max(f.LargestPlateau, size)
}

// LevelTowers counts the towers that are in plateaus.
func (f *Field) LevelTowers() int { return len(f.members) }

// Plateau returns the towers of the plateau on t, always in the same order, or
// nothing if t has no level neighbour.
func (f *Field) Plateau(t Tile) []Tile {
	if f.number == nil {
		return nil
	}
	n := f.number[t]
	return f.members[f.first[n]:f.first[n+1]]
}

// Floodable reports whether a flood can fell the tower on t where it stands: it is
// in a plateau, or shares a neighbouring tile with a plateau of its own height.
func (f *Field) Floodable(t Tile) bool {
	if f.number == nil {
		return false
	}
	for _, centre := range f.Around(t) {
		for _, u := range f.Around(centre) {
			if 0 <= u && int(u) < len(f.number) && f.number[u] != 0 && f.Heights[u] == f.Heights[t] {
				return true
			}
		}
	}
	return false
}
