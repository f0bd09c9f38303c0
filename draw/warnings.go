package draw

import (
	"fmt"
	"strings"

	"trolls/draw/internal/layout"
	"trolls/sim/num"
)

// warnings tells what spoils a figure: letters that the typeface lacks, too little width, and too much height.
func (f Figure) warnings(req *request, p *Picture) (all []string) {
	warn := func(format string, args ...any) { all = append(all, fmt.Sprintf(format, args...)) }
	checkLetters := func(text, remedy string) {
		if lacked := lackedLetters(text); lacked != "" {
			warn("the typeface lacks %s, so %q is drawn with %c%s", lacked, text, layout.StandIn, remedy)
		}
	}
	if req.Title != nil {
		checkLetters(*req.Title, "")
	}
	for i, play := range req.Plays {
		if i < len(req.Names) {
			checkLetters(play.Name, "")
		} else if f.MaxPlays > 1 {
			checkLetters(play.Name, ": --name gives a play another name")
		}
	}
	for _, program := range req.Run {
		checkLetters(program.Name, "")
	}
	all = append(all, req.warnings...)
	if req.Radius > 0 && p.side < num.Min(2*req.Radius+1, req.play.Size) {
		const why = "the heights of --radius %d could not be read at this width, so the figure has --radius %d"
		warn(why, req.Radius, (p.side-1)/2)
	}
	const widestPage = 210
	height := p.box.Height() / p.density() * mmInInch
	if req.Width > 0 && req.Width <= widestPage && height > printHeight {
		const advice = "show less, or give a larger --width"
		warn("the figure is %.0f mm tall, and a page has room for about %d: %s", height, printHeight, advice)
	}
	return all
}

// lackedLetters names each letter of a text that the typeface lacks, once.
func lackedLetters(text string) string {
	var named []string
	_, lacked := layout.Legible(text)
	for i, r := range lacked {
		if !strings.ContainsRune(string(lacked[:i]), r) {
			named = append(named, fmt.Sprintf("%#U", r))
		}
	}
	return strings.Join(named, ", ")
}
