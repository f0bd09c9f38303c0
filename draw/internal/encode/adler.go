package encode

import "encoding/binary"

// An adler is a running Adler-32 checksum. It stands in for hash/adler32, which
// takes a byte at a time, and so a tenth as long as all of a frame's deflate.
type adler struct{ low, high uint64 }

func newAdler() adler { return adler{low: 1} }

// add takes up to a megabyte. It sums 64 bytes at a time, the even and the odd ones each in four lanes of 16 bits.
// Each product then adds up four lanes, with their weights, in its top 16 bits.
func (a *adler) add(data []byte) {
	const modulus, alternate, ones = 65521, 0x00ff00ff00ff00ff, 0x0001000100010001
	low, high := a.low, a.high
	for ; len(data) >= 64; data = data[64:] {
		var even, odd, earlier uint64
		for i := 0; i < 64; i += 16 {
			first, second := binary.LittleEndian.Uint64(data[i:64]), binary.LittleEndian.Uint64(data[i+8:64])
			earlier += even + odd
			even, odd = even+first&alternate, odd+first>>8&alternate
			earlier += even + odd
			even, odd = even+second&alternate, odd+second>>8&alternate
		}
		high += 64*low + 8*(earlier*ones>>48) + even*0x0008000600040002>>48 + odd*0x0007000500030001>>48
		low += (even + odd) * ones >> 48
	}
	for _, b := range data {
		low += uint64(b)
		high += low
	}
	a.low, a.high = low%modulus, high%modulus
}

func (a adler) sum() uint32 { return uint32(a.high<<16 | a.low) }
