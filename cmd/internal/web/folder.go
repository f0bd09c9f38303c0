package web

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"trolls/cmd/internal/study"
	"trolls/sim"
	"trolls/site"
)

// writeFolder returns the folder of a replay. It writes a new one, unless the same is there already.
func (s *Server) writeFolder(ctx context.Context, made *study.Study, o site.Options) (string, error) {
	file := study.FileName(o.Name)
	entries, _ := os.ReadDir(s.Home) // if it cannot be read, the writing says why
	for _, entry := range entries {
		dir := filepath.Join(s.Home, entry.Name())
		if strings.HasPrefix(entry.Name(), strings.TrimSuffix(file, ".txt")) && holds(dir, made.Shown, o) {
			return dir, nil
		}
	}
	o.KeepOthers = true
	written, err := made.Write(ctx, study.UsualPlace(s.Home, file, false), o)
	if err == nil {
		fmt.Fprintln(s.Log, "Saved", written.Path)
	}
	return written.Path, err
}

// holds reports whether a folder is a replay of the same play, under the same name and in the same language.
func holds(dir string, play *sim.Replay, o site.Options) bool {
	summary, _ := os.ReadFile(filepath.Join(dir, "index.html"))
	if !bytes.Contains(summary, fmt.Appendf(nil, "<html lang=%q", o.Lang)) {
		return false
	}
	saved, err := site.Open(dir)
	if err != nil || saved.Name != o.Name {
		return false
	}
	var board, moves bytes.Buffer
	_ = sim.WriteGame(&board, play.Game()) // a Buffer cannot fail
	_ = sim.WriteReplay(&moves, play)
	savedBoard, _ := os.ReadFile(saved.Board) // a missing file differs
	savedMoves, _ := os.ReadFile(saved.Moves)
	return bytes.Equal(savedBoard, board.Bytes()) && bytes.Equal(savedMoves, moves.Bytes())
}
