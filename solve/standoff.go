package solve

import "trolls/solve/internal/star"

// A standoff is two holds. One side keeps the first and is stopped by the
// second, and the other side the reverse, so each waits for the other.
type standoff [2]star.Hold

// addStandoffs rules out the commonest knot in advance. The candidates on one
// side of a standoff all cover the same tower, so at most one of both sides can
// be played: they are given an imaginary tower to share.
func (st *statement) addStandoffs(core []*candidate) {
	stopping := map[star.Hold]bool{}
	for _, c := range core {
		for _, h := range c.stopped {
			stopping[h] = true
		}
	}
	sides := map[standoff][]int32{}
	var order []standoff
	for i, c := range core {
		for _, kept := range c.kept {
			if !stopping[kept] {
				continue
			}
			for _, stopped := range c.stopped {
				key := standoff{kept, stopped}
				if sides[key] = append(sides[key], int32(i)); len(sides[key]) == 1 && kept.Tile < stopped.Tile {
					order = append(order, key)
				}
			}
		}
	}
	for _, key := range order {
		if ours, theirs := sides[key], sides[standoff{key[1], key[0]}]; st.anyApart(ours, theirs) {
			for _, i := range append(ours, theirs...) {
				st.Items[i].Covers = append(st.Items[i].Covers, int32(len(st.Idle)))
			}
			st.Idle = append(st.Idle, 0)
			st.note(firmBans)
		}
	}
}

// anyApart reports whether an item of each list could be chosen together.
func (st *statement) anyApart(ours, theirs []int32) bool {
	for _, i := range ours {
		for _, j := range theirs {
			apart := true
			for _, t := range st.Items[i].Covers {
				apart = apart && !star.Has(st.Items[j].Covers, t)
			}
			if apart {
				return true
			}
		}
	}
	return false
}
