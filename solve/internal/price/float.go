package price

import (
	"math"

	"trolls/sim/num"
)

// The standard Exp and Log differ between processors in their last bits, and
// so do fused multiply-adds. These use only operations that IEEE 754 fixes,
// and every product that feeds a sum goes through mul.

// mul rounds the product, which forbids the compiler to fuse it into a sum.
func mul(a, b float64) float64 { return float64(a * b) }

// expRange bounds the exponents, so that sums and short products stay normal.
const expRange = 60

// exp returns e^x to seven digits, with x held within ±expRange.
func exp(x float64) float64 {
	x = num.Clamp(x, -expRange, expRange)
	twos := math.Floor(mul(x, math.Log2E) + 0.5)
	r := x - mul(twos, math.Ln2)
	sum := 1.0 / 720
	for _, c := range [...]float64{1.0 / 120, 1.0 / 24, 1.0 / 6, 0.5, 1, 1} {
		sum = c + mul(sum, r)
	}
	return mul(sum, math.Float64frombits(uint64(1023+int(twos))<<52))
}

// log returns ln x to seven digits, for x > 0.
func log(x float64) float64 {
	fraction, twos := math.Frexp(x)
	if fraction < math.Sqrt2/2 {
		fraction, twos = mul(fraction, 2), twos-1
	}
	r := (fraction - 1) / (fraction + 1)
	sum := 2.0 / 7
	for _, c := range [...]float64{2.0 / 5, 2.0 / 3, 2} {
		sum = c + mul(sum, mul(r, r))
	}
	return mul(sum, r) + mul(float64(twos), math.Ln2)
}
