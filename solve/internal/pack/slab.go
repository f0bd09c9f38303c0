package pack

// A slab hands out short slices from long ones, since allocating each on its
// own took a fifth of the search's time.
type slab[T any] struct {
	free []T
	size int // of the last long slice; they grow so that small problems stay cheap
}

const maxSlab = 2048

func (s *slab[T]) take(n int) []T {
	if n > len(s.free) {
		if s.size < maxSlab {
			s.size = 2*s.size + 32
		}
		s.free = make([]T, s.size+n)
	}
	list := s.free[:n:n]
	s.free = s.free[n:]
	return list
}

func (s *slab[T]) copyOf(list []T) []T { return append(s.take(len(list))[:0], list...) }
