package solve

import (
	"os"
	"strconv"
)

func envi(n string, d int) int {
	if v, err := strconv.Atoi(os.Getenv(n)); err == nil {
		return v
	}
	return d
}
