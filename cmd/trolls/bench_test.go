package main

import (
	"bytes"
	"image"
	imagedraw "image/draw"
	"image/png"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"strconv"
	"testing"
	"time"

	"trolls/draw"
	"trolls/draw/lang"
	"trolls/sim"
	"trolls/site/disk"
	"trolls/site/pages"
	"trolls/solve"
)

const sampleEvery = 40

// BenchmarkReplay compares all the work of `trolls replay BOARD MOVES` but the
// solving, per frame, with png.Encode alone on the same frames as RGBA. It uses
// one core, so that its time is CPU time.
func BenchmarkReplay(b *testing.B) {
	for _, size := range []int{30, 1000} {
		b.Run("N="+strconv.Itoa(size), func(b *testing.B) {
			defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
			args := benchmarkFiles(b, size)
			frames := sampleFrames(b, args)
			var encoding time.Duration
			var encoded, written, total int
			// The two are timed in turns, because a shared machine's speed drifts.
			compare := func(done, _ int) {
				if written++; done%sampleEvery == 0 {
					b.StopTimer()
					start := time.Now()
					check(b, png.Encode(io.Discard, frames[done/sampleEvery-1]))
					encoding, encoded = encoding+time.Since(start), encoded+1
					b.StartTimer()
				}
			}
			dir := ""
			for b.Loop() {
				dir = b.TempDir()
				m, err := load(lang.English, args)
				check(b, err)
				_, err = pages.Write(b.Context(), dir, m.given, pages.Options{Progress: compare})
				check(b, err)
			}
			pictures, err := filepath.Glob(filepath.Join(dir, "img", "move-*.png"))
			check(b, err)
			for _, path := range pictures {
				info, err := os.Stat(path)
				check(b, err)
				total += int(info.Size())
			}
			ours, theirs := b.Elapsed().Seconds()/float64(written), encoding.Seconds()/float64(encoded)
			b.ReportMetric(ours*1000, "ms/frame")
			b.ReportMetric(theirs*1000, "ms/png.Encode")
			b.ReportMetric(theirs/ours, "times-faster")
			b.ReportMetric(float64(total/len(pictures))/1000, "kB/frame")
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
	check(b, disk.Write(board, 0o666, func(w io.Writer) error { return sim.WriteGame(w, game) }))
	check(b, disk.Write(moves, 0o666, func(w io.Writer) error { return sim.WriteMoves(w, plan.Moves) }))
	return []string{board, moves}
}

// sampleFrames returns every sampleEvery-th frame of a game, as RGBA.
func sampleFrames(b *testing.B, args []string) (frames []*image.RGBA) {
	m, err := load(lang.English, args)
	check(b, err)
	pictures := draw.New(m.given, lang.English)
	for k := sampleEvery; k <= m.given.Len(); k += sampleEvery {
		var file bytes.Buffer
		check(b, pictures.WritePNG(&file, draw.Shot{Move: k}))
		img, err := png.Decode(&file)
		check(b, err)
		rgba := image.NewRGBA(img.Bounds())
		imagedraw.Draw(rgba, rgba.Rect, img, image.Point{}, imagedraw.Src)
		frames = append(frames, rgba)
	}
	return frames
}
