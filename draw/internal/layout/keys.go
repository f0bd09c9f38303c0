package layout

import "trolls/draw/internal/art"

// Keys lists what must be explained of a stage's looks.
func (cv Canvas) Keys(st *Stage) (keys []Key) {
	if st.view.Stride > 1 {
		keys = append(keys, Key{nil, cv.Words.Say("key.blocks", st.view.Stride)})
	}
	if len(st.view.Falls) > 0 {
		keys = append(keys,
			Key{art.Site{Width: 24}, cv.Words.Say("key.site")},
			Key{art.Plate{Width: 28, Height: 16, Radius: 8, Fill: art.Rust}, cv.Words.Say("key.pins")})
	}
	if closeUp := st.closeUp(); closeUp != nil {
		st = closeUp
	}
	for _, c := range st.columns {
		if c.cut {
			return append(keys, Key{art.Section{Width: 28}, cv.Words.Say("key.cut")})
		}
	}
	return keys
}
