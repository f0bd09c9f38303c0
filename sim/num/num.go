// Package num has the small arithmetic that Go 1.20, the last Go for Windows 7, lacks.
package num

type number interface {
	~int | ~int32 | ~int64 | ~float64
}

// Min returns the smaller of a and b.
func Min[N number](a, b N) N {
	if a < b {
		return a
	}
	return b
}

// Max returns the larger of a and b. If a is NaN, it returns b.
func Max[N number](a, b N) N {
	if a > b {
		return a
	}
	return b
}

// Clamp returns the value from low to high that is nearest to x. If high is below low, or x is NaN, it returns low.
func Clamp[N number](x, low, high N) N { return Max(Min(high, x), low) }

// Abs returns x without its sign.
func Abs[N number](x N) N { return Max(x, -x) }

// Mix scatters the bits of x, as SplitMix64 does.
func Mix(x uint64) uint64 {
	x *= 0x9e3779b97f4a7c15
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}
