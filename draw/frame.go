package draw

import (
	"math"

	"trolls/draw/internal/art"
	"trolls/draw/internal/paint"
	"trolls/sim"
)

const (
	margin     = 36
	panelLeft  = 996
	panelWidth = 252
	panelRight = panelLeft + panelWidth
	chartTop   = 156
	lowerTop   = 490 // of the plan, or of the facts in its place
	keyLine    = 766
)

// layOut replaces the scene with the shot's.
func (r *Renderer) layOut(scene *paint.Scene, shot Shot) {
	scene.Clear()
	k := shot.Move
	var v *view
	if shot.Whole || k == 0 {
		v = r.wholeView(k, shot.Faults)
	} else {
		v = r.moveView(k)
	}
	if shot.Bare {
		width := float64(v.side) * v.tile
		r.placeCutKey(scene, v, v.back.Plus(width/2, width/2+30), right)
	} else {
		scene.Fill(frameBox, art.Paper)
		r.placeSurroundings(scene, v, k)
	}
	v.placeBoard(scene)
	v.placeAxes(scene, r.words)
	if v.moved != nil {
		v.placeCallout(scene, r.replay.Step(k), k, r.words)
	}
	v.placeNumbers(scene)
}

func (r *Renderer) placeSurroundings(scene *paint.Scene, v *view, k int) {
	headingStyle.write(scene, r.words.Say("score"), paint.Pt(panelRight, 28), right)
	score := number(r.replay.Tally(k).Score)
	scoreStyle.within(score, panelWidth).write(scene, score, paint.Pt(panelRight, 62), right)
	r.chart.place(scene, v, k, r.words)
	if v.moved != nil {
		r.placeMoveCaption(scene, k)
		r.placePlan(scene, k)
		placeFigures(scene, r.replay.Step(k))
	} else {
		r.placeWholeCaption(scene, k)
		r.placeFacts(scene, v, k)
		scene.Place(art.Robot{}, robotAt)
		scene.Place(art.Shaman{}, shamanAt)
	}
	r.placeCutKey(scene, v, paint.Pt(panelLeft, keyLine), left)
	bar := paint.Box{Top: frameHeight - 6, Right: frameWidth, Bottom: frameHeight}
	scene.Fill(bar, art.Card)
	bar.Right = math.Round(frameWidth * float64(k) / float64(larger(1, r.replay.Len())))
	scene.Fill(bar, art.Blue)
}

// placeCutKey explains cut towers, if there are any.
func (r *Renderer) placeCutKey(scene *paint.Scene, v *view, at paint.Point, a anchor) {
	const icon, indent = 36, 46
	if !v.anyCut() {
		return
	}
	text := r.words.Say("key.cut")
	at = at.Plus(-(indent+noteStyle.face.Width(text))*float64(a), 0).Round()
	top := at.Plus(icon/2, -3)
	scene.PlaceBelow(art.Shaft{Width: icon, Height: 8, Material: art.Tones / 2}, top.Plus(0, 7), top.Y)
	scene.Place(art.Cap{Width: icon, Cut: true}, top)
	noteStyle.write(scene, text, at.Plus(indent, 0), left)
}

func captionLine(i int) paint.Point { return paint.Pt(margin, [...]float64{42, 82, 113}[i]) }

func writeCaption(scene *paint.Scene, s style, text string, line int) {
	s.within(text, captionBox.Right-margin).write(scene, text, captionLine(line), left)
}

func (r *Renderer) placeMoveCaption(scene *paint.Scene, k int) {
	s := r.replay.Step(k)
	writeCaption(scene, titleStyle, r.words.Say("move.title", k, r.replay.Len()), 0)
	at := captionLine(1)
	at.X = bold(21, art.Ink).write(scene, s.Move.String(), at, left)
	captionStyle.write(scene, "   "+number(s.Before)+" → "+number(s.After), at, left)
	writeCaption(scene, bold(21, accent(s)), r.words.Effect(r.replay, k), 2)
	bold(22, accent(s)).write(scene, signed(s.Gain), paint.Pt(panelRight, 100), right)
}

func (r *Renderer) placeWholeCaption(scene *paint.Scene, k int) {
	title, cubes := r.words.Say("after.title", k), "cubes.left"
	switch k {
	case 0:
		title, cubes = r.words.Say("start.title"), "cubes"
	case r.replay.Len():
		title = r.words.Say("final.title")
	}
	writeCaption(scene, titleStyle, title, 0)
	writeCaption(scene, captionStyle, r.words.Say("game", r.size, r.replay.Game().Budget), 1)
	writeCaption(scene, captionStyle, r.words.Say(cubes, r.replay.Tally(k).CubesLeft), 2)
}

func placeFigures(scene *paint.Scene, s sim.Step) {
	mood := art.Taking
	switch {
	case s.Role == sim.Collapsing:
		mood = art.Triumph
	case s.Role == sim.Wasted:
		mood = art.Blunder
	case s.Move.Action == sim.Put:
		mood = art.Putting
	}
	scene.Place(art.Robot{Mood: mood}, robotAt)
	scene.Place(art.Shaman{Mood: mood, Alert: s.Role == sim.ClosingIn}, shamanAt)
}

type fact struct {
	key   string
	value int
}

// placeFacts fills the plan's place in a view of the whole board.
func (r *Renderer) placeFacts(scene *paint.Scene, v *view, k int) {
	tally := r.replay.Tally(k)
	heading, facts := "facts", []fact{{"stat.moves", k}, {"stat.collapses", tally.Collapses}, {"stat.wasted", tally.Wasted}}
	if k == 0 {
		heading, facts = "facts.game", []fact{
			{"stat.moves", r.replay.Game().Budget}, {"stat.lowest", r.history.low}, {"stat.tallest", r.history.high},
		}
	}
	headingStyle.write(scene, r.words.Say(heading), paint.Pt(panelLeft, lowerTop-18), left)
	for i, f := range facts {
		row := paint.Pt(panelLeft+panelWidth/2, lowerTop+22+float64(i)*48)
		scene.Place(art.Plate{Width: panelWidth, Height: 44, Radius: 6, Fill: art.Card}, row)
		plain(17, art.Ink).write(scene, r.words.Say(f.key), paint.Pt(panelLeft+12, row.Y), left)
		bold(21, art.Ink).write(scene, number(f.value), paint.Pt(panelRight-12, row.Y), right)
	}
	note := paint.Pt(panelLeft, lowerTop+172)
	if v.stride > 1 {
		noteStyle.write(scene, r.words.Say("key.blocks", v.stride), note, left)
		noteStyle.write(scene, r.words.Say("key.means", v.means[0], v.means[1]), note.Plus(0, 26), left)
		note.Y += 52
	}
	if tally.Collapses > 0 && v.side > largestLabelled {
		scene.Place(art.Ash{Width: 32}, note.Plus(13, 0))
		noteStyle.write(scene, r.words.Say("key.fell"), note.Plus(34, 0), left)
	}
}
