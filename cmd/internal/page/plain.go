package page

import (
	"fmt"
	"strings"

	"trolls/cmd/internal/app"
	"trolls/draw/lang"
)

// MostInBox bounds the text that we put in a box, which an old browser lays out slowly.
const MostInBox = 200 << 10

// mostQuoted bounds the faults that are listed under a box.
const mostQuoted = 20

// A plainForm is the editor for a browser that cannot run its scripts.
type plainForm struct {
	Token   string
	Refusal string
	Name    string
	Board   plainBox
	Moves   plainBox
	Large   int // the size of the draft's board, if that is too long for its box
}

// A plainBox is a text box with its faults.
type plainBox struct {
	ID, Text string
	Faults   []quotedFault
}

// A quotedFault has the line at fault beside it, since a plain box cannot mark one.
type quotedFault struct{ Text, Line string }

func newPlainBox(id, text string, faults []app.Message) plainBox {
	box, lines := plainBox{ID: id, Text: text}, strings.Split(text, "\n")
	for _, m := range faults {
		if (m.Field == app.MovesField) != (id == app.MovesField) || len(box.Faults) == mostQuoted {
			continue
		}
		quoted := quotedFault{Text: m.Text}
		if 0 < m.Line && m.Line <= len(lines) {
			quoted.Line = fmt.Sprintf("%.200s", lines[m.Line-1])
		}
		box.Faults = append(box.Faults, quoted)
	}
	return box
}

// IsTooLongForBox reports whether the form leaves a draft's board out. A text that needs mending is always shown.
func IsTooLongForBox(d app.Draft) bool { return !d.HasPasted() && len(d.Text) > MostInBox }

// Plain returns the form that holds a draft. It shows why the last one was refused, unless that is nil.
func Plain(words lang.Lang, d app.Draft, token string, refusal error) (Reply, error) {
	faults := d.Faults(words)
	form := plainForm{
		Token: token, Name: d.Name,
		Board: newPlainBox("board", d.Typed(), faults), Moves: newPlainBox(app.MovesField, d.Moves, faults),
	}
	if refusal != nil {
		form.Refusal = app.Describe(words, refusal).Text
	}
	if d.HasPasted() {
		form.Name = d.PastedName
	}
	if IsTooLongForBox(d) {
		form.Board.Text, form.Large = "", d.Size
	}
	return plainLayout.render(words, words.Say("edit.title"), "", form)
}
