package pages

import (
	"context"
	"io"

	"trolls/sim"
)

// A table lists the files of a replay. Write saves them all, and a Live replay makes the one that is asked for.
// Only replay.html and replay.json, which need all the rest, are Write's alone.
type table struct {
	*viewer
	summary     func() *summary
	reviewSheet func() *reviewSheet
}

// newTable draws nothing yet. The host may be nil.
func newTable(replay *sim.Replay, opts Options, host Host) (table, error) {
	p := newPlay(replay, opts, false)
	v := newViewer(p, host)
	return table{
		viewer:      v,
		summary:     lazy(func() *summary { return newSummary(p, v.wholes[0](), v.wholes[p.final]()) }),
		reviewSheet: lazy(func() *reviewSheet { return newReview(p) }),
	}, p.bounds.Check()
}

// gameFiles lists the game, the assets and the final position. None of them takes long to list.
func (t table) gameFiles() []file {
	return append([]file{
		{boardFile, func(out io.Writer) error { return sim.WriteGame(out, t.Game()) }},
		{movesFile, func(out io.Writer) error { return sim.WriteReplay(out, t.Replay) }},
		timelineFile(t.play),
		heightsFile(t.play),
		positionPage(t.viewer, t.final),
		t.frame(t.final),
	}, viewerAssets...)
}

// movePages lists the page of move k, paused and playing. Move 0 is the start.
func (t table) movePages(k int) []file {
	paused := positionPage(t.viewer, k).kept()
	return []file{paused, playingPage(t.play, k, paused)}
}

// summaryFiles lists the summary, any review, and the files that they show. Listing them lays out their figures.
func (t table) summaryFiles() []file {
	summary, review := t.summary(), t.reviewSheet()
	index := page{Title: joinTitle(t.Say("summary"), t.opts.Name), Bar: newBar(t.play, summaryTab), Summary: summary}
	files := append(filesOf(summary.figures()), index.file(t.templates, indexPage))
	if len(t.mistakes) > 0 {
		mistakes := page{Title: review.Title, Bar: newBar(t.play, reviewTab), Review: review}
		files = append(files, mistakes.file(t.templates, reviewPage))
	}
	return append(files, review.files()...)
}

func (t table) frame(position int) file {
	return file{t.pictureOf(position), func(out io.Writer) error { return t.pictures.WritePNG(out, t.shot(position)) }}
}

// wholeFiles returns the player's scenes, and the whole replay as one page, which holds them.
func (t table) wholeFiles(ctx context.Context) (scenes, single file) {
	scenes = wholeRecording(ctx, t.viewer, append(t.summary().figures(), t.reviewSheet().figures()...))
	content := page{Title: t.opts.Name, Bar: newBar(t.play, movesTab), Summary: t.summary()}
	if len(t.mistakes) > 0 {
		content.Review = t.reviewSheet()
	}
	return scenes, standAlone(t.viewer, content, scenes, append(t.gameFiles(), t.summaryFiles()...))
}
