package main

import (
	"image"
	"image/draw"
	"image/png"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"strconv"
	"testing"
	"time"

	"trolls/cmd/internal/outfile"
	"trolls/sim"
	"trolls/site"
	"trolls/solve"
)

// BenchmarkReplay compares all the work of `trolls replay BOARD MOVES` but the
// solving, per frame, with png.Encode alone on the same frames as RGBA. It uses
// one core, so that its time is CPU time.
func BenchmarkReplay(b *testing.B) {
	for _, size := range []int{30, 1000} {
		b.Run("N="+strconv.Itoa(size), func(b *testing.B) {
			defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
			args, dir := benchmarkFiles(b, size), ""
			for b.Loop() {
				dir = b.TempDir()
				m, err := load(args)
				check(b, err)
				_, err = site.Write(b.Context(), dir, m.given, site.Options{})
				check(b, err)
			}
			frames, err := filepath.Glob(filepath.Join(dir, "img", "move-*.png"))
			check(b, err)
			ours := b.Elapsed().Seconds() / float64(b.N*len(frames))
			encode, bytes := sampleFrames(b, frames)
			b.ReportMetric(ours*1000, "ms/frame")
			b.ReportMetric(encode*1000, "ms/png.Encode")
			b.ReportMetric(encode/ours, "times-faster")
			b.ReportMetric(bytes/1000, "kB/frame")
		})
	}
}

func check(b *testing.B, err error) {
	b.Helper()
	if err != nil {
		b.Fatal(err)
	}
}

func benchmarkFiles(b *testing.B, size int) []string {
	game, err := sim.Random(sim.Recipe{Size: size, Budget: 1000, Kind: "uniform", Low: 1, High: 1000, Seed: 1})
	check(b, err)
	plan := solve.Solve(b.Context(), game, solve.Options{})
	board, moves := filepath.Join(b.TempDir(), "board.txt"), filepath.Join(b.TempDir(), "moves.txt")
	check(b, outfile.Write(board, func(w io.Writer) error { return sim.WriteGame(w, game) }))
	check(b, outfile.Write(moves, func(w io.Writer) error { return sim.WriteMoves(w, plan.Moves) }))
	return []string{board, moves}
}

// sampleFrames returns the mean time of png.Encode on every 25th frame, and the mean size of their files.
func sampleFrames(b *testing.B, frames []string) (seconds, bytes float64) {
	count := 0.0
	for i := 12; i < len(frames); i += 25 {
		f, err := os.Open(frames[i])
		check(b, err)
		img, err := png.Decode(f)
		check(b, err)
		size, err := f.Seek(0, io.SeekEnd)
		check(b, err)
		check(b, f.Close())
		rgba := image.NewRGBA(img.Bounds())
		draw.Draw(rgba, rgba.Rect, img, image.Point{}, draw.Src)
		start := time.Now()
		check(b, png.Encode(io.Discard, rgba))
		seconds, bytes, count = seconds+time.Since(start).Seconds(), bytes+float64(size), count+1
	}
	return seconds / count, bytes / count
}
