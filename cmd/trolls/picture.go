package main

import (
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"trolls/draw"
	"trolls/draw/lang"
	"trolls/sim"
	"trolls/site/disk"
)

const (
	lightTheme = "light"
	darkTheme  = "dark"
)

// pictureFlags say how a figure is painted, and where to. Image, chart and gif share them.
type pictureFlags struct {
	cmd        *cobra.Command
	extensions []string // the first is the format of standard output
	file       string
	theme      string
	bare       bool
	scale      float64
	mostScale  float64
	lang       lang.Lang
	effort     int
}

// registerStill adds the flags of a figure that does not move.
func (p *pictureFlags) registerStill(cmd *cobra.Command) {
	cmd.Flags().BoolVar(&p.bare, "bare", false, "leave out the frame and the paper, for a transparent background")
	p.register(cmd, draw.MaxScale, ".png", ".svg", ".pdf")
}

func (p *pictureFlags) register(cmd *cobra.Command, mostScale float64, extensions ...string) {
	p.cmd, p.mostScale, p.extensions = cmd, mostScale, extensions
	choiceFlag(cmd, &p.theme, "theme", "the page that the figure is for", lightTheme, darkTheme)
	cmd.Flags().Float64Var(&p.scale, "scale", 1, "paint this many times as many pixels across")
	cmd.Flags().StringVarP(&p.file, "output", "o", "", "the "+either(extensions)+" file to write, or - for standard output")
	require(cmd, "output")
	langFlag(cmd, &p.lang)
	effortFlag(cmd, &p.effort)
}

func (p *pictureFlags) extension() string {
	if p.file == "-" {
		return p.extensions[0]
	}
	return strings.ToLower(filepath.Ext(p.file))
}

// check insists on the file's extension, which also keeps a slip from overwriting a board.
func (p *pictureFlags) check() error {
	extension, inRange := p.extension(), draw.MinScale <= p.scale && p.scale <= p.mostScale
	switch {
	case !among(extension, p.extensions):
		return misusef("the output's name must end in %s, and %q does not", either(p.extensions), p.file)
	case !inRange:
		return misusef("--scale must be from %v to %v, not %v", draw.MinScale, p.mostScale, p.scale)
	case p.scale != 1 && (extension == ".svg" || extension == ".pdf"):
		return misusef("--scale counts pixels, and %s is sharp at any size: leave it out, or write a .png", p.file)
	case p.file == "-":
		return nil
	}
	return disk.Check(p.file)
}

// open reads BOARD [MOVES], and solves the board if there are no moves.
func (p *pictureFlags) open(args []string) (*sim.Replay, *draw.Renderer, error) {
	m, err := load(p.lang, args)
	if err != nil {
		return nil, nil, err
	}
	replay, err := m.replay(p.effort)
	if err != nil {
		return nil, nil, err
	}
	return replay, draw.New(replay, p.lang), nil
}

// savePicture lays a figure out, and paints it in the file's format.
func (p *pictureFlags) savePicture(layOut func(context.Context) (*draw.Picture, error)) error {
	ctx, stop := interruptible()
	defer stop()
	picture, err := layOut(ctx)
	if err != nil {
		return err
	}
	if p.bare {
		picture.Bare()
	}
	if p.theme == darkTheme {
		picture.Darken()
	}
	return p.save(ctx, func(w io.Writer) error {
		switch p.extension() {
		case ".svg":
			return picture.WriteSVG(w)
		case ".pdf":
			return picture.WritePDF(w)
		}
		return picture.WritePNG(w, p.scale)
	})
}

func (p *pictureFlags) save(ctx context.Context, fill func(io.Writer) error) error {
	if p.file == "-" {
		return fill(os.Stdout)
	}
	err := disk.Write(p.file, 0o666, func(w io.Writer) error {
		if err := fill(w); err != nil {
			return err
		}
		return ctx.Err()
	})
	if err == nil {
		fmt.Println(p.file)
	}
	return err
}
