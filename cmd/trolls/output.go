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
	"trolls/site/disk"
)

const (
	lightTheme = "light"
	darkTheme  = "dark"
)

// outputFlags say how a figure is painted, and where to. Image, chart and gif share them.
type outputFlags struct {
	extensions []string // the first is the format of standard output
	file       string
	theme      string
	scale      float64
	mostScale  float64
	lang       lang.Lang
	effort     int
}

func (o *outputFlags) register(cmd *cobra.Command, mostScale float64, extensions ...string) {
	o.mostScale, o.extensions, o.theme = mostScale, extensions, lightTheme
	choiceFlag(cmd, &o.theme, "theme", "the page that the figure is for", lightTheme, darkTheme)
	cmd.Flags().Float64Var(&o.scale, "scale", 1, fmt.Sprintf("paint this many times as many pixels across, from %v to %v", draw.MinScale, mostScale))
	cmd.Flags().StringVarP(&o.file, "output", "o", "", "the "+either(extensions)+" file to write, or - for standard output")
	require(cmd, "output")
	langFlag(cmd, &o.lang)
	effortFlag(cmd, &o.effort)
}

func (o *outputFlags) extension() string {
	if o.file == "-" {
		return o.extensions[0]
	}
	return strings.ToLower(filepath.Ext(o.file))
}

// check insists on the file's extension, which also keeps a slip from overwriting a board.
func (o *outputFlags) check() error {
	extension, inRange := o.extension(), draw.MinScale <= o.scale && o.scale <= o.mostScale
	switch {
	case !among(extension, o.extensions):
		return misusef("the output's name must end in %s, and %q does not", either(o.extensions), o.file)
	case !inRange:
		return misusef("--scale must be from %v to %v, not %v", draw.MinScale, o.mostScale, o.scale)
	case o.scale != 1 && (extension == ".svg" || extension == ".pdf"):
		return misusef("--scale counts pixels, and %s is sharp at any size: leave it out, or write a .png", o.file)
	case o.file == "-":
		return nil
	}
	return disk.Check(o.file)
}

func (o *outputFlags) save(ctx context.Context, fill func(io.Writer) error) error {
	if o.file == "-" {
		return fill(os.Stdout)
	}
	err := disk.Write(o.file, 0o666, func(w io.Writer) error {
		if err := fill(w); err != nil {
			return err
		}
		return ctx.Err()
	})
	if err == nil {
		fmt.Println(o.file)
	}
	return err
}
