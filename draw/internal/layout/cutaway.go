package layout

import (
	"math"

	"trolls/draw/internal/art"
)

// farthestInTheWay is how many tiles ahead the tallest tower can stand, and still reach another's foot.
const farthestInTheWay = 2

// cutAway lowers each plain tower that would hide a marked one, a fresh gap, or the number of another cut tower.
// It clears the view down to the marked tower's foot, whatever its height, so the cuts stay as they are while it grows.
func (st *Stage) cutAway() {
	depth := st.tower * art.Slope // of a tower's top
	// A tower that would lose only a sliver hides too little to be worth a cut.
	sliver := math.Max(st.step/10, st.cube/4)
	for _, c := range st.columns {
		for ahead := 1; ahead <= farthestInTheWay; ahead++ {
			lower := 2 * float64(ahead) * st.step // how much lower on the page a foot straight ahead is
			switch {
			case c.marked() || c.Remains == Gap:
				// The towers on either side of the line of sight overlap an edge, from the same height up.
				st.cutDown(c, ahead, ahead, lower-depth, sliver)
				st.cutDown(c, ahead, ahead-1, lower-depth, sliver)
				st.cutDown(c, ahead-1, ahead, lower-depth, sliver)
			case c.cut:
				st.cutDown(c, ahead, ahead, c.rise+lower-depth/2-st.numbers.capHeight()/2-2, 0)
			}
		}
	}
}

// cutDown cuts the plain tower so many rows and columns ahead of another to a rise, if it is more than a sliver above that.
func (st *Stage) cutDown(behind *column, rows, cols int, rise, sliver float64) {
	if c := st.ahead(behind, rows, cols); c != nil && !c.marked() && c.rise > rise+sliver {
		c.rise, c.cut = math.Floor(rise), true
	}
}
