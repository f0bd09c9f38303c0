package app

// mostRecent bounds the games, and the replays, that are open, since a large board takes many megabytes.
const mostRecent = 3

// An opened thing is a game or a replay that is in memory.
type opened struct {
	id      string
	unsaved error // why the store refused it; it must then stay in memory
}

func (o *opened) state() *opened { return o }

// A recent list holds what is open, the most recently used last.
type recent[T interface{ state() *opened }] []T

// remove takes out what has an id, if it is there.
func (r *recent[T]) remove(id string) (thing T, found bool) {
	for i, held := range *r {
		if held.state().id == id {
			*r = append((*r)[:i:i], (*r)[i+1:]...)
			return held, true
		}
	}
	return thing, false
}

// get returns what has an id, and opens it if it is not held.
func (r *recent[T]) get(id string, open func() (T, error)) (thing T, err error) {
	thing, found := r.remove(id)
	if !found {
		thing, err = open()
	}
	if err != nil {
		return thing, err
	}
	earlier := *r
	*r = nil
	for i, other := range earlier {
		if len(earlier)-i < mostRecent || other.state().unsaved != nil {
			*r = append(*r, other)
		}
	}
	*r = append(*r, thing)
	return thing, nil
}
