package paint

import (
	"encoding/binary"
	"image/color"
	"math"
)

// KeyEvery is how often a reel's scene stands alone, so that a jump decodes no more than this many.
const KeyEvery = 40

// A Reel packs a run of scenes for a painter in a browser. Each piece is stored
// once, as paths, and each scene as its changes to the one before.
//
// A scene is its length, then runs until it is full: a count of new items, a
// count of items to copy, and where those start in the scene before. Each kind
// of number has a stream of zigzag varints to itself, which deflates far better.
type Reel struct {
	Paths  []string           `json:"paths"`
	Pieces []ReelPiece        `json:"pieces"`
	Tracks []*Track           `json:"tracks"`
	Kinds  []Kind             `json:"kinds"`
	Starts [][streamCount]int `json:"starts"` // in each stream, of each scene that stands alone

	dark        Theme
	streams     [streamCount][]byte
	paths       map[string]int
	pieces      map[Piece]int
	kinds       map[kindKey]int32
	lastKey     kindKey
	lastKind    int32
	now, before []record
	places      [1 << 16]int32 // in before, by a record's slot; only a hint, since it is never cleared
	scenes      int
}

const (
	runStream  = iota
	kindStream // of each new item
	xStream    // in thirds of a pixel from the item before, as sprites have phases
	yStream
	sizeStream // a box's width and height, or a crop's height
	toStream   // of a motion
	streamCount
)

// A ReelPiece is a piece's bounds, and its paths in the order of painting.
type ReelPiece struct {
	Bounds [4]int    `json:"bounds"`
	Inks   []ReelInk `json:"inks"`
}

// A ReelInk fills or strokes a path of the reel's.
type ReelInk struct {
	Path   int     `json:"path"`
	Colour string  `json:"colour"`
	Alpha  uint8   `json:"alpha"`
	Width  float64 `json:"width,omitempty"`
	Dash   float64 `json:"dash,omitempty"`
}

// A Kind is all that items share but their numbers.
type Kind struct {
	Pieces  [2]int   `json:"pieces"`          // light and dark
	Fills   []string `json:"fills,omitempty"` // the same for the colour of a box, which has no piece
	Track   int      `json:"track"`           // -1 for none
	Cropped bool     `json:"cropped,omitempty"`
}

type kindKey struct {
	piece   Piece
	colour  color.RGBA
	track   *Track
	cropped bool
}

// A record is an item in whole numbers.
type record struct{ kind, x, y, width, height, toX, toY int32 }

// slot is a hash, which is many times faster than a map's.
func (it record) slot() uint16 { return uint16(it.kind*7919 + it.x*4099 + it.y) }

// NewReel returns a reel with no scenes. It holds each piece in the dark theme too.
func NewReel(dark Theme) *Reel {
	return &Reel{dark: dark, paths: map[string]int{}, pieces: map[Piece]int{}, kinds: map[kindKey]int32{}}
}

// Streams returns the scenes so far.
func (r *Reel) Streams() [][]byte { return r.streams[:] }

// Add appends a scene.
func (r *Reel) Add(s *Scene) {
	r.now, r.before = r.before[:0], r.now
	r.scenes++
	if r.scenes%KeyEvery == 1 {
		var start [streamCount]int
		for i, stream := range r.streams {
			start[i] = len(stream)
		}
		r.before, r.Starts = r.before[:0], append(r.Starts, start)
	}
	for i := range s.items {
		r.now = append(r.now, r.record(&s.items[i]))
	}
	for i, old := range r.before {
		r.places[old.slot()] = int32(i)
	}
	r.put(runStream, len(r.now))
	for done, expected := 0, 0; done < len(r.now); {
		fresh, from, length := r.nextCopy(done, expected)
		for i := done; i < done+fresh; i++ {
			r.putItem(i)
		}
		r.put(runStream, fresh, length, from-expected)
		done, expected = done+fresh+length, from+length
	}
}

// nextCopy finds the next run of items that the scene before has too.
func (r *Reel) nextCopy(start, expected int) (fresh, from, length int) {
	const shortest = 3 // fewer are cheaper written out
	for at := start; at < len(r.now); at++ {
		from, length = int(r.places[r.now[at].slot()]), 0
		for at+length < len(r.now) && from+length < len(r.before) && r.now[at+length] == r.before[from+length] {
			length++
		}
		if length >= shortest {
			return at - start, from, length
		}
	}
	return len(r.now) - start, expected, 0
}

