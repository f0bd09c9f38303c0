package draw

import (
	"bytes"
	"cmp"
	"context"
	"flag"
	"fmt"
	"image"
	"image/png"
	"io"
	"math/rand"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"trolls/sim"
)

var update = flag.Bool("update", false, "rewrite the golden pictures")

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func random(kind string, size, low, high int, seed int64) sim.Game {
	return must(sim.Random(sim.Recipe{Size: size, Budget: 1000, Kind: kind, Low: low, High: high, Seed: seed}))
}

func read(board string) sim.Game {
	game, _, err := sim.ReadGame(strings.NewReader(board))
	return must(game, err)
}

func play(game sim.Game, list string) *sim.Replay {
	moves, _, err := sim.ReadMoves(strings.NewReader(list), game)
	return must(sim.NewReplay(game, must(moves, err)))
}

func townPlay() *sim.Replay {
	return play(read(string(must(os.ReadFile("../testdata/town.txt")))), string(must(os.ReadFile("../testdata/town.moves.txt"))))
}

// wander plays like a poor contestant: it walks random towers towards a
// neighbour's height, and now and then throws a move away.
func wander(game sim.Game, count int, seed int64) *sim.Replay {
	rng, board := rand.New(rand.NewSource(seed)), game.Board.Clone()
	var moves []sim.Move
	for len(moves) < count {
		m := sim.Move{Tile: sim.Tile{Row: rng.Intn(board.Size()), Col: rng.Intn(board.Size())}}
		goal := sim.Tile{Row: m.Tile.Row, Col: m.Tile.Col + 1}
		if !board.Contains(goal) || board.Height(goal) > board.Height(m.Tile) {
			m.Action = sim.Action(rng.Intn(8)+7) / 8
		}
		for tries := 0; tries < 12 && len(moves) < count; tries++ {
			moves = append(moves, m)
			if board.Play(m).Fallen != nil {
				break
			}
		}
	}
	return must(sim.NewReplay(game, moves))
}

func picture(r *Renderer, shot Shot) image.Image {
	var file bytes.Buffer
	return must(png.Decode(must(&file, r.WritePNG(&file, shot))))
}

// differences counts the pixels whose colours are further apart than slack, in 255ths.
func differences(a, b image.Image, slack int) int {
	count := 0
	far := func(x, y uint32) bool { return max(x, y)>>8-min(x, y)>>8 > uint32(slack) }
	for y := range a.Bounds().Dy() {
		for x := range a.Bounds().Dx() {
			ar, ag, ab, aa := a.At(x, y).RGBA()
			br, bg, bb, ba := b.At(x, y).RGBA()
			if far(ar, br) || far(ag, bg) || far(ab, bb) || far(aa, ba) {
				count++
			}
		}
	}
	return count
}

func checkGolden(t *testing.T, name string, file []byte) {
	t.Helper()
	path := filepath.Join("../testdata/golden", name+".png")
	if *update {
		must(0, os.WriteFile(path, file, 0o666))
	}
	golden := must(os.ReadFile(path))
	if bytes.Equal(file, golden) {
		return
	}
	// Where multiply and add are fused, as on arm64, a few pixels of an edge fall to the next colour.
	got, want := must(png.Decode(bytes.NewReader(file))), must(png.Decode(bytes.NewReader(golden)))
	if got.Bounds() != want.Bounds() || differences(got, want, 0) > 400 || differences(got, want, 40) > 20 {
		t.Errorf("%s has changed: if that is meant, run go test ./draw -update, and look at it", path)
	}
}

func written(write func(io.Writer) error) []byte {
	var file bytes.Buffer
	return must(&file, write(&file)).Bytes()
}

func fileOf(p *Picture, format string, scale float64) []byte {
	return written(func(w io.Writer) error { return p.Write(w, format, scale) })
}

// filled gives the usual value to each of the options that has no use for a zero.
func filled(o Options) Options {
	usual := Usual()
	o.Format, o.Theme = cmp.Or(o.Format, usual.Format), cmp.Or(o.Theme, usual.Theme)
	o.Scale = cmp.Or(o.Scale, usual.Scale)
	o.Delay, o.Hold = cmp.Or(o.Delay, usual.Delay), cmp.Or(o.Hold, usual.Hold)
	return o
}

// laidOut returns a figure's picture, for a test to look inside.
func laidOut(f Figure, r Request) *Picture { return must(f.picture(must(f.prepare(r)))) }

// drawn returns a figure's file.
func drawn(name string, r Request) []byte {
	drawing := must(FigureNamed(name).Draw(r))
	return written(func(w io.Writer) error { return drawing.Write(context.Background(), w) })
}

// ofPlay returns a request for a figure of one play, which needs no solver.
func ofPlay(r *Renderer, o Options) Request {
	o.Lang = r.play.Words
	return Request{
		Options: filled(o), Plays: []Play{{"play", r.play.Replay}},
		Solve:  func() (Solution, error) { return Solution{}, errNoSolver },
		Review: func(*sim.Replay) (*sim.Review, error) { return nil, errNoSolver },
	}
}

// figureOf lays out a figure of some moves of a play.
func figureOf(name string, r *Renderer, o Options, moves ...int) *Picture {
	for _, k := range moves {
		o.Moves = append(o.Moves, moveRange{k, k})
	}
	return laidOut(FigureNamed(name), ofPlay(r, o))
}

func frameOf(r *Renderer, shot Shot) *Picture {
	return new(Picture).setFrame(r.play.Frame(shot), r.play.Words)
}

func describe(r *Renderer) string {
	return fmt.Sprintf("N = %d, heights to %d", r.play.Size, r.play.Peak)
}
