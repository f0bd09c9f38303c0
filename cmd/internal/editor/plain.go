package editor

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strings"

	"trolls/draw/lang"
	"trolls/sim"
)

// mostInBox bounds the text that we put in a box, which an old browser lays out slowly.
const mostInBox = 200 << 10

// A plainForm is the editor for a browser that cannot run its scripts.
type plainForm struct {
	Token              string
	Name, Board, Moves string
	Large              int    // the size of the open board, if it is too long for its box
	file               []byte // nil if none was chosen
	fileName           string

	BoardFaults, MoveFaults []quotedFault
	Refusal                 string
}

// A quotedFault has the line at fault beside it, since a plain box cannot mark one.
type quotedFault struct{ Text, Line string }

func quote(m message, text string) quotedFault {
	q := quotedFault{Text: m.Text}
	if lines := strings.Split(text, "\n"); 0 < m.Line && m.Line <= len(lines) {
		q.Line = fmt.Sprintf("%.200s", lines[m.Line-1])
	}
	return q
}

// typedText returns what the board's box holds for a draft.
func (d draft) typedText() string {
	if !isBlank(d.Pasted) {
		return d.Pasted
	}
	return fmt.Sprintf("%s\n%d\n%s\n", d.Budget, d.Size, strings.Join(d.rows(), "\n"))
}

func (s *Server) servePlain(w http.ResponseWriter, r *http.Request) {
	words := s.language(r)
	d := s.drafts.start(words).draft
	form := plainForm{Name: d.Name, Board: d.typedText(), Moves: d.Moves}
	if !isBlank(d.Pasted) {
		form.Name = d.PastedName
		if _, _, err := sim.ReadGame(strings.NewReader(d.Pasted)); err != nil {
			form.BoardFaults = append(form.BoardFaults, quote(describe(words, err), d.Pasted))
		}
	} else if len(form.Board) > mostInBox {
		form.Board, form.Large = "", d.Size
	}
	s.showPlain(w, http.StatusOK, words, form)
}

func (s *Server) showPlain(w http.ResponseWriter, status int, words lang.Lang, form plainForm) {
	form.Token = s.token
	s.render(w, status, "plain.html", pageData{Lang: words, Form: form})
}

// takePlain leads to the form's replay, or else shows the form again with all that was typed.
func (s *Server) takePlain(w http.ResponseWriter, r *http.Request) {
	words := s.language(r)
	form, err := readPlain(words, r)
	if err != nil {
		s.showPlain(w, http.StatusUnprocessableEntity, words, plainForm{Refusal: err.Error()})
		return
	}
	other, err := lang.Parse(r.PostFormValue("language"))
	translating := err == nil
	if translating {
		words = other
	}
	read := s.keepPlain(words, &form)
	if translating {
		s.showPlain(w, http.StatusOK, words, form)
		return
	}
	if read != nil {
		address, err := s.publish(r.Context(), read, nil)
		if err == nil {
			http.Redirect(w, r, address, http.StatusSeeOther)
			return
		}
		form.Refusal = describe(words, err).Text
	}
	s.showPlain(w, http.StatusUnprocessableEntity, words, form)
}

func readPlain(words lang.Lang, r *http.Request) (plainForm, error) {
	if err := r.ParseMultipartForm(mostRequestMB << 20); errors.As(err, new(*http.MaxBytesError)) {
		return plainForm{}, tooLarge(words)
	} else if err != nil {
		return plainForm{}, err
	}
	box := func(name string) string { return lineEnds.Replace(r.PostFormValue(name)) }
	form := plainForm{Name: box("name"), Board: box("board"), Moves: box("moves")}
	file, header, err := r.FormFile("file")
	if errors.Is(err, http.ErrMissingFile) {
		return form, nil
	} else if err != nil {
		return form, err
	}
	form.file, err = io.ReadAll(file)
	form.fileName = header.Filename[strings.LastIndex(header.Filename, `\`)+1:] // Internet Explorer sends the whole path
	return form, errors.Join(err, file.Close())
}

// keepPlain saves the form as a draft and reads it. If it has faults, it notes them in the form and returns nil.
func (s *Server) keepPlain(words lang.Lang, form *plainForm) *reading {
	d := s.drafts.start(words).draft
	if isBlank(form.Board) && form.file == nil && isBlank(d.Pasted) && len(d.typedText()) > mostInBox {
		form.Board, form.Large = "", d.Size
		d.Name = form.Name
	} else {
		d = s.plainDraft(words, form, d)
	}
	d.Moves = form.Moves
	s.keepOnce(words, d)
	read, err := d.read(words)
	if err != nil {
		form.Refusal = describe(words, err).Text
		return nil
	}
	if len(form.BoardFaults) > 0 {
		return nil // the moves would be judged on the board before
	}
	for _, m := range read.moveNotes {
		if m.Error {
			form.MoveFaults = append(form.MoveFaults, quote(m, form.Moves))
		}
	}
	if len(form.MoveFaults) > 0 {
		return nil
	}
	return read
}

// plainDraft returns the draft of the form's file, or else of its box. A text that is refused goes in d's Paste box.
func (s *Server) plainDraft(words lang.Lang, form *plainForm, d draft) draft {
	text, name := []byte(form.Board), form.Name
	if form.file != nil {
		if form.Board != lineEnds.Replace(d.typedText()) && !isBlank(form.Board) {
			d.Pasted, d.PastedName = form.Board, form.Name
			s.keepOnce(words, d) // the file is about to take the place of what was typed
		}
		text, name = form.file, form.fileName
	}
	game, _, err := sim.ReadGame(bytes.NewReader(text)) // the form has no field for a bare grid's C
	opened := d
	if err == nil {
		opened, err = newDraft(words, name, game)
	}
	if err != nil {
		form.BoardFaults = append(form.BoardFaults, quote(describe(words, err), boxText(text)))
		if isProblem(err, sim.Binary) || len(text) > mostInBox && form.file != nil {
			return d // it is safe in its file, and of no use in the box
		}
		opened = d
		opened.Pasted, opened.PastedName = boxText(text), name
	}
	if form.file != nil { // a browser forgets the chosen file, so the form must hold its board
		if form.Name, form.Board = name, opened.typedText(); len(form.Board) > mostInBox {
			form.Board, form.Large = "", opened.Size
		}
	}
	return opened
}

// keepOnce saves a form's draft, unless it is the last one saved.
func (s *Server) keepOnce(words lang.Lang, d draft) {
	if d.digest() == s.drafts.start(words).digest() {
		return
	}
	if _, err := s.drafts.save(words, d, ""); err != nil {
		fmt.Fprintln(s.Log, err) // the replay holds the board too, so it goes ahead
	}
}
