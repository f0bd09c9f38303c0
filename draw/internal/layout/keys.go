package layout

import "trolls/draw/internal/art"

// Keys lists what must be explained of a stage's looks.
func (cv Canvas) Keys(st *Stage) (keys []Key) {
	for i := range st.columns {
		if st.columns[i].cut {
			return []Key{{art.Section{Width: 28}, cv.Words.Say("key.cut")}}
		}
	}
	return keys
}