func (r *Reel) putItem(i int) {
	it, last := r.now[i], record{}
	if i > 0 {
		last = r.now[i-1]
	}
	r.put(kindStream, int(it.kind))
	r.put(xStream, int(it.x-last.x))
	r.put(yStream, int(it.y-last.y+last.above(r)))
	switch kind := r.Kinds[it.kind]; {
	case kind.Fills != nil:
		r.put(sizeStream, int(it.width), int(it.height))
	case kind.Cropped:
		r.put(sizeStream, int(it.height))
	}
	if r.Kinds[it.kind].Track >= 0 {
		r.put(toStream, int(it.toX), int(it.toY))
	}
}

// above returns the height of a crop. The next item is most often on that line.
func (it record) above(r *Reel) int32 {
	if r.Kinds[it.kind].Cropped {
		return it.height
	}
	return 0
}

func (r *Reel) put(stream int, numbers ...int) {
	for _, n := range numbers {
		r.streams[stream] = binary.AppendVarint(r.streams[stream], int64(n))
	}
}

func (r *Reel) record(it *item) record {
	rec := record{kind: r.kind(it), toX: int32(round(it.motion.To.X)), toY: int32(round(it.motion.To.Y))}
	if it.piece == nil {
		b := it.box.pixels(1)
		rec.x, rec.y, rec.width, rec.height = int32(b.Min.X*phases), int32(b.Min.Y), int32(b.Dx()), int32(b.Dy())
		return rec
	}
	rec.x, rec.y = int32(round(it.at.X*phases)), int32(round(it.at.Y))
	if it.cropped() {
		rec.height = rec.y - int32(round(it.box.Top))
	}
	return rec
}

func (r *Reel) kind(it *item) int32 {
	key := kindKey{it.piece, it.colour, it.motion.Track, it.cropped()}
	if key != r.lastKey { // A map's marks come by the hundred.
		r.lastKey, r.lastKind = key, r.findKind(key)
	}
	return r.lastKind
}

func (r *Reel) findKind(key kindKey) int32 {
	if n, ok := r.kinds[key]; ok {
		return n
	}
	kind := Kind{Track: r.track(key.track), Cropped: key.cropped}
	if key.piece == nil {
		kind.Fills = []string{hex(color.NRGBA(key.colour)), hex(color.NRGBA(r.dark.Fills.Of(key.colour)))}
	} else {
		kind.Pieces = [2]int{r.piece(key.piece), r.piece(r.dark.Piece(key.piece))}
	}
	r.kinds[key], r.Kinds = int32(len(r.Kinds)), append(r.Kinds, kind)
	return r.kinds[key]
}

func (r *Reel) track(t *Track) int {
	if t == nil {
		return -1
	}
	for i, known := range r.Tracks {
		if known == t {
			return i
		}
	}
	r.Tracks = append(r.Tracks, t)
	return len(r.Tracks) - 1
}

func (r *Reel) piece(p Piece) int {
	if n, ok := r.pieces[p]; ok {
		return n
	}
	b := p.Bounds().pixels(1).Inset(-2)
	r.pieces[p], r.Pieces = len(r.Pieces), append(r.Pieces, ReelPiece{[4]int{b.Min.X, b.Min.Y, b.Max.X, b.Max.Y}, []ReelInk{}})
	p.Draw(newPen(r))
	return r.pieces[p]
}

// draw makes the reel a surface, for its newest piece.
func (r *Reel) draw(p path, in ink) {
	for i := range p { // a tenth of a pixel is fine enough for a screen
		for j, q := range p[i].used() {
			p[i].points[j] = Pt(math.Round(q.X*10)/10, math.Round(q.Y*10)/10)
		}
	}
	text := p.String()
	if _, ok := r.paths[text]; !ok {
		r.paths[text], r.Paths = len(r.Paths), append(r.Paths, text)
	}
	piece := &r.Pieces[len(r.Pieces)-1]
	piece.Inks = append(piece.Inks, ReelInk{r.paths[text], hex(in.colour), in.colour.A, in.width, in.dash})
}
