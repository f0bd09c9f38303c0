package encode

import "encoding/binary"

// An adler is a running Adler-32 checksum. It stands in for hash/adler32, which
// takes a byte at a time, and so a tenth as long as all of a frame's deflate.
type adler struct{ low, high uint64 }

func newAdler() adler { return adler{low: 1} }

// add takes up to a megabyte. Each product sums four bytes, with their weights, in its top 16 bits.
func (a *adler) add(data []byte) {
	const modulus, alternate = 65521, 0x00ff00ff00ff00ff
	low, high := a.low, a.high
	for ; len(data) >= 8; data = data[8:] {
		eight := binary.LittleEndian.Uint64(data)
		even, odd := eight&alternate, eight>>8&alternate
		high += 8*low + (even*0x0008000600040002+odd*0x0007000500030001)>>48
		low += (even + odd) * 0x0001000100010001 >> 48
	}
	for _, b := range data {
		low += uint64(b)
		high += low
	}
	a.low, a.high = low%modulus, high%modulus
}

func (a adler) sum() uint32 { return uint32(a.high<<16 | a.low) }
