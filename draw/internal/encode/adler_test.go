package encode

import (
	"bytes"
	"hash/adler32"
	"math/rand"
	"testing"
)

func TestAdlerIsTheStandardLibrarys(t *testing.T) {
	noise := make([]byte, 1<<20)
	rand.New(rand.NewSource(1)).Read(noise)
	for _, data := range [][]byte{nil, noise[:7], noise[:1281], noise, bytes.Repeat([]byte{255}, 1<<20)} {
		a := newAdler()
		a.add(data)
		a.add(data)
		if want := adler32.Checksum(bytes.Repeat(data, 2)); a.sum() != want {
			t.Errorf("%d bytes twice: got %x, want %x", len(data), a.sum(), want)
		}
	}
}
