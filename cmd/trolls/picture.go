package main

import (
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"trolls/cmd/internal/outfile"
	"trolls/draw"
	"trolls/draw/lang"
	"trolls/sim"
)

// pictureFlags is what image and gif share.
type pictureFlags struct {
	extension string
	file      string
	lang      lang.Lang
	effort    int
}

func (p *pictureFlags) register(cmd *cobra.Command, extension string) {
	p.extension = extension
	cmd.Flags().StringVarP(&p.file, "output", "o", "", "the "+extension+" file to write, or - for standard output")
	require(cmd, "output")
	langFlag(cmd, &p.lang)
	effortFlag(cmd, &p.effort)
}

// open reads the game. It insists on the file's extension, which also keeps a slip from overwriting a board.
func (p *pictureFlags) open(args []string) (*sim.Replay, *draw.Renderer, error) {
	if p.file != "-" && !strings.EqualFold(filepath.Ext(p.file), p.extension) {
		return nil, nil, misusef("the output's name must end in %s, and %q does not", p.extension, p.file)
	}
	m, err := load(args)
	if err != nil {
		return nil, nil, err
	}
	replay, err := m.replay(p.effort)
	if err != nil {
		return nil, nil, err
	}
	return replay, draw.New(replay, p.lang), nil
}

func (p *pictureFlags) save(fill func(context.Context, io.Writer) error) error {
	ctx, stop := interruptible()
	defer stop()
	if p.file == "-" {
		return fill(ctx, os.Stdout)
	}
	err := outfile.Write(p.file, func(w io.Writer) error {
		if err := fill(ctx, w); err != nil {
			return err
		}
		return ctx.Err()
	})
	if err == nil {
		fmt.Println(p.file)
	}
	return err
}
