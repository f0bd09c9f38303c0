package web

import (
	"context"
	"fmt"

	"trolls/cmd/internal/study"
	"trolls/site/pages"
)

// writeFolder writes a replay's folder under its usual name, and returns its path.
func (s *Server) writeFolder(ctx context.Context, made *study.Study, o pages.Options) (string, error) {
	written, err := made.Write(ctx, study.UsualPlace(s.Home, study.FileName(o.Name), false), o)
	if err == nil {
		fmt.Fprintln(s.Log, "Saved", written.Path)
	}
	return written.Path, err
}
