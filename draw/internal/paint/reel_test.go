package paint

import (
	"encoding/binary"
	"math/rand"
	"reflect"
	"slices"
	"testing"
)

// unpack reads the scenes of a reel from one that stands alone, as the format's description has it.
func unpack(r *Reel, key, count int) (scenes [][]record) {
	at := r.Starts[key]
	next := func(stream int) int32 {
		n, size := binary.Varint(r.streams[stream][at[stream]:])
		at[stream] += size
		return int32(n)
	}
	var before []record
	for range count {
		var now []record
		for length, expected := int(next(runStream)), int32(0); len(now) < length; {
			fresh, copied, from := next(runStream), next(runStream), expected+next(runStream)
			for range fresh {
				var last record
				if len(now) > 0 {
					last = now[len(now)-1]
				}
				it := record{kind: next(kindStream), x: last.x + next(xStream), y: last.y + next(yStream) - last.above(r)}
				kind := r.Kinds[it.kind]
				if kind.Fills != nil {
					it.width = next(sizeStream)
				}
				if kind.Fills != nil || kind.Cropped {
					it.height = next(sizeStream)
				}
				if kind.Track >= 0 {
					it.toX, it.toY = next(toStream), next(toStream)
				}
				now = append(now, it)
			}
			now, expected = append(now, before[from:from+copied]...), from+copied
		}
		scenes, before = append(scenes, now), now
	}
	return scenes
}

func TestAReelUnpacksToItsScenes(t *testing.T) {
	const count = 2*KeyEvery + 5
	rng, reel, track := rand.New(rand.NewSource(1)), NewReel(Theme{Piece: func(p Piece) Piece { return p }}), &Track{Keys: []Key{{}}}
	s := scatter(rng, 60)
	var want [][]record
	for range count {
		cut := 1 + rng.Intn(s.Len()-3)
		s.items = slices.Replace(s.items, cut, cut+2, scatter(rng, 1).items[1:]...)
		s.Moving(track, Pt(float64(cut), -7), func() { s.Place(blob{4, cube[0]}, Pt(9, 9)) })
		reel.Add(s)
		var records []record
		for i := range s.items {
			records = append(records, reel.record(&s.items[i]))
		}
		want = append(want, records)
	}
	for key := range 3 {
		if got := unpack(reel, key, count-key*KeyEvery); !reflect.DeepEqual(got, want[key*KeyEvery:]) {
			t.Errorf("the scenes from number %d on differ", key*KeyEvery)
		}
	}
	if written := len(reel.streams[kindStream]); written > count*s.Len()/6 || len(reel.Pieces) > 15 {
		t.Errorf("%d items were written out, of %d pieces", written, len(reel.Pieces))
	}
}
