package main

import (
	"context"
	"fmt"

	"github.com/spf13/cobra"

	"trolls/draw"
	"trolls/sim"
)

type imageCommand struct {
	shots shotFlags
	pictureFlags
}

func newImage() *cobra.Command {
	c := &imageCommand{}
	cmd := &cobra.Command{
		Use:   "image BOARD [MOVES] --move K -o FILE",
		Short: "Draw moves, a collapse or a mistake, for a report",
		Long: fmt.Sprintf(`Draws the solver's play, or MOVES, as PNG, SVG or PDF. BOARD may be a replay folder.
Move 0 is the start. Several moves make one sheet, of at most %d panels.
With --whole and no --move it draws the final position.

The views:
  towers       the board as the replay shows it
  above        the board flat, from above
  story        the collapse that move K serves, in four panels; with --highlights, the richest
  mistake      the mistake at move K beside the better play; with no --move, the costliest
  differences  the final boards of two plays, given as BOARD A B; with no B, the solver's
  map          the same two plays' collapses, on one map`, draw.MaxPanels),
		Example: `  trolls image board.txt --move 12 -o move12.png
  trolls image board-replay --move 12 --radius 2 --bare --theme dark -o close.svg
  trolls image board.txt moves.txt --move 515-518 -o sheet.pdf
  trolls image board.txt moves.txt --view story --move 518 -o story.pdf
  trolls image board.txt moves.txt --view mistake --scale 3 -o mistake.png
  trolls image board.txt old.txt new.txt --view differences -o finals.pdf`,
		Args: files(1, 3, "BOARD [MOVES], or BOARD A B"),
		RunE: action(c.run),
	}
	c.shots.register(cmd, towersView, aboveView, storyView, mistakeView, differencesView, mapView)
	c.registerStill(cmd)
	return cmd
}

// specialViews lists the flags that mean nothing to a view, and says what it does take.
var specialViews = map[string]struct {
	refused []string
	takes   string
}{
	storyView:       {[]string{"collapses", "after", "whole"}, "it takes one --move or --highlights, and --radius"},
	mistakeView:     {[]string{"collapses", "highlights", "radius", "after", "whole"}, "it takes one --move, or none for the costliest mistake"},
	differencesView: {[]string{"move", "collapses", "highlights", "radius", "after", "whole"}, "it always shows all of two final boards"},
	mapView:         {[]string{"move", "collapses", "highlights", "radius", "after", "whole"}, "it always shows all of the board"},
}

// checkUsage refuses a senseless command line before anything is read or solved.
func (c *imageCommand) checkUsage(args []string) error {
	s := &c.shots
	rule, special := specialViews[s.view]
	if flag := firstGiven(c.cmd, rule.refused...); flag != "" {
		return misusef("--view %s has no use for --%s: %s", s.view, flag, rule.takes)
	}
	filtered, plays := s.collapses || s.highlights, len(playPaths(args))
	switch {
	case s.compares() && (plays == 0 || plays > 2):
		return misusef("--view %s compares two plays: expected BOARD A B, or BOARD A to compare with the solver", s.view)
	case !s.compares() && len(args) > 2:
		return misusef("%q is an argument too many: two plays need --view differences", args[2])
	case s.view == mistakeView && plays == 0:
		return misusef("--view mistake needs a play to review: expected BOARD MOVES, or a replay folder")
	case s.view == storyView && s.moves == nil && !filtered:
		return misusef("say which collapse, with --move K for any of its moves, or --highlights for the richest")
	case special && s.moves.count() > 1 && !filtered:
		return misusef("--view %s shows one %[1]s, not several moves: %s", s.view, rule.takes)
	case !special && s.moves == nil && !filtered && !s.whole:
		return misusef("say which picture to draw, with --move K, --highlights or --whole")
	case !filtered && s.moves.count() > draw.MaxPanels:
		return tooManyPanels(s.moves.count())
	}
	if err := s.check(); err != nil {
		return err
	}
	return c.check()
}

