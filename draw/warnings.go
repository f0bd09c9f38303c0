package draw

import (
	"fmt"
	"strings"

	"trolls/draw/internal/layout"
	"trolls/sim/list"
	"trolls/sim/num"
)

// warnings tells what spoils a figure: letters that the typeface lacks, and too much to show in its size.
func (f Figure) warnings(req *request, p *Picture) []string {
	all, words := req.warnings, req.Lang
	checkLetters := func(text, key string) {
		if lacked := lackedLetters(text); lacked != "" {
			all = append(all, words.Say(key, lacked, text))
		}
	}
	if req.Title != nil {
		checkLetters(*req.Title, "warning.letters")
	}
	for i, play := range req.Plays {
		if i < len(req.Names) || f.MaxPlays > 1 {
			checkLetters(play.Name, "warning.name")
		}
	}
	for _, program := range req.Run {
		checkLetters(program.Name, "warning.letters")
	}
	if req.Radius > 0 && p.side < num.Min(2*req.Radius+1, req.play.Size) {
		all = append(all, words.Say("warning.radius", req.Radius, (p.side-1)/2))
	}
	const widestPage = 210
	height := p.box.Height() / p.density() * mmInInch
	switch {
	case req.Width > 0 && req.Width <= widestPage && height > printHeight:
		all = append(all, words.Say("warning.tall", int(height), printHeight))
	case req.Pixels.given() && p.box.Width()*p.box.Height() > 2.5*slideArea:
		all = append(all, words.Say("warning.crowded"))
	}
	return all
}

// lackedLetters names each letter of a text that the typeface lacks, once.
func lackedLetters(text string) string {
	_, lacked := layout.Legible(text)
	return strings.Join(list.Map(list.Unique(lacked), func(r rune) string { return fmt.Sprintf("%#U", r) }), ", ")
}