func (s *shotFlags) compares() bool { return s.view == differencesView || s.view == mapView }

func tooManyPanels(n int) error {
	return misusef("a sheet has at most %d panels, not %d: name fewer moves with --move, add --highlights, or use trolls gif", draw.MaxPanels, n)
}

func (c *imageCommand) run(args []string) error {
	if err := c.checkUsage(args); err != nil {
		return err
	}
	if c.shots.compares() {
		return c.runDifferences(args)
	}
	replay, pictures, err := c.open(args)
	if err != nil {
		return err
	}
	return c.savePicture(func(ctx context.Context) (*draw.Picture, error) {
		switch c.shots.view {
		case storyView:
			return c.story(replay, pictures)
		case mistakeView:
			return c.mistake(ctx, replay, pictures)
		}
		return c.moves(replay, pictures)
	})
}

func (c *imageCommand) moves(replay *sim.Replay, pictures *draw.Renderer) (*draw.Picture, error) {
	s := &c.shots
	if s.moves == nil && !s.collapses && !s.highlights {
		s.moves = moveList{{replay.Len(), replay.Len()}}
	}
	moves, err := s.choose(replay, pictures, mostHighlights)
	shot := s.shot()
	shot.Bare = c.bare
	switch {
	case err != nil:
		return nil, err
	case len(moves) > draw.MaxPanels:
		return nil, tooManyPanels(len(moves))
	case len(moves) > 1:
		return pictures.Sheet(moves, shot)
	}
	shot.Move = moves[0]
	return pictures.Picture(shot)
}

func (c *imageCommand) story(replay *sim.Replay, pictures *draw.Renderer) (*draw.Picture, error) {
	moves, err := c.shots.choose(replay, pictures, 1)
	if err != nil {
		return nil, err
	}
	if k := moves[0]; k > 0 {
		if collapse, ok := replay.CollapseOf(k); ok {
			return pictures.StorySheet(collapse, c.shots.radius), nil
		}
	}
	return nil, fmt.Errorf("move %d serves no collapse: trolls score --table md lists them, and --highlights picks the richest", moves[0])
}

func (c *imageCommand) mistake(ctx context.Context, replay *sim.Replay, pictures *draw.Renderer) (*draw.Picture, error) {
	review, err := reviewPlay(ctx, replay, c.effort)
	switch {
	case err != nil:
		return nil, err
	case len(review.Mistakes) == 0:
		return nil, fmt.Errorf("there is no mistake to draw: the review finds no play that beats this one's %d", replay.Score())
	case c.shots.moves == nil:
		return pictures.MistakeSheet(review.Costliest()[0]), nil
	}
	k := c.shots.moves[0].first
	if i, ok := review.MistakeAt(k); ok {
		return pictures.MistakeSheet(review.Mistakes[i]), nil
	}
	return nil, fmt.Errorf("move %d is in no mistake: trolls review lists them, and the costliest is at move %d", k, review.Costliest()[0].First)
}

func (c *imageCommand) runDifferences(args []string) error {
	m, plays, err := loadPlays(c.lang, args)
	if err != nil {
		return err
	}
	if len(plays) == 1 {
		m.given = nil
		solved, err := m.replay(c.effort)
		if err != nil {
			return err
		}
		plays = append(plays, play{c.lang.Say("chart.solver"), solved})
	}
	return c.savePicture(func(context.Context) (*draw.Picture, error) {
		comparison := sim.Compare(plays[0].Replay, plays[1].Replay)
		if c.shots.view == mapView {
			only := c.lang.Say("map.only") + " "
			return draw.DifferenceMap(comparison, only+plays[0].name, only+plays[1].name, c.lang), nil
		}
		return draw.FinalBoards(comparison, plays[0].name, plays[1].name, c.lang), nil
	})
}
